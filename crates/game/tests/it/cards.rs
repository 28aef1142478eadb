//! Cards as text and as data.

use make24_game::{Card, Dealer, Preset, Solver};

fn dealt(dealer: &Dealer) -> Vec<Card> {
    let deals = dealer.deal(&Solver::new(), 1, 10);
    deals.flat_map(|it| it.unwrap().cards().to_vec()).collect()
}

#[test]
fn a_card_reads_back() {
    for &preset in Preset::ALL {
        for card in dealt(&Dealer::new(preset)) {
            assert_eq!(card.to_string().parse(), Ok(card));
        }
    }
    assert_eq!("♡13".parse::<Card>().unwrap().to_string(), "K♥");
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_card_keeps_its_value() {
    use serde_json::{from_value, json};

    let dealers = [
        Dealer::default().with_courts_as_ten(true),
        Dealer::new(Preset::Countdown),
    ];
    for card in dealers.iter().flat_map(dealt) {
        assert_eq!(from_value::<Card>(json!(card)).unwrap(), card);
    }
    assert!(from_value::<Card>(json!({"value": 10, "rank": 3, "suit": "clubs"})).is_err());
}
