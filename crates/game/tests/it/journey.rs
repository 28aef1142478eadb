//! A player on the journey: stars, misses, tests and celebrations.

use std::time::Duration;

use make24_game::{
    Chapter, Course, Dots, Milestone, Mode, ModeName, Move, Player, Puzzle, RestoreError, Solver,
    Stage, Standing, Surroundings,
};

/// A player who is saved and restored after everything that they do.
struct Pupil {
    player: Player,
    around: Surroundings<'static>,
}

impl Pupil {
    fn at(course: &str) -> Self {
        let mut around = Surroundings::new(Solver::new(), 7);
        (around.today, around.unsolvable) = ("2030-05-17".parse().unwrap(), false);
        let player = Player::default();
        let mut pupil = Self { player, around };
        pupil.open(course);
        pupil
    }

    fn open(&mut self, course: &str) -> &mut Self {
        let mode = Mode::from_link(&format!("mode=classic&{course}&v=1")).unwrap();
        self.player.open(&self.around, mode).unwrap();
        self.saved()
    }

    fn next(&mut self) -> &mut Self {
        self.player.next(&self.around).unwrap();
        self.saved()
    }

    fn play(&mut self, action: &Move) -> &mut Self {
        self.player
            .play(&self.around, action, Duration::from_secs(3))
            .unwrap();
        self.saved()
    }

    fn win(&mut self) -> &mut Self {
        let solution = self.player.round().unwrap().deal().solution().unwrap();
        self.play(&Move::Submit(solution.to_string()))
    }

    /// Wins what is left of the course, and gives those hands.
    fn finish(&mut self) -> Vec<Puzzle> {
        let mut hands = Vec::new();
        while !self.player.run().unwrap().is_over() {
            hands.push(self.next().hand());
            self.win();
        }
        hands
    }

    fn saved(&mut self) -> &mut Self {
        assert_eq!(
            Player::restore(&self.player.save()).as_ref(),
            Ok(&self.player)
        );
        self
    }

    fn hand(&self) -> Puzzle {
        self.player.round().unwrap().deal().puzzle().clone()
    }

    fn stage(&self) -> Stage {
        self.player.stage().unwrap()
    }

    fn stars(&self, number: u8) -> Vec<u8> {
        self.player.journey().stars(chapter(number))
    }
}

fn chapter(number: u8) -> Chapter {
    Chapter::new(number).unwrap()
}

#[test]
fn the_whole_journey_leads_to_the_classic_game_and_leaves_its_standing_alone() {
    let mut pupil = Pupil::at("chapter=1");
    for chapter in Chapter::all() {
        assert_eq!(
            pupil.player.journey().next(),
            Some(Course::Chapter(chapter))
        );
        let question = pupil.stage().question.unwrap();
        let right = question
            .choices
            .iter()
            .filter(|it| it.result() == question.answer.result());
        assert!(
            right.eq([&question.answer]) && question.choices.len() > 1,
            "{question:?}"
        );
        assert_eq!(pupil.finish().len(), 7);
        assert_eq!(pupil.player.milestone(), None);
        assert_eq!(pupil.next().stage().question, None);
        assert_eq!(
            pupil.finish().len(),
            (2 + usize::from(chapter.number())).min(5)
        );
        assert_eq!(pupil.player.milestone(), Some(Milestone::Chapter(chapter)));
        assert_eq!(pupil.stars(chapter.number()), [3; 10]);
        pupil.next();
    }
    assert_eq!(pupil.player.run().unwrap().mode(), &Mode::default());
    assert_eq!(
        pupil.player.standing(ModeName::Classic),
        Standing::default()
    );
    assert!(pupil.player.history().is_empty());
}

#[test]
fn help_costs_stars_until_the_next_day() {
    let mut pupil = Pupil::at("chapter=5");
    pupil.win().next().play(&Move::Hint);
    assert_eq!(pupil.open("count=3").open("chapter=5").stage().stars, 2);
    pupil.win().next();
    // Hints never run out.
    for _ in 0..8 {
        pupil.play(&Move::Hint);
    }
    assert_eq!(pupil.stage().stars, 1);
    pupil.finish();
    assert_eq!(pupil.stars(5)[..4], [3, 2, 1, 3]);

    assert_eq!(pupil.open("chapter=5").finish().len(), 2);
    assert_eq!(pupil.stars(5)[..4], [3, 2, 1, 3]);
    pupil.around.today = "2030-05-18".parse().unwrap();
    pupil.open("chapter=5").finish();
    assert_eq!(pupil.stars(5)[..7], [3; 7]);
    pupil.open("chapter=5").play(&Move::GiveUp);
    assert_eq!(pupil.stars(5)[..7], [3; 7]);
}

#[test]
fn a_miss_comes_back_at_the_end_and_then_in_the_next_chapter() {
    let mut pupil = Pupil::at("chapter=2");
    let missed = pupil.win().next().hand();
    pupil.play(&Move::GiveUp);
    for _ in 0..5 {
        assert!(!pupil.next().stage().is_back);
        pupil.win();
    }
    assert_eq!(pupil.next().hand(), missed);
    assert_eq!((pupil.stage().is_back, pupil.stage().stars), (true, 1));
    assert!(pupil.play(&Move::GiveUp).player.run().unwrap().is_over());

    pupil.next().finish();
    let hands = pupil.next().finish();
    assert_eq!((hands.len(), &hands[3]), (8, &missed));
    assert_eq!(pupil.stars(2)[1], 1);
    assert_eq!(pupil.open("chapter=4").finish().len(), 7);
}

#[test]
fn a_test_allows_one_slip_and_opens_all_before_it() {
    let open = |pupil: &Pupil| {
        Chapter::all()
            .filter(|&it| pupil.player.journey().is_open(it))
            .count()
    };
    let mut pupil = Pupil::at("test=6");
    pupil
        .play(&Move::Hint)
        .win()
        .next()
        .play(&Move::GiveUp)
        .finish();
    assert_eq!(
        (
            pupil.stage().is_passed,
            pupil.player.milestone(),
            open(&pupil)
        ),
        (false, None, 1)
    );
    assert_eq!(pupil.stage().onward, Some(Course::Chapter(chapter(1))));

    pupil.open("test=6").play(&Move::GiveUp).finish();
    assert_eq!((pupil.stage().is_passed, open(&pupil)), (true, 7));
    assert_eq!(pupil.next().stage().chapter, chapter(7));
}

#[test]
fn links_and_saves_name_only_hands_that_exist() {
    for link in [
        "classic&chapter=0",
        "classic&test=13",
        "classic&chapter=x",
        "krypto&chapter=1",
    ] {
        assert!(
            Mode::from_link(&format!("mode={link}&v=1")).is_err(),
            "{link}"
        );
    }
    let saved = Pupil::at("test=1").win().player.save();
    let damage = [
        ("stars 1.7 3 3", "stars 1.10 3 3"),
        ("stars 1.7 3 3", "stars 1.7 4 3"),
        ("stars 1.7 3 3", "stars 1.7 3 0"),
        ("stop 1.9", "stop 13.9"),
        ("stop 1.9\n", ""),
        ("test=1", "drill=yes"),
    ];
    for (from, to) in damage {
        let restored = Player::restore(&saved.replace(from, to));
        assert!(
            matches!(restored, Err(RestoreError::Damaged { .. })),
            "{to}"
        );
    }
}

#[test]
fn levels_and_long_streaks_are_milestones() {
    let mut pupil = Pupil::at("clock=off");
    let reached = (1..=11).filter_map(|wins| Some((wins, pupil.next().win().player.milestone()?)));
    let expected = [
        (4, Milestone::Level(Dots::Two)),
        (5, Milestone::Streak(5)),
        (8, Milestone::Level(Dots::Three)),
        (10, Milestone::Streak(10)),
    ];
    assert_eq!(Vec::from_iter(reached), expected);
    // Falling back to the foot of a level is none.
    for _ in 0..3 {
        assert_eq!(pupil.next().play(&Move::GiveUp).player.milestone(), None);
    }
}

#[test]
fn a_missed_technique_is_listed_until_it_has_been_practised() {
    let mut pupil = Pupil::at("cards=3,3,8,8&target=24");
    pupil
        .play(&Move::GiveUp)
        .open("technique=divide_down")
        .play(&Move::GiveUp);
    pupil.next().play(&Move::GiveUp).next().win();
    let listed = |pupil: &Pupil| {
        let misses = pupil.player.misses(ModeName::Classic);
        Vec::from_iter(
            misses
                .iter()
                .map(|it| (it.technique.code(), it.missed, it.played)),
        )
    };
    assert_eq!(listed(&pupil), [("divide_down", 2, 3), ("fraction", 1, 1)]);
    assert!(pupil.player.misses(ModeName::Krypto).is_empty());

    let practice = pupil.player.misses(ModeName::Classic).remove(0).practice;
    pupil.player.open(&pupil.around, practice).unwrap();
    for _ in 0..9 {
        pupil.next().win();
    }
    assert_eq!(listed(&pupil), [("fraction", 1, 1)]);
}
