//! The link format. Version 1 is a promise: add rows here, and change none.

use make24_web::{read_link, read_query, teach_pages};
use serde_json::{Value, json};

fn read(link: &str) -> Value {
    serde_json::from_str(&read_link(link)).unwrap()
}

#[test]
fn links_of_version_1_are_read_and_written() {
    let cases = [
        (
            "cards=3,3,8,8&target=24&v=1",
            json!({"cards": "3 3 8 8", "target": "24",
                   "rules": {"operators": "+-*/", "fractions": true, "negatives": true, "subset": false}}),
        ),
        (
            "cards=100,-3,3/4,0&target=-1/2&ops=add,div&fractions=no&negatives=no&subset=yes&v=1",
            json!({"cards": "100 -3 3/4 0", "target": "-1/2",
                   "rules": {"operators": "+/", "fractions": false, "negatives": false, "subset": true}}),
        ),
    ];
    for (link, query) in cases {
        assert_eq!(read(link)["ok"]["query"], query);
        let written: Value =
            serde_json::from_str(&read_query(&query.to_string()).unwrap()).unwrap();
        assert_eq!(written["ok"]["link"], link);
    }
}

#[test]
fn a_link_may_be_reordered_escaped_or_written_with_letters() {
    let link = "v=1&target=24&subset=no&cards=A%2Ck,3%2F4";
    assert_eq!(read(link), read("cards=1,13,3/4&target=24&v=1"));
}

#[test]
fn no_link_that_was_cut_short_opens() {
    let link = "cards=3,3,8,12&target=24&ops=add,sub&fractions=no&v=1";
    for end in 0..link.len() {
        assert!(read(&link[..end])["error"].is_object(), "{}", &link[..end]);
    }
}

#[test]
fn a_link_without_a_target_means_24() {
    assert_eq!(read("cards=3,3,8,8&v=1")["ok"]["query"]["target"], "24");
}

#[test]
fn a_damaged_link_names_its_fault() {
    let cases = [
        ("target=24&v=1", "incomplete_link"),
        ("mode=krypto&cards=1,2&v=1", "incomplete_link"),
        ("deck=tarot&v=2", "newer_link"),
        ("cards=1,2&target=24&v=0", "bad_link_field"),
        ("cards=1,2&target=1/0&v=1", "bad_link_field"),
        ("cards=1,2&target=24&target=3&v=1", "bad_link_field"),
        ("cards=1,2&target=24&fraction=no&v=1", "bad_link_field"),
        ("cards=1,2&target=24&fractions=maybe&v=1", "bad_link_field"),
        ("cards=1,2&target=24&ops=&v=1", "bad_link_field"),
        ("cards=1,,2&target=24&v=1", "bad_card"),
        ("cards=3+3/4&target=24&v=1", "bad_card"),
        (
            "cards=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1&target=24&v=1",
            "too_many_cards",
        ),
    ];
    for (link, code) in cases {
        assert_eq!(
            read(link)["error"]["code"],
            format!("error.{code}"),
            "{link}"
        );
    }
}

#[test]
fn only_small_puzzles_go_on_the_table() {
    let cases = [
        ("25,50,75,100,3,6", true),
        ("1,2,3,4,5,6,7", false),
        ("24", false),
        ("1,10000", false),
    ];
    for (cards, playable) in cases {
        assert_eq!(
            read(&format!("cards={cards}&target=952&v=1"))["ok"]["playable"],
            playable,
            "{cards}"
        );
    }
}

#[test]
fn a_solvers_link_may_have_house_rules() {
    let link = "cards=4,4&target=24&allow=roots,factorials&order=yes&v=1";
    let opened = &read(link)["ok"];
    let rules = &opened["query"]["rules"];
    assert_eq!(rules["allow"], json!(["roots", "factorials"]));
    assert_eq!([&rules["inOrder"], &opened["playable"]], [true, true]);
    // The solver has written a game's name beside its house rules.
    let named = &read("mode=ten&cards=0,1,4,5&target=10&allow=powers&v=1")["ok"]["query"];
    assert_eq!(named["rules"]["allow"], json!(["powers"]));
    assert!(
        read_query(&opened["query"].to_string())
            .unwrap()
            .contains(link)
    );
    assert_eq!(
        read("cards=4,4&target=24&allow=logs&v=1")["error"]["code"],
        "error.bad_link_field"
    );
}

#[test]
fn a_plus_is_a_sign_in_a_puzzle_and_a_space_in_a_teachers_text() {
    assert_eq!(
        read("mode=custom&targets=+24&cards=3,8&target=24&v=1"),
        read("cards=3,8&target=24&v=1")
    );
    // The title comes last, and still keeps its punctuation.
    let pages = teach_pages("own=3+3+8+8&v=1&title=Week+1+%2B+2!");
    assert!(pages.contains("Week 1 + 2!"), "{pages}");
}

#[test]
fn a_teachers_link_is_refused_as_any_other() {
    let cases = [
        ("seed=1&make=works", "incomplete_link"),
        ("seed=1&make=posters&v=2", "newer_link"),
        ("seed=1&seed=2&v=1", "bad_link_field"),
        ("seed=1&steps=maybe&v=1", "bad_link_field"),
        ("seed=1&sprint=60&v=1", "bad_link_field"),
    ];
    for (link, code) in cases {
        let reply: Value = serde_json::from_str(&teach_pages(link)).unwrap();
        assert_eq!(reply["error"]["code"], format!("error.{code}"), "{link}");
    }
}
