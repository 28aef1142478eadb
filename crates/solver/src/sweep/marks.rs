//! Marking, in a plain array, the small whole numbers that a step can give.

use std::ops::RangeInclusive;

const BLOCK: usize = 8;

/// Which values of a range have been made. Outside the range, marks mean nothing.
pub(super) struct Marks {
    low: u64,
    /// One byte for each value from zero, in whole blocks. Unlike a bit, a byte can be set without
    /// waiting to read it.
    marks: Vec<u8>,
}

impl Marks {
    pub(super) fn new(range: &RangeInclusive<usize>) -> Self {
        Self {
            low: *range.start() as u64,
            marks: vec![0; (range.end() + 1).next_multiple_of(BLOCK)],
        }
    }

    /// Marks a sorted list.
    pub(super) fn mark(&mut self, values: &[u32]) {
        mark_rising(&mut self.marks, values, |value| value);
    }

    /// Marks the result of every step between two sorted lists.
    pub(super) fn mark_steps(&mut self, smalls: &[u32], larges: &[u32]) {
        let (marks, low) = (&mut self.marks[..], self.low);
        let mut above = larges;
        for &small in smalls {
            while let [b, rest @ ..] = above
                && *b < small
            {
                above = rest;
            }
            let (a, below) = (u64::from(small), &larges[..larges.len() - above.len()]);
            mark_rising(marks, larges, |b| b + a);
            mark_rising(marks, larges, |b| b * a);
            mark_rising(marks, above, |b| b - a);
            mark_rising(marks, below.iter().rev(), |b| a - b);
            if a > 0 {
                let dividends = &above[above.partition_point(|&b| u64::from(b) < a * low)..];
                mark_quotients(marks, dividends.iter().map(|&b| (b, small)));
                let divisors = below.iter().take_while(|&&b| u64::from(b) * low <= a);
                for &b in divisors.filter(|&&b| b > 0) {
                    mark_quotients(marks, [(small, b)]);
                }
            }
        }
    }

    /// Adds one to the count of each marked value, and clears the marks.
    pub(super) fn drain_into_counts(&mut self, counts: &mut Vec<u32>) {
        counts.resize(self.marks.len(), 0);
        for (count, mark) in counts.iter_mut().zip(&self.marks) {
            *count += u32::from(*mark);
        }
        self.marks.fill(0);
    }

    /// Lists the marked values in ascending order, and clears the marks.
    pub(super) fn drain_into_list(&mut self, values: &mut Vec<u32>) {
        for (index, block) in self.marks.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut bits = u64::from_le_bytes(*block);
            while bits != 0 {
                values.push((BLOCK * index) as u32 + bits.trailing_zeros() / u8::BITS);
                bits &= bits - 1;
                *block = [0; BLOCK];
            }
        }
    }
}

/// Marks results that never fall, until they leave the array.
#[inline(always)]
fn mark_rising<'a>(
    marks: &mut [u8],
    values: impl IntoIterator<Item = &'a u32>,
    result: impl Fn(u64) -> u64,
) {
    for &value in values {
        let index = usize::try_from(result(value.into())).ok();
        match index.and_then(|index| marks.get_mut(index)) {
            Some(mark) => *mark = 1,
            None => return,
        }
    }
}

/// Marks the whole ones among quotients that never fall, until they leave the array.
#[inline(always)]
fn mark_quotients(marks: &mut [u8], divisions: impl IntoIterator<Item = (u32, u32)>) {
    for (dividend, divisor) in divisions {
        match marks.get_mut((dividend / divisor) as usize) {
            Some(mark) => *mark |= u8::from(dividend % divisor == 0),
            None => return,
        }
    }
}
