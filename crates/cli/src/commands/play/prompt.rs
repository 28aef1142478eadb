//! The player's lines: edited on a terminal, and echoed from a pipe so that the transcript reads well.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::output;

/// More than the checker accepts, so that it refuses a line that was cut here.
const LONGEST_LINE: u64 = 1 << 20;
const LONGEST_ECHO: usize = 76;

pub(super) struct Prompt {
    editor: Option<DefaultEditor>,
    /// The rest of a paste of several lines.
    pasted: VecDeque<String>,
}

impl Prompt {
    pub(super) fn new() -> rustyline::Result<Self> {
        let is_interactive = io::stdin().is_terminal() && output::is_terminal();
        let editor =
            || DefaultEditor::with_config(Config::builder().auto_add_history(true).build());
        Ok(Self {
            editor: is_interactive.then(editor).transpose()?,
            pasted: VecDeque::new(),
        })
    }

    pub(super) fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    /// `None` at the end of the input, and after Ctrl-C or Ctrl-D.
    pub(super) fn read(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        let Some(editor) = &mut self.editor else {
            return Ok(read_plainly(prompt)?);
        };
        if self.pasted.is_empty() {
            match editor.readline(prompt) {
                Ok(entry) => self.pasted.extend(entry.lines().map(str::to_owned)),
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(None),
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Some(self.pasted.pop_front().unwrap_or_default()))
    }
}

fn read_plainly(prompt: &str) -> io::Result<Option<String>> {
    let (mut input, mut out) = (io::stdin().lock(), output::stdout());
    write!(out, "{prompt}")?;
    out.flush()?;
    let mut bytes = Vec::new();
    let length = (&mut input)
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    let line = line
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\r', '\n']);
    if length == 0 || !input.is_terminal() {
        let echo = line
            .chars()
            .filter(|it| !it.is_control())
            .take(LONGEST_ECHO);
        writeln!(out, "{}", echo.collect::<String>())?;
    }
    Ok((length > 0).then(|| line.to_owned()))
}
