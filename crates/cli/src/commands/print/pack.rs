//! The flags that choose the hands of a pack.

use std::path::PathBuf;

use anyhow::ensure;
use make24_api::Message;
use make24_game::{Chapter, Dots, Mode, ModeName};
use make24_print::{Pack, PackError, Sheets};

use super::hands;
use crate::commands::deal::{DealerArgs, refusal};
use crate::options::{LimitArgs, one_of};
use crate::{language, output};

const HEADING: &str = "Hands";

#[derive(Debug, clap::Args)]
pub(super) struct PackArgs {
    /// The heading [default: Make 24, or whatever the target is]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Deal as this game of the site does, in place of the flags for cards and rules
    #[arg(long, value_name = "NAME", ignore_case = true, help_heading = HEADING)]
    #[arg(value_parser = one_of::<ModeName>(modes()))]
    mode: Option<ModeName>,

    /// Give each of these levels its own hands: easy, medium or hard, with commas between
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = level)]
    #[arg(visible_alias = "level", conflicts_with_all = ["dots", "unsolvable"], help_heading = HEADING)]
    levels: Vec<Dots>,

    /// Print your own hands, from a file with one to a line; `-` is standard input
    #[arg(long, short, value_name = "FILE", help_heading = HEADING)]
    #[arg(conflicts_with_all = ["levels", "seed"])]
    input: Option<PathBuf>,

    /// Print the hands of this chapter of the site's Learn, from 1 to 12
    #[arg(long, value_name = "N", value_parser = chapter, help_heading = HEADING)]
    #[arg(conflicts_with_all = ["mode", "levels", "input", "seed", "count"])]
    chapter: Option<Chapter>,

    #[command(flatten)]
    dealer: DealerArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

impl PackArgs {
    pub(super) fn pack(&self, count: u16) -> anyhow::Result<Pack> {
        let (setup, mut request) = (self.dealer.setup(), self.dealer.request());
        let chooses_cards = request != Default::default();
        let (mut pack, rules, target, size) = match self.mode {
            Some(name) => {
                let large = request.large.take_if(|_| name == ModeName::Countdown);
                request.technique = None;
                ensure!(
                    request == Default::default() && self.dealer.game.setup() == Default::default(),
                    "--mode sets the cards and the rules, and takes --levels; other flags go with --rules"
                );
                let mode = large.into_iter().fold(Mode::new(name), Mode::with_large);
                let mode = mode.with_house(setup.house);
                let (rules, target) = (mode.rules(), mode.target().map(Into::into));
                let size = mode.size();
                (Pack::new(mode, self.dealer.seed()), rules, target, size)
            }
            None => {
                let pack = Pack::from_dealer(self.dealer.dealer()?, self.dealer.seed());
                (
                    pack,
                    setup.rules(),
                    setup.target().ok(),
                    setup.preset.size(),
                )
            }
        };
        pack.technique = self.dealer.technique;
        if let Some(chapter) = self.chapter {
            ensure!(
                !chooses_cards && setup == Default::default(),
                "--chapter gives the hands and the rules, so no flag may say what to deal"
            );
            pack = Pack::from_chapter(chapter);
        }
        if let Some(file) = &self.input {
            ensure!(
                !chooses_cards,
                "--input gives the hands, so no flag may say what to deal"
            );
            pack.own_hands = hands::read(file, rules, target.as_ref(), size)?;
        }
        (pack.count, pack.language) = (count.into(), language::chosen());
        pack.levels.clone_from(&self.levels);
        pack.title.clone_from(&self.title);
        Ok(pack)
    }

    /// Deals `pack`, and points out any of the user's own hands that has no solution.
    pub(super) fn deal(&self, pack: &Pack) -> anyhow::Result<Sheets> {
        let sheets = self.limits.engine().series(|solver, restart_clock| {
            let sheets = pack.deal_with_progress(solver, restart_clock);
            sheets.map_err(|error| match error {
                PackError::Deal(error) => error.into(),
                _ => Message::error(error.code(), &error).with("limit", &Pack::MAX_HANDS),
            })
        });
        let sheets = sheets.map_err(refusal)?;
        for (deal, number) in sheets.deals().zip(1..) {
            let (hand, target) = (deal.puzzle().hand(), deal.puzzle().target());
            let lack = match deal.is_unsolvable() {
                true => "has no solution",
                false => "has no solution that the search could find",
            };
            if self.input.is_some() && deal.formula().is_none() {
                output::note(format_args!("puzzle {number}, {hand}, {lack} for {target}"));
            }
        }
        Ok(sheets)
    }
}

/// A custom game is what the other flags make.
fn modes() -> impl Iterator<Item = &'static str> {
    let named = ModeName::ALL
        .iter()
        .filter(|name| **name != ModeName::Custom);
    named.map(|name| name.code())
}

fn chapter(text: &str) -> Result<Chapter, String> {
    let chapter = text.parse().ok().and_then(Chapter::new);
    chapter.ok_or_else(|| format!("the chapters are 1 to {}", Chapter::all().count()))
}

fn level(text: &str) -> Result<Dots, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "easy" | "1" => Ok(Dots::One),
        "medium" | "2" => Ok(Dots::Two),
        "hard" | "3" => Ok(Dots::Three),
        _ => Err("write easy, medium or hard"),
    }
}
