//! A table game: a card for each hand, the answers, and a score sheet.

use std::fmt;

use crate::key::Row;
use crate::page::{Frame, document};
use crate::{Back, CardArt, Sheets, cutting, key};

const PLAYERS: usize = 6;
const ROUNDS: usize = 18;

pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    sheets: &Sheets,
    back: Option<Back>,
) -> fmt::Result {
    let entries: Vec<_> = sheets.entries().collect();
    let has_dots = sheets.all_solvable();
    let cards = entries.iter().zip(1..).map(|(entry, number)| {
        let dots = has_dots.then_some(entry.deal.dots());
        CardArt::puzzle(entry.deal.puzzle(), dots, number, sheets.look.typeset)
    });
    let styles = [
        cutting::STYLE,
        key::STYLE,
        include_str!("styles/scores.css"),
    ];
    document(f, sheets.look.language, &sheets.title(), &styles, |f| {
        cutting::write(f, &cards.collect::<Vec<_>>(), back, sheets.look.language)?;
        let rows = entries.iter().map(|entry| Row::of_hand(entry, sheets));
        key::write(f, sheets, "", &rows.collect::<Vec<_>>())?;
        let frame = Frame {
            title: &sheets.words().with("score_sheet", "title", &sheets.title()),
            beside: "",
            caption: &sheets.caption,
        };
        frame.page(f, &fmt::from_fn(|f| score_sheet(f, sheets)), "")
    })
}

fn score_sheet(f: &mut fmt::Formatter<'_>, sheets: &Sheets) -> fmt::Result {
    let words = sheets.words();
    let scoring = words.get(match (sheets.all_solvable(), sheets.has_unsolvable()) {
        (true, _) => "score_dots",
        (false, true) => "score_cards",
        (false, false) => "score_unproved",
    });
    let rules = sheets.common(|deal| deal.puzzle().rules());
    let rules = rules.map(|rules| words.rules(rules));
    let (play, rules) = (words.get("how_to_play"), rules.unwrap_or_default());
    writeln!(
        f,
        r#"<p class="how">{play}{scoring}</p><p class="how">{rules}</p>"#
    )?;
    let names = format!("<th>{}", words.get("name")).repeat(PLAYERS);
    let cells = "<td>".repeat(PLAYERS);
    writeln!(
        f,
        r#"<table class="scores"><thead><tr><th>{}{names}<tbody>"#,
        words.get("card")
    )?;
    writeln!(f, "{}", format!("<tr><td>{cells}").repeat(ROUNDS))?;
    writeln!(f, "<tfoot><tr><th>{}{cells}</table>", words.get("total"))
}
