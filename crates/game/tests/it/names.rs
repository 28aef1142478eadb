//! The small named types as text and as data.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use make24_game::{Difficulty, Dots, Ending, HintLevel, ModeName, Split, SplitBy, Suit};

fn read_back<T: FromStr<Err: Debug> + Display + Debug + PartialEq>(values: &[T]) {
    for value in values {
        assert_eq!(
            value.to_string().to_uppercase().parse::<T>().unwrap(),
            *value
        );
    }
}

#[test]
fn what_is_shown_reads_back() {
    read_back(&Difficulty::ALL);
    read_back(&Dots::ALL);
    read_back(&[Ending::Solved, Ending::RightCall, Ending::TimeUp]);
    read_back(&HintLevel::ALL);
    read_back(ModeName::ALL);
    read_back(Split::ALL);
    read_back(SplitBy::ALL);
    read_back(&Suit::ALL);
}

#[test]
fn a_level_is_read_as_any_number_is() {
    assert_eq!("02".parse(), Ok(Dots::Two));
    assert_eq!("+4".parse(), Ok(HintLevel::Solution));
    let error = "4".parse::<Dots>().unwrap_err();
    assert_eq!(error.to_string(), "write 1, 2 or 3");
}

#[cfg(feature = "serde")]
#[test]
fn each_is_stored_as_its_code_or_number() {
    use make24_game::Date;
    use serde_json::{from_value, json};

    let date = Date::new(2030, 5, 17).unwrap();
    let values = (
        date,
        Dots::Two,
        Ending::GaveUp,
        HintLevel::FirstStep,
        ModeName::Ten,
    );
    let stored = json!(["2030-05-17", 2, "gave_up", 3, "ten"]);
    assert_eq!(json!(values), stored);
    assert_eq!(from_value(stored).ok(), Some(values));
    assert!(from_value::<HintLevel>(json!(5)).is_err());
}
