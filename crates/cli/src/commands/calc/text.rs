//! An answer as text.

use std::cmp::Ordering;
use std::io::{self, Write};

use make24_api::{CalculateReply, Calculated, Comparison, Exact, Forms, Message, Notation, Value};
use make24_api::{Style, WorkingLine};

use super::{Args, OneForm};
use crate::language::worded;
use crate::output::{self, BAD, BOLD, DIM, GOOD};

/// Places for a decimal that stands in for one past the period limit.
const PLACES_INSTEAD_OF_PERIOD: u16 = 20;

/// Piped lines get one line each, unless the working is asked for.
pub(super) fn print(args: &Args, reply: &CalculateReply, is_piped: bool) -> io::Result<()> {
    let mut out = output::stdout();
    let is_for_a_script = is_piped || args.latex || args.form.is_some();
    for note in &reply.notes {
        if is_for_a_script {
            output::note(note);
        } else {
            writeln!(out, "{DIM}{note}{DIM:#}")?;
        }
    }
    // A note gives the school reading of a value. A script gets one answer, that of the JSON.
    let is_comparison = matches!(reply.result, Calculated::Comparison(_));
    match &reply.school_reading {
        Some(school)
            if args.working && args.form.is_none() || is_comparison && !is_for_a_script =>
        {
            writeln!(out, "{}", words!("calc.at_school"))?;
            reading(&mut out, args, school, is_piped)?;
            writeln!(out, "{}", words!("calc.left_to_right"))?;
        }
        Some(school) => {
            if let Calculated::Comparison(claim) = &school.result {
                let (heading, verdict) = (words!("calc.at_school"), comparison(args, claim));
                output::note(format_args!("{heading} {verdict}"));
            }
        }
        None => {}
    }
    reading(&mut out, args, reply, is_piped)
}

fn reading(
    out: &mut impl Write,
    args: &Args,
    reply: &CalculateReply,
    is_piped: bool,
) -> io::Result<()> {
    if let Some(lines) = &reply.working {
        working(out, lines, matches!(reply.result, Calculated::Value(_)))?;
    }
    let style = match args.latex {
        true => Style::Latex,
        false => Style::Ascii,
    };
    for step in reply.steps.iter().flatten() {
        writeln!(out, "{}", step.display(style))?;
    }
    if let Some(omitted) = reply.steps_omitted {
        let count = output::grouped(omitted as u64);
        writeln!(out, "{}", words!("calc.omitted", count = count))?;
    }

    let value = match &reply.result {
        Calculated::Value(value) => value,
        Calculated::Comparison(claim) => return writeln!(out, "{}", comparison(args, claim)),
    };
    if let Some(form) = args.form {
        return writeln!(out, "{}", one_form(args, value, form));
    }
    let rows = rows(args, value, is_piped);
    writeln!(out, "{BOLD}{}{BOLD:#}", rows[0])?;
    for row in &rows[1..] {
        writeln!(out, "{row}")?;
    }
    if value.repeating.is_none() && value.fraction.is_some() {
        output::note(period_too_long(args));
    }
    Ok(())
}

/// The lines, with their reasons in a column. Those of a value are joined by `=`.
fn working(out: &mut impl Write, lines: &[WorkingLine], is_value: bool) -> io::Result<()> {
    const WIDEST: usize = 48;
    if lines.is_empty() {
        output::note(words!("calc.too_long"));
    }
    let texts = (lines.iter()).map(|line| line.latex.as_ref().unwrap_or(&line.expression));
    let widths = texts.clone().map(|text| text.chars().count().min(WIDEST));
    let width = widths.max().unwrap_or_default();
    for (at, (text, line)) in texts.zip(lines).enumerate() {
        let sign = if is_value && at > 0 { '=' } else { ' ' };
        writeln!(out, "{sign} {text:width$}   {DIM}{}{DIM:#}", line.message)?;
    }
    Ok(())
}

pub(super) fn period_too_long(args: &Args) -> Message {
    let limit = output::grouped(args.max_period);
    let text =
        format!("the period is longer than {limit} digits, the limit that --max-period sets");
    worded(Message::error("period_too_long", &text).with("limit", &limit))
}

/// `true`, or `false: 1/3 < 1/2` with the relations that do hold.
fn comparison(args: &Args, claim: &Comparison) -> String {
    let holds = claim.holds;
    if args.form.is_some() {
        return holds.to_string();
    }
    let notation = chosen_notation(args).unwrap_or(Notation::School);
    let colour = if holds { GOOD } else { BAD };
    let written = |value: &Exact| match (value.as_rational(), notation) {
        (Some(fraction), _) => fraction.fraction(notation).to_string(),
        (None, Notation::School) => value.display(Style::School).to_string(),
        (None, Notation::Latex) => value.display(Style::Latex).to_string(),
        (None, _) => value.to_string(),
    };
    let mut line = format!("{colour}{holds}{colour:#}: {}", written(&claim.values[0]));
    for (order, right) in claim.orders.iter().zip(&claim.values[1..]) {
        let relation = match order {
            Ordering::Less => '<',
            Ordering::Equal => '=',
            Ordering::Greater => '>',
        };
        line += &format!(" {relation} {}", written(right));
    }
    line
}

/// Without `--notation`, each form is written as in the JSON.
fn one_form(args: &Args, value: &Value, form: OneForm) -> String {
    let forms = |default| forms(value, chosen_notation(args).unwrap_or(default));
    match (form, &forms(Notation::Compact).repeating) {
        (OneForm::Fraction, _) => forms(Notation::School).fraction.clone(),
        (OneForm::Mixed, _) => forms(Notation::Compact).mixed.clone(),
        (OneForm::Repeating, Some(decimal)) => decimal.clone(),
        (OneForm::Repeating | OneForm::Decimal, _) => {
            let digits = value.decimal.as_deref().unwrap_or_default();
            match (value.rounded, args.latex) {
                (Some(true), true) => format!(r"\approx {digits}"),
                (Some(true), false) => format!("≈{digits}"),
                _ => digits.to_owned(),
            }
        }
    }
}

/// Every form, in a row for each notation, or all in one.
fn rows(args: &Args, value: &Value, is_one_row: bool) -> Vec<String> {
    let notations = match (chosen_notation(args), &value.fraction) {
        (None, Some(_)) => vec![Notation::School, Notation::Compact],
        (chosen, _) => vec![chosen.unwrap_or(Notation::School)],
    };
    let row = |notation| exact_forms(forms(value, notation));
    let mut rows = Vec::from_iter(notations.into_iter().map(row));
    rows.dedup();
    if is_one_row {
        rows = vec![rows.concat()];
    }
    if args.latex {
        rows[0].insert(0, forms(value, Notation::Latex).expression.clone());
    } else if value.was_rpn {
        rows[0].insert(0, value.expression.to_string());
    } else {
        rows[0].splice(..0, value.rpn.clone());
    }

    let mut rows = Vec::from_iter(rows.iter().map(|forms| equation(forms)));
    if let Some(tail) = decimal(value, args.latex)
        && !format!(" = {}", rows[0]).ends_with(&tail)
    {
        rows[0] += &tail;
    }
    rows
}

fn forms(value: &Value, notation: Notation) -> &Forms {
    let forms = match notation {
        Notation::School => &value.school,
        Notation::Latex => &value.typeset,
        _ => &value.compact,
    };
    forms
        .as_ref()
        .expect("text is made from a reply with details")
}

fn exact_forms(forms: &Forms) -> Vec<String> {
    let fractions = [&forms.fraction, &forms.mixed].into_iter();
    fractions.chain(&forms.repeating).cloned().collect()
}

/// ` ≈ 0.67` or ` = 0.50`, if places were asked for or no exact decimal is shown.
fn decimal(value: &Value, is_latex: bool) -> Option<String> {
    let (digits, is_rounded) = match (&value.decimal, &value.repeating) {
        (Some(digits), _) => (digits.clone(), value.rounded?),
        (None, None) => {
            let decimal = value.exact.rounded(PLACES_INSTEAD_OF_PERIOD)?;
            (decimal.digits().to_owned(), true)
        }
        (None, Some(_)) => return None,
    };
    let relation = match (is_rounded, is_latex) {
        (false, _) => "=",
        (true, true) => r"\approx",
        (true, false) => "≈",
    };
    Some(format!(" {relation} {digits}"))
}

/// Each different form once, with `=` between them.
fn equation(forms: &[String]) -> String {
    let new = (0..forms.len()).filter(|&at| !forms[..at].contains(&forms[at]));
    output::joined(new.map(|at| &forms[at]), " = ").to_string()
}

fn chosen_notation(args: &Args) -> Option<Notation> {
    match args.notation {
        Some(super::Notation::Compact) => Some(Notation::Compact),
        Some(super::Notation::School) => Some(Notation::School),
        None => args.latex.then_some(Notation::Latex),
    }
}
