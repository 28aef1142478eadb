//! Seeded deals, and requests that are rare or impossible.

use std::collections::HashSet;

use make24_game::{Card, Deal, DealError, Dealer, Dots, Undecided, check, rate};
use make24_solver::{Deck, Preset, Solver};

fn deals(dealer: &Dealer, count: usize) -> Vec<Deal> {
    let deals = dealer.deal(&Solver::new(), 24, count);
    deals.collect::<Result<_, _>>().unwrap()
}

fn shown(deal: &Deal) -> String {
    let cards: Vec<_> = deal.cards().iter().map(Card::to_string).collect();
    format!("{} -> {}", cards.join(" "), deal.puzzle().target())
}

fn values(deal: &Deal) -> Vec<i64> {
    let mut values: Vec<_> = deal
        .puzzle()
        .hand()
        .iter()
        .map(|it| it.to_i64().unwrap())
        .collect();
    values.sort_unstable();
    values
}

#[test]
fn a_seed_always_gives_the_same_deals() {
    let dealers = Preset::ALL.iter().map(|&preset| Dealer::new(preset));
    let dealers = dealers.chain([Dealer::default().with_dots(Dots::One)]);
    let dealt: Vec<_> = dealers
        .flat_map(|it| deals(&it, 2))
        .map(|it| shown(&it))
        .collect();
    insta::assert_snapshot!(dealt.join("\n"));
}

#[test]
fn every_preset_deals_every_grade_with_a_solution() {
    for &preset in Preset::ALL.iter() {
        for dots in Dots::ALL {
            for deal in deals(&Dealer::new(preset).with_dots(dots), 3) {
                let (puzzle, solution) = (deal.puzzle(), deal.solution().unwrap());
                assert_eq!(
                    (puzzle.rules(), puzzle.hand().len()),
                    (preset.rules(), preset.size())
                );
                assert!(
                    preset
                        .targets()
                        .contains(&puzzle.target().to_i64().unwrap())
                );
                assert!(check(puzzle, &solution.to_string()).is_correct());
                assert_eq!(rate(&Solver::new(), puzzle).unwrap().dots(), dots);
            }
        }
    }
}

#[test]
fn no_card_is_in_a_hand_twice() {
    let few = Dealer::default().with_deck(Deck::range(5..=6)).with_size(6);
    for deal in deals(&few, 20)
        .into_iter()
        .chain(deals(&Dealer::default(), 300))
    {
        assert_eq!(
            deal.cards().iter().collect::<HashSet<_>>().len(),
            deal.cards().len()
        );
    }
    let pool = Dealer::default().with_deck(Deck::pool([3, 8, 8, 3]));
    assert!(
        deals(&pool, 5)
            .iter()
            .all(|deal| values(deal) == [3, 3, 8, 8])
    );
}

#[test]
fn the_share_of_unsolvable_hands_is_met() {
    for (percent, count, unsolvable) in [(0, 50, 0), (25, 40, 10), (100, 30, 30)] {
        let deals = deals(&Dealer::default().with_unsolvable_percent(percent), count);
        assert_eq!(
            deals.iter().filter(|it| it.solution().is_none()).count(),
            unsolvable
        );
        assert_eq!(deals.len(), count);
    }
}

#[test]
fn without_repeats_every_hand_can_be_dealt() {
    let unique = Dealer::default().with_repeats(false);
    for (dealer, count) in [
        (unique.clone(), 1362),
        (unique.with_unsolvable_percent(100), 458),
    ] {
        let hands: HashSet<_> = deals(&dealer, count).iter().map(values).collect();
        assert_eq!(hands.len(), count);
    }
}

#[test]
fn court_cards_can_count_ten() {
    let deals = deals(&Dealer::default().with_courts_as_ten(true), 50);
    let cards: Vec<_> = deals.iter().flat_map(Deal::cards).collect();
    assert!(cards.iter().any(|card| card.rank() == Some(13)));
    assert!(
        cards
            .iter()
            .all(|it| *it.value() == it.rank().unwrap().min(10).into())
    );
}

#[test]
fn a_rare_request_is_met() {
    // One deal in 270,725.
    for deal in deals(&Dealer::default().with_target(13i64.pow(4)), 3) {
        assert_eq!(values(&deal), [13; 4]);
    }
    let six_cards = Dealer::default().with_size(6).with_unsolvable_percent(100);
    assert_eq!(deals(&six_cards, 1)[0].solution(), None);
}

#[test]
fn the_widest_range_of_values_can_be_dealt() {
    let dealer = Dealer::default().with_deck(Deck::range(i64::MIN..=i64::MAX));
    assert_eq!(deals(&dealer.with_unsolvable_percent(100), 2).len(), 2);
}

#[test]
fn an_impossible_request_fails_before_any_hand() {
    use DealError::{BadShare, BadSize, NoSuchHand, TooFewHands};
    let new = Dealer::default;
    let sixes = || new().with_deck(Deck::range(6..=6));
    for (dealer, error) in [
        (new().with_size(0), BadSize { size: 0, most: 16 }),
        (new().with_size(17), BadSize { size: 17, most: 16 }),
        (
            new().with_deck(Deck::pool([1, 2])),
            BadSize { size: 4, most: 2 },
        ),
        (
            new().with_deck(Deck::pool([])),
            BadSize { size: 4, most: 0 },
        ),
        (new().with_unsolvable_percent(101), BadShare),
        (new().with_target(28_560), NoSuchHand),
        (new().with_size(16).with_target(i64::MAX), NoSuchHand),
        (
            sixes().with_size(9).with_repeats(false),
            TooFewHands { most: 1 },
        ),
        (sixes().with_dots(Dots::Three), NoSuchHand),
        (sixes().with_unsolvable_percent(1), NoSuchHand),
        (
            new().with_unsolvable_percent(100).with_dots(Dots::One),
            NoSuchHand,
        ),
        (new().with_repeats(false), TooFewHands { most: 1362 }),
    ] {
        let dealt: Vec<_> = dealer.deal(&Solver::new(), 1, 1363).collect();
        assert_eq!(dealt, [Err(error)]);
    }
}

#[test]
fn a_search_among_countless_hands_ends() {
    let dealer = Dealer::default().with_size(12).with_unsolvable_percent(100);
    let error = dealer.deal_one(&Solver::new(), 1).unwrap_err();
    assert_eq!(error.code(), "not_found");
}

#[test]
fn each_day_has_its_own_hand() {
    let hand =
        |year, month, day| Dealer::default().hand_of_the_day(&Solver::new(), year, month, day);
    let days: Vec<_> = (1..=29).map(|day| hand(2028, 2, day).unwrap()).collect();
    assert!(
        days.iter()
            .all(|it| it.dots() == Dots::Two && it.solution().is_some())
    );
    assert!(days.iter().map(values).collect::<HashSet<_>>().len() > 25);
    assert_eq!(shown(&days[0]), "8♣ 4♠ 6♦ 5♦ -> 24");
    for (year, month, day) in [
        (2027, 2, 29),
        (2100, 2, 29),
        (2027, 13, 1),
        (2027, 4, 31),
        (2027, 1, 0),
    ] {
        assert_eq!(hand(year, month, day), Err(DealError::BadDate));
    }
}

#[test]
fn a_search_among_small_hands_can_be_cancelled() {
    let solver = Solver::new().with_cancel(&|| true);
    let dealer = Dealer::default().with_deck(Deck::range(1..=1_000_000));
    let error = dealer.deal(&solver, 1, 1).find_map(Result::err);
    assert_eq!(error, Some(DealError::Undecided(Undecided::Cancelled)));
}

#[test]
fn no_card_is_the_whole_answer() {
    let dealer = Dealer::new(Preset::Countdown).with_target(100);
    for deal in deals(&dealer, 20) {
        assert!(!values(&deal).contains(&100), "{}", shown(&deal));
    }
}
