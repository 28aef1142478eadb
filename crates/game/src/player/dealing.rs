//! The next hand of each course.

use make24_solver::{Hand, Puzzle};

use super::{Player, RECENT, daily, stats};
use crate::{Course, Deal, DealError, Dealer, Dots, Mode, Round, Run, Surroundings};

const DRILL_LENGTH: usize = 10;
const SPRINT_WINS_PER_LEVEL: usize = 4;
/// Small numbers, none shown as a letter, with several easy ways to 24.
const LESSON: [i64; 4] = [3, 5, 7, 4];

impl Player {
    /// Starts a hand from any dealer, and scores it in `mode`, which it makes endless. The hand is
    /// as near to the player's level as the deck comes, unless the dealer asks for a level itself.
    ///
    /// # Errors
    ///
    /// The dealer has no hand to give.
    pub fn deal_from(
        &mut self,
        around: &Surroundings,
        mode: Mode,
        dealer: &Dealer,
    ) -> Result<(), DealError> {
        let standing = self.standing(mode.name());
        let seed = standing.next_seed(around.seed);
        let deal = dealer.deal_near(&around.solver, seed, standing.level(), &self.recent())?;
        let mut run = Run::new(mode.with_course(Course::Endless), None);
        self.ledger.forget(deal.puzzle());
        run.begin(Round::new(deal), around.clock);
        self.seat(run, around.today);
        Ok(())
    }

    pub(super) fn new_run(&self, around: &Surroundings, mode: Mode) -> Result<Run, DealError> {
        let length = mode.course().length();
        let mut run = Run::new(mode, length);
        run.began = around.today;
        match *run.mode.course() {
            Course::Daily(date) if date > around.today => return Err(DealError::BadDate),
            Course::Daily(date) => run
                .laps
                .extend(self.day(date).iter().flat_map(|it| &it.laps)),
            Course::Drill => {
                run.length = Some(self.missed(run.mode.name()).len().min(DRILL_LENGTH));
            }
            Course::Chapter(_) | Course::Test(_) => self.journey.plan(&mut run),
            _ => {}
        }
        match run.length {
            Some(0) => Err(DealError::NoSuchHand),
            _ => Ok(run),
        }
    }

    /// Gives a run its next round.
    pub(super) fn deal_to(
        &mut self,
        run: &mut Run,
        around: &Surroundings,
    ) -> Result<(), DealError> {
        let (solver, index) = (&around.solver, run.laps.len());
        let given = |puzzle: &Puzzle| Deal::new(solver, puzzle.clone());
        let deal = match run.mode.course() {
            Course::Lesson => given(&Puzzle::new(Hand::new(LESSON).expect("a hand"), 24))?,
            &Course::Daily(date) => daily::deal(solver, date, index)?,
            Course::Given(puzzles) => given(&puzzles[index])?,
            Course::Drill => {
                let missed = self.missed(run.mode.name());
                given(&missed.first().ok_or(DealError::NoSuchHand)?.puzzle)?
            }
            Course::Chapter(_) | Course::Test(_) => {
                self.journey.deal(run, around.today);
                return Ok(());
            }
            _ => self.draw(run, around)?,
        };
        run.kinds = stats::kinds(solver, deal.puzzle())?;
        let could_be_a_trick = around.unsolvable && deal.dots() > Dots::One;
        run.is_sure = *run.mode.course() == Course::Endless && !could_be_a_trick;
        // A hand that chance brings again is a new hand. One that a person can ask for is not.
        match *run.mode.course() {
            Course::Lesson | Course::Given(_) | Course::Drill | Course::Duel(_) => {}
            Course::Daily(date) if self.ledger.has_seen_since(deal.puzzle(), date) => {}
            _ => self.ledger.forget(deal.puzzle()),
        }
        run.begin(Round::new(deal), around.clock);
        Ok(())
    }

    fn draw(&self, run: &Run, around: &Surroundings) -> Result<Deal, DealError> {
        let (mode, index) = (&run.mode, run.laps.len());
        let standing = self.standing(mode.name());
        let step = |step: usize| Dots::ALL[step.min(Dots::ALL.len() - 1)];
        let level = mode.level.unwrap_or(match *mode.course() {
            Course::Set(count) => step(index * Dots::ALL.len() / count),
            Course::Sprint(_) => step(run.wins() / SPRINT_WINS_PER_LEVEL),
            Course::Duel(points) => step(index * 2 / points),
            _ => standing.level(),
        });
        let around = Surroundings {
            seed: standing.next_seed(around.seed) ^ ((index as u64) << 16),
            unsolvable: around.unsolvable && *mode.course() == Course::Endless,
            ..*around
        };
        mode.deal_in(&around, level, &self.recent())
    }

    fn recent(&self) -> Vec<Puzzle> {
        let latest = self.history.iter().rev().take(RECENT);
        let on_table = self.round().map(|round| round.deal().puzzle());
        let puzzles = latest.map(|record| &record.puzzle).chain(on_table);
        puzzles.cloned().collect()
    }
}
