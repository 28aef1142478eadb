//! The plot of time against hand size.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Result;
use make24_benches::{Job, Rival, growth};
use make24_solver::Solver;
use plotters::prelude::*;

use crate::measure::time;
use crate::table::duration;

pub(crate) fn write(file: &Path) -> Result<()> {
    let solver = Solver::new().with_threads(1);
    let lines = [
        line(
            "inrust (SplitSet): proof of no solution",
            RGBColor(140, 140, 140),
            4..=8,
            |cards| growth::rival_proof(cards, Rival::SplitSet),
        ),
        line(
            "make24: proof of no solution",
            RGBColor(196, 48, 43),
            4..=10,
            |cards| growth::proof(cards, solver),
        ),
        line(
            "make24: first solution for 24",
            RGBColor(22, 110, 84),
            4..=16,
            |cards| growth::first_solution(cards, solver),
        ),
    ];
    let page = SVGBackend::new(file, (720, 400)).into_drawing_area();
    page.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&page)
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(64)
        .build_cartesian_2d(4..16, (1e-7..1e2).log_scale())?;
    let font = ("sans-serif", 16);
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .label_style(font)
        .x_labels(13)
        .x_desc("cards in the hand")
        .y_label_formatter(&|&seconds| duration(seconds).replace(".0", ""))
        .draw()?;
    for (label, colour, points) in lines {
        let style = colour.filled().stroke_width(2);
        chart
            .draw_series(LineSeries::new(points, style).point_size(3))?
            .label(label)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::MiddleRight)
        .label_font(font);
    legend.background_style(WHITE).draw()?;
    Ok(page.present()?)
}

/// Times a job for each size of hand, and prints the times as it goes.
fn line(
    label: &'static str,
    colour: RGBColor,
    sizes: RangeInclusive<usize>,
    job: impl Fn(usize) -> Job,
) -> (&'static str, RGBColor, Vec<(i32, f64)>) {
    let point = |cards| {
        let seconds = time(&job(cards));
        println!("{label}, {cards} cards: {}", duration(seconds));
        (cards as i32, seconds)
    };
    (label, colour, sizes.map(point).collect())
}
