//! A player as text. A `TIME` is `SECONDS:NANOSECONDS`, and `-` stands for nothing.
//!
//! ```text
//! make24-player 2
//! career MODE BEST_TIME BEST_SPRINT    for each game that was played, then a game's `standing`
//! record DATE MODE COURSE ENDING TIME HINTS POINTS IS_PRACTICE
//!                                      then a game's `cards`, `target` and `rules`,
//! kinds CODE…                          and these three
//! technique CODE                       if its solution has one
//! answer TEXT = VALUE                  if there is one
//! day DATE IS_ON_TIME                  then its laps
//! lap IS_WON TIME HINTS SCORER
//! seen FINGERPRINT DATE [HINTS NEXT_LEVEL TIME]
//!                                      a hand that was met, with its cost until it has ended
//! race LINK                            a finished one, with the lines of a run
//! run LINK                             then these two, the laps, `hand LINK`s and `kinds`
//! length HANDS
//! dates BEGAN LATEST
//! stop CHAPTER.PLACE                   on the journey, one for each hand, after `kinds`
//! sure                                 if the round could not have been one with no solution
//! round LIMIT IS_PRACTICE BUZZED       if there is one, then the lines of a game's round
//! nearest EXPRESSION                   if a number was made that may score by coming close
//! wall WALL                            a board of 1 to 100, as a `Wall` displays
//! stars CHAPTER.PLACE WON WORTH DATE IS_MISSED
//!                                      a hand of the journey that was met
//! passed CHAPTER
//! end
//! ```
//!
//! Version 1 has no `technique`, `race`, `dates`, `stop`, `sure`, `wall`, `stars` or `passed`.

mod journey;
mod read;
mod write;

pub(super) use self::read::read;
pub(super) use self::write::write;

const SIGNATURE: &str = "make24-player";
const VERSION: u32 = 2;
