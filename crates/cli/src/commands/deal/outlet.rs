//! Writes rows in blocks while they come quickly, and never keeps one waiting for the next.

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// The longest that a row waits.
const PAUSE: Duration = Duration::from_millis(20);
const BLOCK: usize = 64 * 1024;

/// Writes what `format` makes of each row. A block never ends within a row, so an interrupted run
/// leaves only whole ones.
pub(super) fn write_rows<T>(
    out: impl Write + Send,
    rows: impl Iterator<Item = anyhow::Result<T>>,
    mut format: impl FnMut(&mut Vec<u8>, T) -> io::Result<()>,
) -> anyhow::Result<()> {
    let out = Mutex::new(BufWriter::with_capacity(BLOCK, out));
    let out = || out.lock().unwrap_or_else(PoisonError::into_inner);
    thread::scope(|scope| {
        let (running, end) = mpsc::channel::<()>();
        let flusher = scope.spawn(move || {
            while end.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                out().flush()?;
            }
            out().flush()
        });
        let mut text = Vec::new();
        for row in rows.take_while(|_| !flusher.is_finished()) {
            text.clear();
            format(&mut text, row?)?;
            out().write_all(&text)?;
        }
        drop(running);
        Ok(flusher.join().expect("flushing does not panic")?)
    })
}

#[test]
fn a_row_does_not_wait_for_the_next() {
    use std::io::BufRead;

    let (reader, writer) = io::pipe().unwrap();
    let (written, seen) = mpsc::channel();
    let mut lines = io::BufReader::new(reader).lines();
    thread::spawn(move || lines.try_for_each(|line| written.send(line.unwrap())));
    let rows = (0..3).map(|row: u8| {
        if let Some(last) = row.checked_sub(1) {
            assert_eq!(
                seen.recv_timeout(Duration::from_secs(60))?,
                last.to_string()
            );
        }
        Ok(row)
    });
    write_rows(writer, rows, |out, row| writeln!(out, "{row}")).unwrap();
    assert_eq!(Vec::from_iter(seen), ["2"]);
}
