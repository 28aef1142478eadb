//! Marking, in a plain array, the small whole numbers that a step can give.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

/// The values of some cards.
pub(super) struct List {
    cards: usize,
    /// In ascending order.
    pub(super) values: Vec<u32>,
    /// A byte for each of the lowest numbers: one if it is a value. Sums and differences shift these
    /// as a block, a vector at a time.
    dense: Vec<u8>,
    /// How many of the values `dense` covers.
    covered: usize,
    /// The values that are no sum or difference. As the smaller operand of `+` or `-`, any other
    /// only repeats a result: `x + (a - b)` is also `(x + a) - b`, whose last operand is smaller.
    pub(super) terms: Vec<u32>,
    /// Likewise the values that are no product or quotient, as multipliers and divisors.
    pub(super) factors: Vec<u32>,
}

impl List {
    /// The list of `values`, which ascend, for sums and differences of up to `high`.
    pub(super) fn new(cards: usize, values: Vec<u32>, high: usize) -> Self {
        // Past the last value that keeps one number in eight marked, the list is quicker.
        let is_dense = |&at: &usize| values[at] as usize <= high.min(8 * at);
        let covered = (0..values.len()).rfind(is_dense).map_or(0, |at| at + 1);
        let mut dense = vec![
            0;
            values[..covered]
                .last()
                .map_or(0, |&last| last as usize + 1)
        ];
        for &value in &values[..covered] {
            dense[value as usize] = 1;
        }
        Self {
            cards,
            values,
            dense,
            covered,
            terms: Vec::new(),
            factors: Vec::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let numbers = self.values.len() + self.terms.len() + self.factors.len();
        numbers * size_of::<u32>() + self.dense.len()
    }
}

/// Which values of a range have been made. Outside the range, marks mean nothing.
pub(super) struct Marks {
    start: u64,
    /// The range's values below this are all marked, so no step need aim at them.
    low: u64,
    /// One byte for each value from zero. Unlike a bit, a byte can be set without
    /// waiting to read it. The last stands for no value, and takes what would otherwise need a
    /// branch to drop.
    marks: Vec<u8>,
}

impl Marks {
    pub(super) fn new(range: &RangeInclusive<usize>) -> Self {
        Self {
            start: *range.start() as u64,
            low: *range.start() as u64,
            marks: vec![0; range.end() + 2],
        }
    }

    /// Marks the results of the steps between two lists, but for those that a split with fewer cards
    /// in its `small` side also gives.
    pub(super) fn mark_steps(&mut self, small: &List, large: &List) {
        let open = self.marks[self.low as usize..]
            .iter()
            .position(|&mark| mark == 0);
        self.low = open.map_or(self.marks.len() - 1, |at| self.low as usize + at) as u64;
        if self.low as usize == self.marks.len() - 1 {
            return;
        }
        for &term in &small.terms {
            if small.cards == large.cards {
                self.mark_terms(&large.terms, term);
            } else {
                self.mark_sums(large, term);
                self.mark_differences(large, term);
            }
        }
        // As the factor grows, fewer values are too small to multiply, and more to divide.
        let (values, low) = (&large.values[..], self.low);
        let (mut too_small, mut dividends) = (values, values);
        for factor in small.factors.iter().map(|&it| u64::from(it)) {
            match factor {
                0 => self.marks[0] = 1,
                1 => self.mark_sums(large, 0),
                _ => {
                    too_small = &too_small[..count_below(too_small, low.div_ceil(factor))];
                    mark_rising(&mut self.marks, &values[too_small.len()..], |b| b * factor);
                    dividends = &dividends[count_below(dividends, factor * low)..];
                    if !dividends.is_empty() {
                        self.mark_quotients(dividends, factor);
                    }
                }
            }
        }
        let dividends = small.values.iter().rev().map(|&it| u64::from(it));
        for dividend in dividends.take_while(|&it| it >= self.low) {
            let divisors = large.values.iter().map(|&it| u64::from(it));
            let divisors =
                divisors.take_while(|it| dividend == 0 || it * self.low.max(1) <= dividend);
            for divisor in divisors.filter(|&it| it > 0 && dividend % it == 0) {
                if let Some(mark) = self.marks.get_mut((dividend / divisor) as usize) {
                    *mark = 1;
                }
            }
        }
    }

    /// Marks each value of a list plus `term`.
    pub(super) fn mark_sums(&mut self, list: &List, term: u32) {
        let low = (self.low as usize).max(term as usize);
        unite(&mut self.marks, low, &list.dense, low - term as usize);
        mark_rising(&mut self.marks, &list.values[list.covered..], |b| {
            b + u64::from(term)
        });
    }

    /// Marks the sums and differences with a short list.
    fn mark_terms(&mut self, terms: &[u32], term: u32) {
        let (marks, term) = (&mut self.marks[..], term as usize);
        let last = marks.len() - 1;
        for &other in terms {
            marks[term.saturating_add(other as usize).min(last)] = 1;
            marks[term.abs_diff(other as usize).min(last)] = 1;
        }
    }

    /// Marks the distance of each value from `term`.
    fn mark_differences(&mut self, list: &List, term: u32) {
        let (a, values) = (u64::from(term), &list.values);
        let low = self.low as usize;
        unite(
            &mut self.marks,
            low,
            &list.dense,
            low.saturating_add(term as usize),
        );
        let mut above = &values[list.covered..];
        if above.first().is_some_and(|&b| b < term) {
            above = &above[above.partition_point(|&b| b < term)..];
        }
        mark_rising(&mut self.marks, above, |b| b - a);
        let (below, last) = (
            values.iter().map(|&b| u64::from(b)),
            self.marks.len() as u64 - 1,
        );
        for b in below.take_while(|b| b + self.low <= a) {
            self.marks[(a - b).min(last) as usize] = 1;
        }
    }

    /// Marks the whole quotients by `divisor`, which is two or more.
    fn mark_quotients(&mut self, dividends: &[u32], divisor: u64) {
        // Times this reciprocal, a 32-bit number has its quotient in the high word, and in the low
        // word less than the reciprocal only if nothing is left over.
        let reciprocal = u64::MAX / divisor + 1;
        let marks = &mut self.marks[..];
        let last = marks.len() - 1;
        for &dividend in dividends {
            let product = u128::from(reciprocal) * u128::from(dividend);
            if (product >> 64) as usize >= last {
                return;
            }
            let is_whole = (product as u64) < reciprocal;
            marks[select_unpredictable(is_whole, (product >> 64) as usize, last)] = 1;
        }
    }

    /// Adds one to the count of each marked value, and clears the marks.
    pub(super) fn drain_into_counts(&mut self, counts: &mut Vec<u32>) {
        counts.resize(self.marks.len(), 0);
        for (count, mark) in counts.iter_mut().zip(&self.marks) {
            *count += u32::from(*mark);
        }
        self.marks.fill(0);
        self.low = self.start;
    }

    /// The marked ones among `candidates`. Clears the marks, which are at most `high`.
    pub(super) fn drain_into_list(&mut self, candidates: &[u32], high: usize) -> Vec<u32> {
        let candidates = &candidates[..candidates.partition_point(|&it| it as usize <= high)];
        let (mut values, mut len) = (vec![0; candidates.len()], 0);
        let marks = &self.marks[..];
        for &value in candidates {
            values[len] = value;
            len += usize::from(marks[value as usize]);
        }
        let used = self.marks.len().min(high.saturating_add(1));
        self.marks[..used].fill(0);
        self.low = self.start;
        values[..len].to_vec()
    }
}

/// How many of `values`, which ascend, are below `bound`.
#[inline(always)]
fn count_below(values: &[u32], bound: u64) -> usize {
    // Different whole numbers cannot be more than their bound.
    let values = &values[..bound.min(values.len() as u64) as usize];
    match values.last() {
        Some(&last) if u64::from(last) >= bound => {
            values.partition_point(|&it| u64::from(it) < bound)
        }
        _ => values.len(),
    }
}

/// Adds to the marks from `to` on the others from `from` on.
#[inline(always)]
fn unite(marks: &mut [u8], to: usize, others: &[u8], from: usize) {
    let marks = marks.get_mut(to..).unwrap_or_default();
    for (mark, other) in marks.iter_mut().zip(others.get(from..).unwrap_or_default()) {
        *mark |= other;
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
