//! The drawings.

use std::collections::HashSet;

use make24_game::Suit;
use make24_print::{Back, CardArt};
use roxmltree::{Document, Node};

/// The centre of each pip, and whether it is upright.
fn pips(value: i64) -> Vec<(i32, i32, bool)> {
    let svg = CardArt::face(&value.into(), Suit::Hearts).to_string();
    let document = Document::parse(&svg).unwrap();
    let group = document
        .descendants()
        .find(|node| node.attribute("class") == Some("pips"))
        .unwrap();
    let place = |pip: Node| {
        let words: Vec<_> = pip
            .attribute("transform")
            .unwrap()
            .split(['(', ' ', ')'])
            .collect();
        (
            words[1].parse().unwrap(),
            words[2].parse().unwrap(),
            !words[5].starts_with('-'),
        )
    };
    group.children().map(place).collect()
}

#[test]
fn the_deck_is_54_different_well_formed_drawings() {
    let drawings: HashSet<_> = CardArt::deck().map(|card| card.to_string()).collect();
    let names: HashSet<_> = CardArt::deck().map(|card| card.name().to_owned()).collect();
    assert_eq!((drawings.len(), names.len()), (54, 54));
    for svg in &drawings {
        let document = Document::parse(svg).unwrap();
        assert_eq!(document.root_element().attribute("width"), Some("2.5in"));
        assert_eq!(document.root_element().attribute("height"), Some("3.5in"));
        assert!(
            !document
                .descendants()
                .any(|node| node.has_tag_name("text") || node.has_attribute("id"))
        );
    }
}

#[test]
fn pips_lie_as_on_real_cards() {
    for value in 2..=10 {
        let pips = pips(value);
        assert_eq!(pips.len() as i64, value);
        for &(x, y, upright) in &pips {
            assert_eq!(upright, y <= 175, "{value}");
            assert!(
                pips.contains(&(250 - x, y, upright)),
                "{value} is not mirrored"
            );
        }
        let has_opposite = |&(x, y, _): &(i32, i32, bool)| {
            pips.iter().any(|pip| (pip.0, pip.1) == (250 - x, 350 - y))
        };
        assert_eq!(pips.iter().all(has_opposite), value != 7, "{value}");
    }
}

#[test]
fn every_shape_of_a_back_is_centred_or_has_an_upside_down_twin() {
    for &back in Back::ALL {
        let svg = CardArt::back(back).to_string();
        assert_symmetrical(Document::parse(&svg).unwrap().root_element(), &svg);
        assert_eq!(back.to_string().parse(), Ok(back));
    }
}

fn assert_symmetrical(parent: Node, svg: &str) {
    let contents = |node: Node| {
        node.children()
            .map(|child| &svg[child.range()])
            .collect::<String>()
    };
    let is_turned = |node: &Node| node.attribute("transform") == Some("rotate(180 125 175)");
    for node in parent.children() {
        let at = |name| node.attribute(name).unwrap().parse::<f64>().unwrap();
        match node.tag_name().name() {
            "title" => {}
            "circle" => assert_eq!((at("cx"), at("cy")), (125.0, 175.0)),
            "rect" => assert_eq!(
                (2.0 * at("x") + at("width"), 2.0 * at("y") + at("height")),
                (250.0, 350.0)
            ),
            "g" if is_turned(&node) => {
                assert_eq!(contents(node), contents(node.prev_sibling().unwrap()));
            }
            "g" if node.next_sibling().is_some_and(|next| is_turned(&next)) => {}
            "g" if !node.has_attribute("transform") => assert_symmetrical(node, svg),
            other => panic!("a {other} on its own"),
        }
    }
}

#[test]
fn other_values_get_a_number_card() {
    let cases = [
        ("0", "number-0"),
        ("100", "number-100"),
        ("-3/4", "number-minus-3-over-4"),
    ];
    for (value, name) in cases {
        let card = CardArt::face(&value.parse().unwrap(), Suit::Clubs);
        assert_eq!(card.name(), name);
        Document::parse(&card.to_string()).unwrap();
    }
}

#[test]
fn an_unknown_back_is_named_with_the_choices() {
    let error = "tartan".parse::<Back>().unwrap_err();
    assert_eq!(
        error.to_string(),
        r#"there is no back called "tartan"; choose from blue, red, green, violet"#
    );
}

#[test]
fn numerals_change_only_the_lettered_cards() {
    let pairs = CardArt::deck().zip(CardArt::deck_with_numerals());
    let changed = pairs.filter(|(lettered, numbered)| lettered != numbered);
    let rank = |(card, _): (CardArt, _)| card.name().split('-').next().unwrap().to_owned();
    let ranks: Vec<_> = changed.map(rank).collect();
    assert_eq!(ranks, ["ace", "jack", "queen", "king"].repeat(4));
}
