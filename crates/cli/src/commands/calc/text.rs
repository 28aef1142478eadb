//! An answer as text.

use std::cmp::Ordering;
use std::io::{self, Write};

use make24_expr::{NoteKind, Style};
use make24_rational::{Notation, Rational};

use super::answer::{Answer, Failure, Side};
use super::{Args, Form};
use crate::output::{self, BAD, BOLD, DIM, GOOD};

/// Places for a decimal that stands in for one past the period limit.
const PLACES_INSTEAD_OF_PERIOD: u16 = 20;
const DEFAULT_PLACES: u16 = 10;

/// Piped lines get one line each, unless the working is asked for.
pub(super) fn print(args: &Args, text: &str, answer: &Answer, is_piped: bool) -> io::Result<()> {
    let mut out = output::stdout();
    let is_for_a_script = is_piped || args.latex || args.form.is_some();
    for note in notes(text, answer) {
        if is_for_a_script {
            output::note(note);
        } else {
            writeln!(out, "{DIM}{note}{DIM:#}")?;
        }
    }
    if args.steps {
        let (steps, omitted) = answer.steps();
        for step in steps {
            writeln!(
                out,
                "{}",
                step.display(if args.latex {
                    Style::Latex
                } else {
                    Style::Ascii
                })
            )?;
        }
        if omitted > 0 {
            writeln!(
                out,
                "… and {} too long to show",
                output::counted(omitted as u64, "more step")
            )?;
        }
    }

    let [side] = answer.sides.as_slice() else {
        return writeln!(out, "{}", comparison(args, answer));
    };
    if let Some(form) = args.form {
        return writeln!(out, "{}", one_form(args, side, form));
    }
    let rows = rows(args, side, answer.was_rpn, is_piped);
    writeln!(out, "{BOLD}{}{BOLD:#}", rows[0])?;
    for row in &rows[1..] {
        writeln!(out, "{row}")?;
    }
    if side.repeating.is_none() {
        output::note(Failure::PeriodTooLong(args.max_period));
    }
    Ok(())
}

/// How the parts that could be taken another way were read.
pub(super) fn notes(text: &str, answer: &Answer) -> Vec<String> {
    const MOST_NOTES: usize = 5;
    let all = answer.sides.iter().flat_map(|side| side.reading.notes());
    let mut notes = Vec::new();
    for note in all.filter(|note| *note.kind() != NoteKind::PlusSign) {
        let line = format!("`{}` {note}", &text[note.span()]);
        if !notes.contains(&line) && notes.len() < MOST_NOTES {
            notes.push(line);
        }
    }
    notes
}

/// `true`, or `false: 1/3 < 1/2` with the relations that do hold.
fn comparison(args: &Args, answer: &Answer) -> String {
    let holds = answer.holds();
    if args.form.is_some() {
        return holds.to_string();
    }
    let notation = chosen_notation(args).unwrap_or(Notation::School);
    let colour = if holds { GOOD } else { BAD };
    let mut line = format!(
        "{colour}{holds}{colour:#}: {}",
        answer.sides[0].value.fraction(notation)
    );
    for pair in answer.sides.windows(2) {
        let (left, right) = (&pair[0].value, &pair[1].value);
        let relation = match left.cmp(right) {
            Ordering::Less => '<',
            Ordering::Equal => '=',
            Ordering::Greater => '>',
        };
        line += &format!(" {relation} {}", right.fraction(notation));
    }
    line
}

/// Without `--notation`, each form is written as in the JSON.
fn one_form(args: &Args, side: &Side, form: Form) -> String {
    let notation = |default| chosen_notation(args).unwrap_or(default);
    match (form, &side.repeating) {
        (Form::Fraction, _) => side.value.fraction(notation(Notation::School)).to_string(),
        (Form::Mixed, _) => side.value.mixed(notation(Notation::Compact)).to_string(),
        (Form::Repeating, Some(decimal)) => {
            decimal.display(notation(Notation::Compact)).to_string()
        }
        (Form::Repeating | Form::Decimal, _) => {
            let rounded = side.value.rounded(args.places.unwrap_or(DEFAULT_PLACES));
            if args.latex && !rounded.is_exact() {
                format!(r"\approx {}", rounded.digits())
            } else {
                rounded.to_string()
            }
        }
    }
}

/// Every form, in a row for each notation, or all in one.
fn rows(args: &Args, side: &Side, was_rpn: bool, is_one_row: bool) -> Vec<String> {
    let notations =
        chosen_notation(args).map_or(vec![Notation::School, Notation::Compact], |n| vec![n]);
    let mut rows: Vec<Vec<String>> = notations
        .into_iter()
        .map(|n| exact_forms(side, n))
        .collect();
    rows.dedup();
    if is_one_row {
        rows = vec![rows.concat()];
    }
    let expression = side.reading.expression();
    if args.latex {
        rows[0].insert(0, expression.display(Style::Latex).to_string());
    } else if args.rpn {
        let other = if was_rpn { Style::Ascii } else { Style::Rpn };
        rows[0].insert(0, expression.display(other).to_string());
    }

    let mut rows: Vec<String> = rows
        .iter()
        .map(|forms| without_repeats(forms).join(" = "))
        .collect();
    let places = args
        .places
        .or(side.repeating.is_none().then_some(PLACES_INSTEAD_OF_PERIOD));
    if let Some(places) = places {
        let tail = rounded(&side.value, places, args.latex);
        if !format!(" = {}", rows[0]).ends_with(&tail) {
            rows[0] += &tail;
        }
    }
    rows
}

fn exact_forms(side: &Side, notation: Notation) -> Vec<String> {
    let fractions = [
        side.value.fraction(notation).to_string(),
        side.value.mixed(notation).to_string(),
    ];
    let decimal = side
        .repeating
        .iter()
        .map(|decimal| decimal.display(notation).to_string());
    fractions.into_iter().chain(decimal).collect()
}

/// ` ≈ 0.67` or ` = 0.50`.
fn rounded(value: &Rational, places: u16, is_latex: bool) -> String {
    let rounded = value.rounded(places);
    let relation = match (rounded.is_exact(), is_latex) {
        (true, _) => "=",
        (false, true) => r"\approx",
        (false, false) => "≈",
    };
    format!(" {relation} {}", rounded.digits())
}

fn without_repeats(forms: &[String]) -> Vec<&str> {
    let is_new = |&(index, form): &(usize, &String)| !forms[..index].contains(form);
    forms
        .iter()
        .enumerate()
        .filter(is_new)
        .map(|(_, form)| form.as_str())
        .collect()
}

fn chosen_notation(args: &Args) -> Option<Notation> {
    match args.notation {
        Some(super::Notation::Compact) => Some(Notation::Compact),
        Some(super::Notation::School) => Some(Notation::School),
        None => args.latex.then_some(Notation::Latex),
    }
}
