//! What a mode adds to the screen: its terms at the start, its tally, and its result.

use std::cmp::Ordering;

use make24_game::{Course, Day, Lap, ModeName, Player, Run};

use super::screen::clock;
use crate::output::grouped;

/// What the player must know beyond the rules.
pub(super) fn terms(run: &Run) -> Option<String> {
    let limit = run.round()?.limit().map(|limit| limit.as_secs());
    Some(match (run.mode().course(), limit) {
        (Course::Duel(points), _) => words!(
            "play.duel",
            seconds = run.buzzed_time().as_secs(),
            points = points
        ),
        (Course::Sprint(time), _) => words!("play.sprint", time = clock(*time)),
        _ if run.mode().name() == ModeName::Countdown => match limit {
            Some(seconds) => words!("play.countdown", seconds = seconds),
            None => words!("play.countdown"),
        },
        (_, limit) => words!("play.limit", count = grouped(limit?)),
    })
}

/// What stands above the cards in a race, in place of the score.
pub(super) fn tally(run: &Run) -> Option<String> {
    Some(match (run.mode().course(), run.mode().rival()) {
        (Course::Duel(_), _) => duel_points(run),
        (Course::Sprint(_), _) => {
            let left = clock(run.round()?.limit()?);
            words!("play.sprinting", count = run.wins(), time = left)
        }
        (_, rival) => match rival?.times.get(run.laps().len())? {
            Some(time) => words!("play.to_beat", time = clock(*time)),
            None => words!("play.rival_missed"),
        },
    })
}

/// How a finished course went.
pub(super) fn result(player: &Player) -> Option<String> {
    let run = player.run().filter(|run| run.is_over())?;
    let total = clock(run.laps().iter().filter_map(Lap::race_time).sum());
    Some(match run.mode().course() {
        Course::Duel(_) => {
            let [first, second] = run.duel_points();
            let winner = 1 + u8::from(second > first);
            words!("play.duel_won", player = winner, points = duel_points(run))
        }
        Course::Sprint(time) => words!("play.sprinted", count = run.wins(), time = clock(*time)),
        &Course::Daily(date) => {
            let squares = player.day(date).map(Day::squares)?;
            format!("{}\n{squares}  {total}", words!("play.daily", date = date))
        }
        _ => {
            let verdict = match run.against_rival() {
                Some(Ordering::Greater) => words!("play.race_won"),
                Some(Ordering::Equal) => words!("play.race_tied"),
                Some(Ordering::Less) => words!("play.race_lost"),
                None => String::new(),
            };
            let link = run.challenge("")?.link();
            let time = words!("play.race", time = total);
            format!("{verdict}{time}\nmake24 play --link \"{link}\"")
        }
    })
}

fn duel_points(run: &Run) -> String {
    let [first, second] = run.duel_points();
    words!("play.duel_points", first = first, second = second)
}
