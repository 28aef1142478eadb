//! The techniques of a solution, of a hand and of a deal.

use make24_game::{
    Dealer, Dots, Idea, Language, Mode, ModeName, Preset, Puzzle, Solver, Technique, check, rate,
};

#[test]
fn a_solution_is_told_by_its_technique() {
    for row in [
        "13+12-2+1 | adding | Adding and taking away are enough: keep the 1, and make 23 from the rest.",
        "(5-2)*8 | factors | Keep the 8, and make 3 from the rest.",
        "(1+3)*(2+4) | factors | Make 4 and 6, then multiply them.",
        "(2+2)*4 | factors | Keep the 4, and make 4 from the rest.",
        "6*4 | factors | Spot the pair: 6 × 4 makes 24.",
        "8*3+5-5 | factors | Spot the pair: 8 × 3 makes 24.",
        "8*3*(7-6) | make_one | Make 1 with 7 − 6, because multiplying by 1 changes nothing.",
        "8*3+(5-5) | make_zero | Make 0 with 5 − 5, because adding 0 changes nothing.",
        "5*5-6/6 | adjust | Make 25 with 5 × 5, then add or take away to reach 24.",
        "9*8/(1+2) | divide_down | Go higher first: make 72, then divide it by 3.",
        "(5-1/5)*5 | fraction | Keep the 5, and make 24/5 from the rest, because (24/5) × 5 is 24.",
        "8/(3-8/3) | fraction | Keep the 8, and make 1/3 from the rest, because 8 ÷ (1/3) is 24.",
        "(11+13)*1*1 | spare_one | Multiplying by 1 changes nothing, so make 24 without the 1.",
        "(1-5)*(2-8) | work_back | Think of the last step first: (−4) × (−6) makes 24.",
    ] {
        let solution = row.split(" | ").next().unwrap();
        let idea = Idea::of(&solution.parse().unwrap()).unwrap();
        assert_eq!(format!("{solution} | {} | {idea}", idea.technique()), row);
    }
}

#[test]
fn a_hand_has_the_technique_of_fractions_only_if_it_needs_one() {
    let techniques = |hand: &str| {
        let rating = rate(&Solver::new(), &hand.parse::<Puzzle>().unwrap());
        rating.unwrap().techniques().to_vec()
    };
    assert_eq!(techniques("3 3 8 8"), [Technique::Fraction]);
    assert!(!techniques("1 2 3 4").contains(&Technique::Fraction));
    assert_eq!(techniques("1 1 1 1"), []);
}

#[test]
fn every_solution_has_a_sentence_in_every_language() {
    let modes = ModeName::ALL.iter().map(|&name| Mode::new(name));
    let is_quick = |mode: &Mode| mode.size() < 5 && mode.rules().house().extras().count() == 0;
    for mode in modes.filter(is_quick) {
        for deal in mode.dealer().deal(&Solver::new(), 7, 40) {
            let deal = deal.unwrap();
            let idea = deal.idea().unwrap();
            for &language in Language::ALL {
                assert!(!idea.sentence(language).contains('{'));
                assert!(!idea.technique().title(language).is_empty());
            }
            let rating = rate(&Solver::new(), deal.puzzle()).unwrap();
            assert!(!rating.techniques().is_empty(), "{}", deal.puzzle());
        }
    }
}

#[test]
fn a_hand_dealt_for_a_technique_shows_it() {
    let solver = Solver::new();
    let games = [Dealer::default(), Dealer::new(Preset::Ten)];
    for (game, &technique) in games
        .iter()
        .flat_map(|it| Technique::ALL[..7].iter().map(move |one| (it, one)))
    {
        for deal in game.clone().with_technique(technique).deal(&solver, 3, 5) {
            let deal = deal.unwrap();
            assert!(check(deal.puzzle(), &deal.solution().unwrap().to_string()).is_correct());
            assert_eq!(deal.idea().unwrap().technique(), technique);
            let rating = rate(&solver, deal.puzzle()).unwrap();
            assert!(rating.techniques().contains(&technique));
        }
    }
    let practice = Mode::default().with_technique(Technique::DivideDown);
    assert_eq!(Mode::from_link(&practice.link()).unwrap(), practice);
    let deal = practice.deal(&solver, 1, Dots::One, &[]).unwrap();
    assert_eq!(deal.idea().unwrap().technique(), Technique::DivideDown);
}

#[test]
fn each_edition_keeps_to_its_numbers() {
    for (name, fits) in [
        (
            ModeName::Times,
            (|cards| cards.len() == 3) as fn(&[f64]) -> bool,
        ),
        (ModeName::Single, |cards| {
            cards.iter().all(|it| (1.0..=9.0).contains(it))
        }),
        (ModeName::Double, |cards| cards.iter().any(|&it| it > 9.0)),
        (ModeName::Integers, |cards| cards.iter().any(|&it| it < 0.0)),
        (ModeName::Fractions, |cards| {
            cards.iter().any(|it| it.fract() > 0.0)
        }),
        (ModeName::Decimals, |cards| {
            cards.iter().any(|it| it.fract() > 0.0)
        }),
    ] {
        for deal in Mode::new(name).dealer().deal(&Solver::new(), 1, 30) {
            let deal = deal.unwrap();
            let values = Vec::from_iter(
                deal.puzzle()
                    .hand()
                    .iter()
                    .map(make24_game::Rational::to_f64),
            );
            assert!(fits(&values), "{name}: {values:?}");
            let faces = String::from_iter(deal.cards().iter().map(ToString::to_string));
            assert_eq!(faces.contains('.'), name == ModeName::Decimals, "{faces}");
            assert_eq!(faces.contains('/'), name == ModeName::Fractions, "{faces}");
        }
    }
}
