//! Ranges of sizes and targets, pools, splits and difficulty within a game.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use make24_game::{
    DataSet, DealError, Dealer, Deck, Difficulty, Entry, Hand, Preset, Rational, Rules, Solver,
    Split, SplitBy, check,
};

fn drain(mut set: DataSet, solver: &Solver) -> Result<Vec<Entry>, DealError> {
    std::iter::from_fn(|| set.next_entry(solver)).collect()
}

fn entries(dealer: &Dealer, seed: u64, count: usize) -> Vec<Entry> {
    drain(DataSet::new(dealer, seed, count), &Solver::new()).unwrap()
}

fn hand(entry: &Entry) -> Vec<Rational> {
    let mut cards = entry.puzzle().hand().to_vec();
    cards.sort();
    cards
}

fn target(entry: &Entry) -> i64 {
    entry.puzzle().target().to_i64().unwrap()
}

/// How often each target comes up.
fn tally(entries: &[Entry]) -> BTreeMap<i64, usize> {
    let mut tally = BTreeMap::new();
    for entry in entries {
        *tally.entry(target(entry)).or_default() += 1;
    }
    tally
}

fn wide() -> Dealer {
    let dealer = Dealer::default().with_deck(Deck::range(1..=99));
    dealer.with_sizes(3..=4).with_targets(10..=100)
}

#[test]
fn each_size_is_dealt_equally_often_and_every_target_comes_up() {
    let dealer = wide().with_sizes(3..=5).with_unsolvable_percent(10);
    let entries = entries(&dealer, 1, 1500);
    for size in 3..=5 {
        let of_size = || entries.iter().filter(|it| it.cards().len() == size);
        assert_eq!(of_size().count(), 500);
        assert_eq!(of_size().filter(|it| it.solution().is_none()).count(), 50);
    }
    let targets: BTreeSet<_> = entries.iter().map(target).collect();
    assert_eq!(targets, (10..=100).collect());
    for (entry, solution) in entries.iter().filter_map(|it| Some((it, it.solution()?))) {
        assert!(check(entry.puzzle(), &solution.to_string()).is_correct());
    }
}

#[test]
fn a_single_hand_may_have_any_of_the_sizes() {
    let size = |seed| wide().deal_one(&Solver::new(), seed).unwrap().cards().len();
    assert_eq!((0..20).map(size).collect::<BTreeSet<_>>(), [3, 4].into());
}

#[test]
fn neither_details_nor_threads_change_the_puzzles() {
    for dealer in [wide(), Dealer::default()].map(|it| it.with_repeats(false)) {
        let set = DataSet::new(&dealer, 3, 1100);
        let plain = drain(set.clone(), &Solver::new().with_threads(1)).unwrap();
        assert_eq!(drain(set.clone(), &Solver::new()).unwrap(), plain);
        let detailed = set.with_ratings(true).with_solution_counts(true);
        for (plain, full) in plain.iter().zip(drain(detailed, &Solver::new()).unwrap()) {
            assert_eq!(plain.puzzle(), full.puzzle());
            assert_eq!((plain.dots(), plain.solution_count()), (None, None));
            assert_eq!(
                full.solution_count(),
                Solver::new().count(full.puzzle()).ok()
            );
            assert!(full.dots().is_some());
        }
    }
}

#[test]
fn a_hand_is_on_one_side_whatever_the_seed_or_the_targets() {
    let game = Dealer::default().with_targets(1..=30);
    let side = |dealer: Dealer, split, seed| -> HashSet<_> {
        let entries = entries(&dealer.with_split(split), seed, 2000);
        entries.iter().map(hand).collect()
    };
    let test = side(game.clone(), Split::Test, 1);
    assert!((150..215).contains(&test.len()), "of 1,820: {}", test.len());
    assert!(test.is_disjoint(&side(Dealer::default(), Split::Train, 2)));
    assert!(test.is_disjoint(&side(game.clone(), Split::Train, 3)));
    assert!(side(game.with_test_percent(50), Split::Train, 4).is_disjoint(&test));
}

#[test]
fn the_split_never_moves() {
    let singles = Dealer::default()
        .with_deck(Deck::range(1..=50))
        .with_size(1);
    let test = singles.with_targets(1..=50).with_split(Split::Test);
    let cards: BTreeSet<_> = entries(&test, 1, 100).iter().flat_map(hand).collect();
    assert_eq!(cards, [9, 13, 21, 36, 37, 39].map(Rational::from).into());
}

#[test]
fn a_target_is_on_one_side_whatever_the_hands() {
    let game = wide().with_split_by(SplitBy::Target);
    let side = |dealer: Dealer, split| -> BTreeSet<_> {
        let entries = entries(&dealer.with_split(split), 1, 1500);
        entries.iter().map(target).collect()
    };
    let test = side(game.clone(), Split::Test);
    assert!(test.iter().take(5).eq(&[13, 21, 36, 37, 39]), "{test:?}");
    let train = side(
        game.with_size(4).with_deck(Deck::range(1..=20)),
        Split::Train,
    );
    assert_eq!(train, &(10..=100).collect() - &test);
}

#[test]
fn an_excluded_hand_never_comes_up_in_any_order_or_with_any_target() {
    let game = Dealer::default().with_repeats(false);
    let all = entries(&game, 1, 1362);
    let (gone, kept) = all.split_at(1300);
    let gone = Vec::from_iter(gone.iter().map(|it| Hand::new(hand(it)).unwrap()));
    let game = game.with_excluded(&gone);
    let hands = |entries: &[Entry]| entries.iter().map(hand).collect::<BTreeSet<_>>();
    assert_eq!(hands(&entries(&game, 2, 62)), hands(kept));
    let too_many = drain(DataSet::new(&game, 2, 63), &Solver::new());
    assert_eq!(too_many, Err(DealError::TooFewHands { most: 62 }));
    let others = hands(&entries(&game.with_targets(1..=9), 3, 500));
    assert!(gone.iter().all(|it| !others.contains(&it[..])));
}

#[test]
fn even_targets_differ_by_one_at_most_across_sizes_and_kinds() {
    let dealer = wide().with_even_targets(true).with_unsolvable_percent(20);
    for count in [50, 91, 400, 910] {
        let tally = tally(&entries(&dealer, 1, count));
        assert_eq!(tally.len(), count.min(91));
        let fair = count / 91..=count.div_ceil(91);
        assert!(tally.values().all(|it| fair.contains(it)), "{tally:?}");
    }
}

#[test]
fn even_targets_combine_with_a_split_and_with_threads() {
    let dealer = (wide().with_even_targets(true).with_repeats(false))
        .with_split(Split::Train)
        .with_split_by(SplitBy::Target);
    let set = DataSet::new(&dealer, 1, 400).with_ratings(true);
    let alone = drain(set.clone(), &Solver::new().with_threads(1)).unwrap();
    assert_eq!(drain(set, &Solver::new()).unwrap(), alone);
    let tally = tally(&alone);
    assert!(!tally.contains_key(&13) && tally.values().all(|it| (4..=5).contains(it)));
}

#[test]
fn even_targets_reach_the_last_hand_of_the_rarest() {
    // Two cards make 25 as 12 + 13 or 5 × 5, and 26 as 13 + 13 or 2 × 13.
    let pairs = Dealer::default().with_size(2).with_targets(24..=26);
    let pairs = pairs.with_even_targets(true).with_repeats(false);
    for seed in 0..20 {
        assert_eq!(
            tally(&entries(&pairs, seed, 6)),
            [(24, 2), (25, 2), (26, 2)].into()
        );
        let error = drain(DataSet::new(&pairs, seed, 9), &Solver::new()).unwrap_err();
        assert!(matches!(
            error,
            DealError::TooFewOfTarget { target: 25 | 26 }
        ));
    }
}

#[test]
fn a_pool_may_hold_fractions() {
    let pool = ["1/2", "1/2", "2", "3", "4", "6"].map(|it| it.parse::<Rational>().unwrap());
    let dealer = Dealer::default()
        .with_pool(pool.clone())
        .with_repeats(false);
    let dealer = dealer.with_target(12);
    let Err(DealError::TooFewHands { most }) = drain(DataSet::new(&dealer, 1, 99), &Solver::new())
    else {
        panic!("six tiles give few hands");
    };
    assert!(most > 5);
    for hand in entries(&dealer, 1, most).iter().map(hand) {
        let mut rest = pool.iter();
        assert!(hand.iter().all(|card| rest.any(|tile| tile == card)));
    }
}

#[test]
fn countdown_has_the_large_tiles_asked_for() {
    let large = |entry: &Entry| hand(entry).iter().filter(|&it| *it > 10.into()).count();
    let countdown = || Dealer::new(Preset::Countdown);
    for count in 0..=4 {
        let entries = entries(&countdown().with_large_tiles(count), 1, 20);
        assert!(entries.iter().all(|entry| large(entry) == count));
    }
    // Four large tiles leave 55 pairs of small ones, and the last few take a census to find.
    let all = countdown()
        .with_large_tiles(4)
        .with_target(125)
        .with_repeats(false);
    assert!(entries(&all, 1, 55).iter().all(|entry| large(entry) == 4));
    let too_many = drain(DataSet::new(&all, 1, 56), &Solver::new());
    assert_eq!(too_many, Err(DealError::TooFewHands { most: 55 }));
}

#[test]
fn the_difficulties_of_the_classic_game_are_exact_thirds() {
    let third = |level| Dealer::default().with_difficulty(level).with_repeats(false);
    let thirds = Difficulty::ALL.map(|level| entries(&third(level), 1, 1362 / 3));
    let hands: HashSet<_> = thirds.iter().flatten().map(hand).collect();
    assert_eq!(hands.len(), 1362);
}

#[test]
fn difficulties_never_overlap_even_where_dots_saturate() {
    let game = wide().with_size(4).with_targets(100..=999);
    let [easy, medium, hard] = Difficulty::ALL.map(|level| {
        let entries = entries(&game.clone().with_difficulty(level), level as u64, 40);
        let mut ratings: Vec<_> = entries.iter().filter_map(Entry::rating).collect();
        ratings.sort_by(f64::total_cmp);
        ratings
    });
    assert!(easy[39] <= medium[0] && medium[39] <= hard[0]);
    assert!(easy[20] < medium[20] && medium[20] < hard[20]);
}

#[test]
#[expect(clippy::reversed_empty_ranges)]
fn an_impossible_data_set_names_the_cause_before_any_entry() {
    let (classic, countdown) = (Dealer::default, || Dealer::new(Preset::Countdown));
    let even = || classic().with_even_targets(true);
    let held_out = classic()
        .with_split(Split::Test)
        .with_split_by(SplitBy::Target);
    for (dealer, cause) in [
        (even().with_size(2).with_targets(27..=30), "found for 29"),
        (even().with_targets(1..=999_999), "found for 999999"),
        (
            even().with_targets(0..=1_000_000),
            "at most 1000000 targets",
        ),
        (held_out.with_targets(1..=8), "no target is on this side"),
        (classic().with_sizes(4..=3), "range of sizes or targets"),
        (classic().with_targets(9..=1), "range of sizes or targets"),
        (classic().with_sizes(4..=usize::MAX), "16 cards, not 17"),
        (classic().with_targets(50_000..=i64::MAX), "no hand in this"),
        (classic().with_sizes(1..=4), "at size 1 no hand fits"),
        (
            classic().with_sizes(2..=3).with_repeats(false),
            "at size 2 at most 5 hands fit",
        ),
        (classic().with_large_tiles(1), "from a pool"),
        (countdown().with_large_tiles(5), "0 to 4 large tiles, not 5"),
        (classic().with_test_percent(101), "at most 100 per cent"),
        (
            classic().with_split(Split::Test).with_test_percent(0),
            "no hand in this",
        ),
    ] {
        let mut set = DataSet::new(&dealer, 1, 40);
        let error = set.next_entry(&Solver::new()).unwrap().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(set.next_entry(&Solver::new()), None);
    }
}

#[test]
fn large_hands_are_dealt_where_their_searches_are_cheap() {
    let rules = Rules::default().with_operators("+-".parse().unwrap());
    let dealer = Dealer::default().with_rules(rules).with_size(10);
    assert_eq!(entries(&dealer, 1, 20).len(), 20);
}
