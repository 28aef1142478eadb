//! The headline workloads, each with its known answer.

use std::ops::RangeInclusive;
use std::rc::Rc;

use make24_solver::{
    Deck, Expr, Hand, Nearest, Preset, Puzzle, Rational, Rules, Solver, Sweep, TargetStats, Targets,
};

use crate::rival::RivalPuzzle;
use crate::{Job, Rival};

/// A headline workload. All but the sweeps make one call for each hand, and share nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[allow(missing_docs)]
pub enum Workload {
    FirstOfFour,
    AllOfFour,
    FirstOfSix,
    RandomFive,
    RandomFiveWhole,
    RandomSix,
    RandomSixFar,
    AllOfSeven,
    CountEight,
    ProveEight,
    ProveNine,
    ProveTen,
    ProveEleven,
    CountdownPuzzle,
    SweepFour,
    SweepSix,
    CountdownStats,
}

impl Workload {
    /// What the workload does, in words.
    pub fn title(self) -> &'static str {
        match self {
            Self::FirstOfFour => "a printed solution for each of the 1,820 four-card hands",
            Self::AllOfFour => "all their 3,017 solutions, printed",
            Self::FirstOfSix => "a printed solution for each of the 18,564 six-card hands",
            Self::RandomFive => "one puzzle of five cards, for a target from 100 to 999",
            Self::RandomFiveWhole => "the same in whole steps that are not negative",
            Self::RandomSix => "one puzzle of six cards, for a target from 100 to 999",
            Self::RandomSixFar => "the same from 100,000 to 999,999: nearly all proofs",
            Self::CountEight => "the number of solutions of 1 2 3 4 5 6 7 8",
            Self::AllOfSeven => "all solutions of 3 5 8 13 21 34 55, printed",
            Self::ProveEight => "1 2 3 4 5 7 11 13 cannot make 11369",
            Self::ProveNine => "1 2 3 4 5 6 7 11 13 cannot make 70573",
            Self::ProveTen => "1 2 3 4 5 6 7 9 11 13 cannot make 3000017",
            Self::ProveEleven => "1 2 3 4 5 6 7 8 9 11 13 cannot make 33000001",
            Self::CountdownPuzzle => "one Countdown puzzle, exact or nearest",
            Self::SweepFour => "sweep: which four-card hands make 24",
            Self::SweepSix => "sweep: which six-card hands make 24",
            Self::CountdownStats => "sweep: all of Countdown",
        }
    }

    /// The number of times that one run does what the title says.
    pub fn repeats(self) -> u32 {
        match self {
            Self::CountdownPuzzle => 4000,
            Self::RandomFive | Self::RandomFiveWhole => 2000,
            Self::RandomSix | Self::RandomSixFar => 200,
            _ => 1,
        }
    }

    /// The job for make24.
    pub fn ours(self, solver: Solver<'static>) -> Job {
        let (puzzles, expected) = (self.puzzles(), self.expected());
        let given = Rc::clone(&puzzles);
        match self {
            Self::SweepFour | Self::SweepSix => {
                let (sweep, total) = (classic(puzzles[0].hand().len()), puzzles.len());
                let run = move || solver.unsolvable(&sweep, &24.into()).unwrap();
                Job::new(run, move |unsolvable| {
                    agree(total - unsolvable.len(), expected)
                })
            }
            Self::CountEight => {
                let run = move || solver.count(&given[0]).unwrap();
                Job::new(run, move |count| agree(count, expected))
            }
            Self::FirstOfFour
            | Self::FirstOfSix
            | Self::RandomFive
            | Self::RandomFiveWhole
            | Self::RandomSix
            | Self::RandomSixFar => {
                let first =
                    move |puzzle: &Puzzle| solver.solve(puzzle).solution().map(Expr::to_string);
                let run = move || print_each(&given, first);
                Job::new(run, move |printed| {
                    agree(check_each(&puzzles, &printed), expected)
                })
            }
            Self::AllOfFour | Self::AllOfSeven => {
                let all = move |puzzle: &Puzzle| {
                    let solutions = solver.solutions(puzzle).unwrap();
                    solutions.into_iter().map(|solution| solution.to_string())
                };
                let run = move || print_each(&given, all);
                Job::new(run, move |printed| {
                    agree(check_each(&puzzles, &printed), expected)
                })
            }
            Self::ProveEight | Self::ProveNine | Self::ProveTen | Self::ProveEleven => {
                let run = move || solver.solve(&given[0]).solvable().unwrap();
                Job::new(run, move |solvable| agree(solvable.into(), expected))
            }
            Self::CountdownStats => {
                let targets = Targets::range(Preset::Countdown.targets()).unwrap();
                let run = move || solver.stats(&Preset::Countdown.into(), &targets).unwrap();
                Job::new(run, move |stats| {
                    agree(
                        stats.iter().map(TargetStats::hands).sum::<u64>() as usize,
                        expected,
                    )
                })
            }
            Self::CountdownPuzzle => {
                let nearest = move |puzzle: &Puzzle| {
                    let nearest = solver.nearest(puzzle).unwrap().unwrap();
                    (nearest.expression().to_string(), nearest)
                };
                let run = move || given.iter().map(nearest).collect::<Vec<_>>();
                Job::new(run, move |answers| {
                    let exact = |(puzzle, (text, nearest)): &(&Puzzle, &(String, Nearest))| {
                        check_nearest(puzzle, nearest.value(), text)
                    };
                    puzzles.iter().zip(&answers).filter(exact).count()
                })
            }
        }
    }

    /// The job for `inrust`, which makes a call for each hand of a sweep too.
    pub fn theirs(self, rival: Rival) -> Job {
        let (puzzles, expected) = (self.puzzles(), self.expected());
        let given: Rc<[_]> = puzzles.iter().map(|puzzle| rival.prepare(puzzle)).collect();
        match self {
            Self::FirstOfFour
            | Self::FirstOfSix
            | Self::RandomFive
            | Self::RandomSix
            | Self::RandomSixFar => {
                let run = move || print_each(&given, RivalPuzzle::first);
                Job::new(run, move |printed| {
                    agree(check_each(&puzzles, &printed), expected)
                })
            }
            Self::AllOfFour | Self::AllOfSeven => {
                let run = move || print_each(&given, RivalPuzzle::all);
                Job::new(run, move |printed| {
                    agree(check_each(&puzzles, &printed), expected)
                })
            }
            _ => {
                let run = move || given.iter().filter(|puzzle| puzzle.is_solvable()).count();
                Job::new(run, move |count| agree(count, expected))
            }
        }
    }

    /// The published count, where there is one.
    fn expected(self) -> Option<usize> {
        match self {
            Self::SweepFour | Self::FirstOfFour => Some(1362),
            Self::AllOfFour => Some(3017),
            Self::SweepSix | Self::FirstOfSix => Some(18_554),
            Self::ProveEight | Self::ProveNine | Self::ProveTen | Self::ProveEleven => Some(0),
            Self::CountdownStats => Some(10_871_986),
            _ => None,
        }
    }

    fn puzzles(self) -> Rc<[Puzzle]> {
        let one =
            |cards: &str, target: i32| Rc::from([Puzzle::new(cards.parse().unwrap(), target)]);
        let every = |size| {
            let hands = classic(size).hands();
            hands
                .map(|cards| Puzzle::new(Hand::new(cards).unwrap(), 24))
                .collect()
        };
        let (classic_rules, count) = (Rules::default(), self.repeats());
        let whole = classic_rules.with_fractions(false).with_negatives(false);
        match self {
            Self::RandomFive => random_puzzles(count, 5, 100..=999, classic_rules),
            Self::RandomFiveWhole => random_puzzles(count, 5, 100..=999, whole),
            Self::RandomSix => random_puzzles(count, 6, 100..=999, classic_rules),
            Self::RandomSixFar => random_puzzles(count, 6, 100_000..=999_999, classic_rules),
            Self::CountEight => one("1 2 3 4 5 6 7 8", 24),
            Self::SweepFour | Self::FirstOfFour | Self::AllOfFour => every(4),
            Self::SweepSix | Self::FirstOfSix => every(6),
            Self::AllOfSeven => one("3 5 8 13 21 34 55", 24),
            Self::ProveEight => one("1 2 3 4 5 7 11 13", 11_369),
            Self::ProveNine => one("1 2 3 4 5 6 7 11 13", 70_573),
            Self::ProveTen => one("1 2 3 4 5 6 7 9 11 13", 3_000_017),
            Self::ProveEleven => one("1 2 3 4 5 6 7 8 9 11 13", 33_000_001),
            Self::CountdownStats => Rc::from([]),
            Self::CountdownPuzzle => countdown_puzzles(count),
        }
    }
}

fn classic(size: usize) -> Sweep {
    Sweep::new(Deck::range(1..=13), size).unwrap()
}

/// Cards from 1 to 100, as training sets draw them.
fn random_puzzles(
    count: u32,
    size: usize,
    targets: RangeInclusive<i64>,
    rules: Rules,
) -> Rc<[Puzzle]> {
    let mut rng = fastrand::Rng::with_seed(24);
    let mut draw = || {
        let hand = Hand::new((0..size).map(|_| rng.i64(1..=100))).unwrap();
        Puzzle::new(hand, rng.i64(targets.clone())).with_rules(rules)
    };
    (0..count).map(|_| draw()).collect()
}

/// Six tiles drawn from the pool, and any target.
fn countdown_puzzles(count: u32) -> Rc<[Puzzle]> {
    let (game, mut rng) = (Preset::Countdown, fastrand::Rng::with_seed(24));
    let deck = game.deck();
    let copies = |tile| vec![tile; deck.copies(tile).unwrap()];
    let mut tiles: Vec<_> = deck.values().flat_map(copies).collect();
    let mut draw = || {
        rng.shuffle(&mut tiles);
        let hand = Hand::new(tiles[..game.size()].to_vec()).unwrap();
        Puzzle::new(hand, rng.i64(game.targets())).with_rules(game.rules())
    };
    (0..count).map(|_| draw()).collect()
}

/// The solutions of all the puzzles, each with the index of its puzzle.
fn print_each<P, S: IntoIterator<Item = String>>(
    puzzles: &[P],
    solve: impl Fn(&P) -> S,
) -> Vec<(usize, String)> {
    let mut printed = Vec::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        printed.extend(solve(puzzle).into_iter().map(|text| (index, text)));
    }
    printed
}

/// Puts each printed solution through the answer checker, and counts them.
fn check_each(puzzles: &[Puzzle], printed: &[(usize, String)]) -> usize {
    for (index, text) in printed {
        assert_correct(&puzzles[*index], text);
    }
    printed.len()
}

/// Checks the answer against a list of all that the tiles can make, and says whether it is exact.
fn check_nearest(puzzle: &Puzzle, value: &Rational, text: &str) -> bool {
    let (hand, rules) = (puzzle.hand(), puzzle.rules());
    assert_correct(&Puzzle::new(hand.clone(), value).with_rules(rules), text);
    let exact = value == puzzle.target();
    if !exact {
        let values = Solver::new()
            .targets(hand, rules, &Targets::FROM_ZERO)
            .unwrap();
        let closest = values
            .iter()
            .min_by_key(|&other| (other - puzzle.target()).abs());
        assert_eq!(Some(value), closest, "{puzzle:?}");
    }
    exact
}

fn assert_correct(puzzle: &Puzzle, text: &str) {
    assert!(
        make24_game::check(puzzle, text).is_correct(),
        "{text} for {puzzle:?}"
    );
}

fn agree(count: usize, expected: Option<usize>) -> usize {
    assert_eq!(
        count,
        expected.unwrap_or(count),
        "a wrong answer cannot be timed"
    );
    count
}
