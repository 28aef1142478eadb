//! Shares rows out between threads and brings their answers back in order.
//!
//! One thread reads batches and gives each to the pool. Order needs no sorting: in the place of
//! answers that are not ready, a queue holds the queue on which they will come. The outermost queue
//! is bounded, which holds the reader back and keeps memory flat.
//!
//! The threads are not scoped. When standard output closes the program must end, although one of
//! them may be deep in a search and another waiting for input.

use std::io::{self, Read};
use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use make24_batch::{Batch, Reader};
use rayon::ThreadPoolBuilder;

use super::Task;
use super::job::Job;
use super::rows::Answers;

const BATCHES_PER_THREAD: usize = 4;
const HEARTBEAT: Duration = Duration::from_millis(100);

enum Piece {
    Ready(Answers),
    Coming(Receiver<Piece>),
}

pub(super) struct Pipeline<R> {
    /// The queues that are being drained, the innermost last.
    queues: Vec<Receiver<Piece>>,
    reading: JoinHandle<io::Result<Reader<R>>>,
    read: Arc<Amount>,
}

#[derive(Default)]
struct Amount {
    rows: AtomicU64,
    bytes: AtomicU64,
}

impl<R: Read + Send + 'static> Pipeline<R> {
    /// `first` is a batch that has been taken from the reader already.
    pub(super) fn start(
        mut first: Option<Batch>,
        mut reader: Reader<R>,
        job: Job<impl Task>,
        threads: usize,
    ) -> anyhow::Result<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
        let (batches, queue) = mpsc::sync_channel(threads * BATCHES_PER_THREAD);
        let (job, read) = (Arc::new(job), Arc::<Amount>::default());
        let so_far = Arc::clone(&read);
        let reading = thread::Builder::new().spawn(move || {
            while let Some(batch) = first.take().map(Ok).or_else(|| reader.next()).transpose()? {
                so_far.rows.fetch_add(batch.rows().len() as u64, Relaxed);
                so_far.bytes.store(reader.bytes_read(), Relaxed);
                let (pieces, coming) = mpsc::channel();
                let job = Arc::clone(&job);
                pool.spawn_fifo(move || answer(&job, &batch, &pieces));
                if batches.send(Piece::Coming(coming)).is_err() {
                    break;
                }
            }
            Ok(reader)
        })?;
        Ok(Self {
            queues: vec![queue],
            reading,
            read,
        })
    }

    /// The answers that come next. They are empty if there were none for a while, so that the
    /// caller can show progress.
    pub(super) fn next(&mut self) -> Option<Answers> {
        loop {
            match self.queues.last()?.recv_timeout(HEARTBEAT) {
                Ok(Piece::Ready(answers)) => return Some(answers),
                Ok(Piece::Coming(queue)) => self.queues.push(queue),
                Err(RecvTimeoutError::Timeout) => return Some(Answers::default()),
                Err(RecvTimeoutError::Disconnected) => drop(self.queues.pop()),
            }
        }
    }

    /// How many rows a file of `size` bytes has, to judge by those read so far.
    pub(super) fn expected_rows(&self, size: u64) -> Option<u64> {
        let (rows, bytes) = (self.read.rows.load(Relaxed), self.read.bytes.load(Relaxed));
        let share = bytes as f64 / size as f64;
        (size > 0 && bytes > 0).then(|| (rows as f64 / share) as u64)
    }

    /// Gives the reader back, or the error that cut the reading short.
    pub(super) fn finish(self) -> io::Result<Reader<R>> {
        self.reading
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Answers the quick rows of a batch here, and starts a job for each slow one, so that it holds up
/// neither the answers before it nor the work after it.
fn answer(job: &Arc<Job<impl Task>>, batch: &Batch, pieces: &Sender<Piece>) {
    // Sending fails only when the program is about to end.
    let send = |to: &Sender<Piece>, piece| drop(to.send(piece));
    let mut answers = Answers::default();
    for row in batch.rows() {
        if !row.as_ref().is_ok_and(|row| job.may_be_slow(row)) {
            job.answer(&row, &mut answers);
            continue;
        }
        let (piece, coming) = mpsc::channel();
        send(pieces, Piece::Ready(mem::take(&mut answers)));
        send(pieces, Piece::Coming(coming));
        let job = Arc::clone(job);
        rayon::spawn_fifo(move || {
            let mut answers = Answers::default();
            job.answer(&row, &mut answers);
            send(&piece, Piece::Ready(answers));
        });
    }
    send(pieces, Piece::Ready(answers));
}
