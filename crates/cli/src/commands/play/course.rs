//! What a mode adds to the screen: its terms at the start, its tally, and its result.

use std::cmp::Ordering;

use make24_game::{Course, Day, Lap, ModeName, Player, Run};

use super::screen::clock;
use crate::output::counted;

/// What the player must know beyond the rules.
pub(super) fn terms(run: &Run) -> Option<String> {
    let limit = run.round()?.limit().map(|limit| limit.as_secs());
    Some(match (run.mode().course(), limit) {
        (Course::Duel(points), _) => format!(
            "Type p1 or p2 when you see the answer, and then play it within {} seconds, or the \
             point goes to the other player. The first to {points} wins.",
            run.buzzed_time().as_secs()
        ),
        (Course::Sprint(time), _) => format!("Solve as many hands as you can in {}.", clock(*time)),
        _ if run.mode().name() == ModeName::Countdown => format!(
            "Coming within 10 scores too: `skip` settles for your nearest number{}.",
            limit.map_or(String::new(), |it| format!(
                ", as does the end of your {it} seconds"
            ))
        ),
        (_, limit) => format!("You have {} for each hand.", counted(limit?, "second")),
    })
}

/// What stands above the cards in a race, in place of the score.
pub(super) fn tally(run: &Run) -> Option<String> {
    Some(match (run.mode().course(), run.mode().rival()) {
        (Course::Duel(_), _) => duel_points(run),
        (Course::Sprint(_), _) => {
            let left = clock(run.round()?.limit()?);
            format!("{} solved · {left} left", run.wins())
        }
        (_, rival) => match rival?.times.get(run.laps().len())? {
            Some(time) => format!("time to beat {}", clock(*time)),
            None => "your rival missed this one".into(),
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
            format!("Player {winner} wins: {}", duel_points(run))
        }
        Course::Sprint(time) => {
            let hands = counted(run.wins() as u64, "hand");
            format!("{hands} in {}.", clock(*time))
        }
        &Course::Daily(date) => {
            let squares = player.day(date).map(Day::squares)?;
            format!("make24 daily, {date}\n{squares}  {total}")
        }
        _ => {
            let verdict = match run.against_rival() {
                Some(Ordering::Greater) => "You win the race! ",
                Some(Ordering::Equal) => "A dead heat. ",
                Some(Ordering::Less) => "Your rival wins the race. ",
                None => "",
            };
            let link = run.challenge("")?.link();
            format!(
                "{verdict}Your time is {total}. A friend can race it:\nmake24 play --link \"{link}\""
            )
        }
    })
}

fn duel_points(run: &Run) -> String {
    let [first, second] = run.duel_points();
    format!("player 1 has {first} · player 2 has {second}")
}
