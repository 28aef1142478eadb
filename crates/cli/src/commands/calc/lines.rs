//! Piped input, answered line by line as it arrives.

use std::io::{self, BufRead, Read};

use anyhow::Context;
use make24_expr::Parser;

use super::Calculator;
use crate::exit::Exit;

pub(super) fn run(calculator: &mut Calculator<'_>) -> anyhow::Result<Exit> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    let mut exit = Exit::Yes;
    for number in 1.. {
        if !read_line(&mut input, &mut bytes).context("cannot read standard input")? {
            break;
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\r', '\n']);
        let is_blank = line.len() <= Parser::MAX_TEXT_LEN && line.trim().is_empty();
        if !is_blank && calculator.respond(line, Some(number))? == Exit::BadInput {
            exit = Exit::BadInput;
        }
    }
    Ok(exit)
}

/// Keeps only as much of a line as it takes for the parser to refuse it. False at the end of input.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    const KEPT: usize = Parser::MAX_TEXT_LEN + 64;
    line.clear();
    input.take(KEPT as u64).read_until(b'\n', line)?;
    if line.len() == KEPT && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // Whatever is trimmed from the line, what was cut off must not pass for its end.
        line.resize(2 * KEPT, b' ');
    }
    Ok(!line.is_empty())
}
