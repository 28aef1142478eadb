//! The reader: the little work for each row that cannot be shared between threads.

use std::io::{self, Read};
use std::iter::FusedIterator;

use crate::frame::Framer;
use crate::input::{Flow, Input};
use crate::layout::Layout;
use crate::{Batch, Encoding, Fields};

/// Cuts a stream of rows into [`Batch`]es, in order.
///
/// It buffers by itself. An error from the iterator is the source's own, or says that the source
/// is not text at all, and is the last item; a bad row is reported by [`Batch::rows`].
///
/// ```
/// # use make24_batch::{Fields, Reader};
/// let mut reader = Reader::new("cards,answer\n4 6,4*6\n".as_bytes(), Fields::answers());
/// let row = reader.next().unwrap()?.rows().next().unwrap()?;
/// assert_eq!((row.line(), row.answer()), (2, "4*6"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    input: Input<R>,
    framer: Framer,
    layout: Layout,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// Reads `fields` from each row of `source`, whatever its format.
    pub fn new(source: R, fields: Fields) -> Self {
        Self {
            input: Input::new(source),
            framer: Framer::default(),
            layout: Layout::new(fields),
            finished: false,
        }
    }

    /// Reads the source in this encoding, unless it begins with a byte-order mark. Without this it
    /// must be UTF-8 or UTF-16.
    #[must_use]
    pub fn with_encoding(mut self, encoding: Encoding) -> Self {
        self.input.encoding = Some(encoding);
        self
    }

    /// How far into the source the reader is, for showing progress.
    pub fn bytes_read(&self) -> u64 {
        self.input.bytes_read()
    }

    /// The lines that were taken for titles although no header followed them.
    ///
    /// Such a line might have been a garbled first row, so it is worth a word to the user.
    pub fn titles(&self) -> &[u64] {
        self.layout.titles()
    }

    /// How many lines were passed over as comments.
    pub fn comments(&self) -> u64 {
        self.layout.comments()
    }

    /// The keys of the numbers that stand beside the [list of rows](Fields::with_rows). One of them
    /// may be the target of every row.
    pub fn unread_numbers(&self) -> &[String] {
        self.framer.unread_numbers()
    }

    /// Moves the rows that have arrived to `batch`, as far as it has room.
    fn gather(&mut self, batch: &mut Batch) {
        while !batch.is_full() {
            let (text, flow) = (self.input.text(), self.input.flow());
            let Some(frame) = self.framer.next(text, flow, self.layout.shape()) else {
                if flow == Flow::Ended {
                    self.layout.finish(batch);
                    self.finished = true;
                }
                return;
            };
            let length = frame.length;
            self.layout.accept(self.input.line(), frame.record, batch);
            self.input.take(length);
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut batch = self.layout.new_batch();
        while !self.finished {
            self.gather(&mut batch);
            if !batch.is_empty() {
                return Some(Ok(batch));
            }
            if !self.finished
                && let Err(error) = self.input.fill()
            {
                self.finished = true;
                return Some(Err(error));
            }
        }
        None
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
