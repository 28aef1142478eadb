//! Pages in English.

use super::Words;

pub(super) const WORDS: Words = Words {
    make: |target| format!("Make {target}"),
    make_the_target: "Make the target",
    name: "Name",
    date: "Date",
    day: |day| format!("Day {day}"),
    levels: ["Easy", "Medium", "Hard"],
    seed: "Seed",
    example: "Example",

    rules: |rules| rules.instructions() + " ",
    comma: ", ",
    full_stop: ". ",
    write_no_solution: "If it cannot be done, write “no solution”. ",

    answers: "Answers: ",
    cards: "Cards",
    solution: "A solution",
    other_solutions: "Other solutions",
    no_solution: "no solution",
    no_other: "none",
    more: |count| format!("and {count} more"),

    score_sheet: "Score sheet: ",
    how_to_play: "Shuffle the cards and turn one over. Whoever first sees how to make its target \
                  taps the card and says the steps. If they are right, that player takes the card; \
                  if not, the others play on. ",
    score_dots: "A card scores a point for each dot. ",
    score_cards: "A card scores one point. Some cannot be done, and saying so wins them. ",
    card: "Card",
    total: "Total",

    deck: "make24 deck",
    print_one_side: "Print at 100% on A4 or Letter. Cut between the marks.",
    print_both_sides: "Print at 100% on A4 or Letter, on both sides, flipped on the long edge. \
                       Cut between the marks.",
};
