//! The chapters of the journey, as data, and the choice of their hands.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use make24_expr::{Expr, Formula, Op, Term};
use make24_solver::{Hand, Preset, Puzzle, Rational, Rules, Solver};

use crate::card::RANKS;
use crate::dealer::random::Random;
use crate::rating::showing;
use crate::route::Ways;
use crate::{Card, Deal, Idea, Language, Position, Rating, Technique};

/// Stars are saved by a hand's place in its chapter, so nothing that chooses the hands may change.
const SEED: u64 = 24;

/// Ten hands that teach one [`Technique`], and are the same for everyone.
///
/// ```
/// use make24_game::{Chapter, Language, Technique};
///
/// let chapter = Chapter::new(5).unwrap();
/// assert_eq!(chapter.title(Language::English), "Make a 1");
/// assert_eq!(chapter.technique(), Technique::MakeOne);
/// assert_eq!(chapter.deals().len(), 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chapter(u8);

/// What the hands of a chapter have in common.
struct Plan {
    code: &'static str,
    technique: Technique,
    /// Whether it must be the easiest way too, as some techniques hardly ever are.
    is_easiest: bool,
    /// What else holds for the easiest solution that shows it.
    shape: fn(&Expr) -> bool,
    size: usize,
    values: RangeInclusive<i64>,
    /// Where there are several, each serves once.
    targets: &'static [i64],
    /// With fewer than all four, no step goes below zero either.
    operators: &'static [Op],
    difficulty: RangeInclusive<f64>,
}

const TWENTY_FOUR: Plan = Plan {
    code: "",
    technique: Technique::Adding,
    is_easiest: true,
    shape: |_| true,
    size: 4,
    values: 1..=9,
    targets: &[24],
    operators: &Op::BASIC,
    difficulty: 0.0..=100.0,
};

static PLANS: [Plan; Chapter::COUNT] = [
    Plan {
        code: "two_cards",
        size: 2,
        values: 2..=9,
        targets: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        operators: &[Op::Add, Op::Sub],
        ..TWENTY_FOUR
    },
    Plan {
        code: "three_cards",
        shape: has_no_twins,
        size: 3,
        targets: &[4, 5, 6, 7, 8, 9, 10, 11, 12, 15],
        operators: &[Op::Add, Op::Sub],
        difficulty: 0.0..=1.5,
        ..TWENTY_FOUR
    },
    Plan {
        code: "times_pairs",
        technique: Technique::Factors,
        shape: has_no_twins,
        size: 3,
        values: 2..=9,
        targets: &[6, 8, 10, 12, 14, 15, 16, 18, 20, 24],
        operators: &[Op::Add, Op::Sub, Op::Mul],
        difficulty: 1.0..=6.0,
        ..TWENTY_FOUR
    },
    Plan {
        code: "make_zero",
        technique: Technique::MakeZero,
        is_easiest: false,
        shape: |it| ends_with(it, Op::Add),
        difficulty: 0.0..=12.0,
        ..TWENTY_FOUR
    },
    Plan {
        code: "make_one",
        technique: Technique::MakeOne,
        is_easiest: false,
        shape: |it| !it.terms().contains(&Term::Op(Op::Div)),
        values: 1..=10,
        difficulty: 15.0..=40.0,
        ..TWENTY_FOUR
    },
    Plan {
        code: "keep_one",
        technique: Technique::Factors,
        shape: |it| !has_two_pairs(it) && !it.numbers().any(Rational::is_one) && !holds_a_pair(it),
        difficulty: 15.0..=40.0,
        ..TWENTY_FOUR
    },
    Plan {
        code: "two_pairs",
        technique: Technique::Factors,
        is_easiest: false,
        shape: has_two_pairs,
        values: 1..=10,
        difficulty: 28.0..=52.0,
        ..TWENTY_FOUR
    },
    Plan {
        code: "add_up",
        values: 1..=10,
        difficulty: 36.0..=68.0,
        ..TWENTY_FOUR
    },
    Plan {
        code: "adjust",
        technique: Technique::Adjust,
        values: RANKS,
        difficulty: 50.0..=76.0,
        ..TWENTY_FOUR
    },
    Plan {
        code: "divide_down",
        technique: Technique::DivideDown,
        is_easiest: false,
        values: RANKS,
        difficulty: 76.5..=98.0,
        ..TWENTY_FOUR
    },
    Plan {
        code: "times_fraction",
        technique: Technique::Fraction,
        shape: |it| ends_with(it, Op::Mul),
        values: RANKS,
        ..TWENTY_FOUR
    },
    Plan {
        code: "over_fraction",
        technique: Technique::Fraction,
        shape: |it| ends_with(it, Op::Div),
        // Playing cards have only six such hands.
        values: 1..=15,
        ..TWENTY_FOUR
    },
];

impl Chapter {
    pub(crate) const COUNT: usize = 12;
    pub(crate) const HANDS: usize = 10;

    /// Every chapter, the first first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::COUNT as u8).map(Self)
    }

    /// The chapter with this number, counting from 1.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|chapter| chapter.0 == number)
    }

    /// Its place in the journey, counting from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// A stable name, such as `times_pairs`.
    pub fn code(self) -> &'static str {
        self.plan().code
    }

    /// What a solution of each of its hands shows, which is the one that hints lead to.
    pub fn technique(self) -> Technique {
        self.plan().technique
    }

    /// Its name, such as "Times-table pairs".
    pub fn title(self, language: Language) -> String {
        self.phrase(language, "chapter")
    }

    /// What it teaches, in words for a child.
    pub fn tip(self, language: Language) -> String {
        self.phrase(language, "chapter_tip")
    }

    /// Its ten hands: the guided one, six more from easy to hard, and the three of its test. The
    /// first call chooses them, which rates some hundreds of hands.
    pub fn deals(self) -> &'static [Deal] {
        static CHOSEN: [OnceLock<Vec<Deal>>; Chapter::COUNT] = [const { OnceLock::new() }; _];
        CHOSEN[self.index()].get_or_init(|| self.plan().deals())
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    fn plan(self) -> &'static Plan {
        &PLANS[self.index()]
    }

    fn phrase(self, language: Language, kind: &str) -> String {
        let phrase = language.phrase(&[kind, self.code()].join("."), &[]);
        phrase.expect("every chapter is in the catalogue")
    }
}

impl Plan {
    /// The first ten that fit, of all the puzzles in a shuffled order.
    fn deals(&self) -> Vec<Deal> {
        let mut random = Random::new(SEED);
        let hands = hands(self.size, self.values.clone());
        let mut order = Vec::from_iter(0..hands.len() * self.targets.len());
        let count = order.len();
        random.shuffle(&mut order, count);

        let (mut chosen, mut used) = (Vec::<(f64, Deal)>::new(), Vec::new());
        for at in order {
            let (mut cards, target) = (
                hands[at % hands.len()].clone(),
                self.targets[at / hands.len()],
            );
            random.shuffle(&mut cards, self.size);
            let is_used = |&(hand, other): &_| {
                hand == at % hands.len() || (other == target && self.targets.len() > 1)
            };
            if chosen.len() < Chapter::HANDS
                && !used.iter().any(is_used)
                && !cards.contains(&target)
                && let Some((ease, deal)) = self.fit(cards, target)
            {
                used.push((at % hands.len(), target));
                chosen.insert(chosen.partition_point(|it| it.0 >= ease), (ease, deal));
            }
        }
        // The test has an easy, a middling and a hard one.
        let ranks = [0, 1, 3, 4, 6, 7, 9, 2, 5, 8];
        ranks
            .iter()
            .filter_map(|&rank| Some(chosen.get(rank)?.1.clone()))
            .collect()
    }

    /// A hand's ease and its deal, if it belongs in the chapter.
    fn fit(&self, cards: Vec<i64>, target: i64) -> Option<(f64, Deal)> {
        let solver = Solver::new();
        let puzzle = Puzzle::new(Hand::new(cards).ok()?, target).with_rules(self.rules());
        // Few hands need a fraction, and a search tells which far sooner than a rating does.
        let whole = puzzle
            .clone()
            .with_rules(self.rules().with_fractions(false));
        if self.technique == Technique::Fraction && solver.is_solvable(&whole).ok()? {
            return None;
        }
        let mut deal = Deal::new(&solver, puzzle).ok()?;
        if self.is_easiest && deal.idea()?.technique() != self.technique {
            return None;
        }
        let start = Position::new(deal.puzzle().clone());
        let ways = Ways::from(&solver, &start).ok()?;
        let rating = Rating::without_reasons(&start, &ways);
        let is_telling =
            |it: &&Expr| Idea::of(it).is_some_and(|it| it.technique() == self.technique);
        let has_shape = |it: &Formula| it.as_expr().filter(is_telling).is_some_and(self.shape);
        deal.solution = Some(showing(&start, &ways, self.technique).filter(has_shape)?);
        deal.technique = Some(self.technique);
        if self.values != RANKS {
            deal.cards = deal.puzzle.hand().iter().cloned().map(Card::tile).collect();
        }
        (self.difficulty.contains(&rating.difficulty())).then_some((rating.ease, deal))
    }

    fn rules(&self) -> Rules {
        match self.operators == Op::BASIC {
            true => Rules::default(),
            false => {
                (Preset::Krypto.rules()).with_operators(self.operators.iter().copied().collect())
            }
        }
    }
}

/// Every hand of `size` values, each in rising order.
fn hands(size: usize, values: RangeInclusive<i64>) -> Vec<Vec<i64>> {
    let (low, high) = values.into_inner();
    let longer = |hand: &Vec<i64>| {
        let next = hand.last().copied().unwrap_or(low)..=high;
        Vec::from_iter(next.map(|value| [hand, &[value][..]].concat()))
    };
    (0..size).fold(vec![Vec::new()], |hands, _| {
        hands.iter().flat_map(longer).collect()
    })
}

/// Whether the last step takes two results, as in `(1 + 2) × (3 + 5)`.
pub(super) fn has_two_pairs(solution: &Expr) -> bool {
    matches!(solution.terms(), [_, _, Term::Op(_), _, _, Term::Op(_), _])
}

/// Then "keep the 7" can mean only one card.
fn has_no_twins(solution: &Expr) -> bool {
    let is_alone = |card| solution.numbers().filter(|&it| it == card).count() == 1;
    solution.numbers().all(is_alone)
}

/// Whether two of the cards make 24 as they are, which leaves no partner to make.
fn holds_a_pair(solution: &Expr) -> bool {
    let has_partner = |card: &Rational| solution.numbers().any(|it| it * card == 24.into());
    solution.numbers().any(has_partner)
}

fn ends_with(solution: &Expr, op: Op) -> bool {
    solution.terms().last() == Some(&Term::Op(op))
}
