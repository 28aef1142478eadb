//! The ranking of targets as a bar chart.

use std::io::{self, Write};

use anstyle::Style;
use make24_api::RankedTarget;

use crate::output::{ACCENT, DIM, GOOD, grouped};

const HEADINGS: [&str; 4] = ["rank", "target", "hands", "ordered"];
const MARK: &str = " ◀";
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const LONGEST_BAR: usize = 60;

/// Draws the first `top` targets, and the `marked` one wherever it ranks.
pub(super) fn draw(
    out: &mut impl Write,
    ranking: &[RankedTarget],
    top: usize,
    marked: Option<usize>,
    width: usize,
) -> io::Result<()> {
    let cells = |at: usize| {
        let row = &ranking[at];
        let (rank, target) = ((at + 1).to_string(), row.target.to_string());
        [rank, target, grouped(row.hands), grouped(row.ordered)]
    };
    let shown = (0..top).chain(marked.filter(|&at| at >= top));
    let rows: Vec<_> = shown.map(|at| (at, cells(at))).collect();
    let widths: [usize; 4] = std::array::from_fn(|column| {
        let lengths = rows.iter().map(|(_, cells)| cells[column].len());
        lengths.fold(HEADINGS[column].len(), usize::max)
    });
    let aligned = |cells: [&str; 4]| {
        let pad = |column: usize| format!("{:>1$}", cells[column], widths[column]);
        [0, 1, 2, 3].map(pad).join("  ")
    };
    let headings = aligned(HEADINGS);
    let room = width.saturating_sub(headings.len() + 2 + MARK.chars().count());
    let most = ranking.first().map_or(0, |row| row.ordered).max(1);

    writeln!(out, "{DIM}{headings}{DIM:#}")?;
    for (at, cells) in &rows {
        if *at > top {
            writeln!(out, "{DIM}{:>1$}{DIM:#}", "⋮", widths[0])?;
        }
        let (text, colour, mark) = if marked == Some(*at) {
            (GOOD, GOOD, MARK)
        } else {
            (Style::new(), ACCENT, "")
        };
        let numbers = aligned(cells.each_ref().map(String::as_str));
        let share = ranking[*at].ordered as f64 / most as f64;
        let bar = bar(share, room.min(LONGEST_BAR));
        writeln!(
            out,
            "{text}{numbers}{text:#}  {colour}{bar}{mark}{colour:#}"
        )?;
    }
    Ok(())
}

/// Any share above zero gets at least a sliver.
fn bar(share: f64, room: usize) -> String {
    let eighths = (share * (room * 8) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

#[test]
fn the_chart_shows_where_the_target_ranks() {
    use make24_api::{Engine, Setup, StatsRequest};

    let reply = Engine::new().stats(&Setup::new(), &StatsRequest::new());
    let ranking = reply.unwrap().targets;
    let mut out = anstream::StripStream::new(Vec::new());
    draw(&mut out, &ranking, 2, Some(19), 44).unwrap();
    insta::assert_snapshot!(String::from_utf8(out.into_inner()).unwrap(), @"
    rank  target  hands  ordered
       1       2  1,758   27,865  ████████████
       2       3  1,651   26,675  ███████████▌
       ⋮
      20      24  1,362   22,615  █████████▊ ◀
    ");
}
