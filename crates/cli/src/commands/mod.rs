//! One module a command: its arguments as `Args`, and `run`.

pub(crate) mod calc;
pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod deal;
pub(crate) mod hint;
pub(crate) mod man;
pub(crate) mod moves;
pub(crate) mod play;
pub(crate) mod print;
pub(crate) mod rate;
pub(crate) mod solve;
pub(crate) mod stats;
pub(crate) mod targets;
pub(crate) mod unsolvable;

use crate::exit::Exit;

// Each command's help is the doc comment of its `Args`.
#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Calc(calc::Args),
    Hint(hint::Args),
    Moves(moves::Args),
    Rate(rate::Args),
    Deal(deal::Args),
    Play(play::Args),
    Print(print::Args),
    Targets(targets::Args),
    Unsolvable(unsolvable::Args),
    Stats(stats::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub(crate) fn run(&self) -> anyhow::Result<Exit> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Check(args) => check::run(args),
            Self::Calc(args) => calc::run(args),
            Self::Hint(args) => hint::run(args),
            Self::Moves(args) => moves::run(args),
            Self::Rate(args) => rate::run(args),
            Self::Deal(args) => deal::run(args),
            Self::Play(args) => play::run(args),
            Self::Print(args) => print::run(args),
            Self::Targets(args) => targets::run(args),
            Self::Unsolvable(args) => unsolvable::run(args),
            Self::Stats(args) => stats::run(args),
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => man::run(args),
        }
    }
}
