//! The verdict on an answer.

mod reply;
mod request;

use std::borrow::Cow;

use make24_check::{
    Checker, Class, Extraction, GradedStep, Mistake, MistakeKind, Verdict, check,
    claims_no_solution,
};
use make24_expr::{ExprErrorKind, Operation};
use make24_extras::{Extra, HouseRules, Outcome};
use make24_solver::{Puzzle, Solver, Undecided, parse_card};

pub use self::reply::{CheckReply, CheckedStep, CheckedWorking};
pub use self::request::CheckRequest;
use crate::{Engine, Message, Remark, house};

impl Engine {
    /// Judges an answer. A text that holds none is a wrong answer, and not an error.
    ///
    /// ```
    /// use make24_api::{CheckRequest, Engine, Extraction};
    ///
    /// let (engine, puzzle) = (Engine::new(), "4 7 8 8".parse()?);
    /// let mut request = CheckRequest::default();
    /// assert!(engine.check(&puzzle, "(7−8÷8)×4", &request)?.verdict.is_correct());
    ///
    /// (request.extract, request.steps) = (Some(Extraction::Tag), true);
    /// let reply = engine.check(&puzzle, "<answer>8/8=1, 7-1=5</answer>", &request)?;
    /// assert_eq!(reply.working.unwrap().first_invalid, Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// House rules come with `steps`.
    pub fn check(
        &self,
        puzzle: &Puzzle,
        text: &str,
        request: &CheckRequest,
    ) -> Result<CheckReply, Message> {
        if request.steps && !request.house.is_standard() {
            return Err(house::refusal(
                "steps",
                "steps are judged without house rules",
            ));
        }
        let claim = request.allow_no_solution.then(|| claim_in(text, request));
        let (judged, mut reply) = match claim.flatten() {
            Some(claim) => (claim, self.check_claim(puzzle, request)),
            None if request.steps => {
                let way = request.extract.unwrap_or(Extraction::Lenient);
                let working = way.working(text).unwrap_or_default();
                let reply = self.check_steps(puzzle, &checker(puzzle, request), &working);
                (working, reply)
            }
            None => {
                let found = request
                    .extract
                    .map(|way| way.answer(text).unwrap_or_default());
                let answer = found.unwrap_or(text.into());
                let reply = self.check_answer(puzzle, &answer, request);
                (answer, reply)
            }
        };
        let detail = |mistake| self.detail(|| Message::of_mistake(mistake, &judged));
        reply.detail = reply.verdict.mistake().and_then(detail);
        reply.extracted = (request.extract.is_some() || judged != text).then(|| judged.into());
        Ok(reply)
    }

    fn check_answer(&self, puzzle: &Puzzle, answer: &str, request: &CheckRequest) -> CheckReply {
        let house = request.house;
        let mut reply = if house.without(Extra::Signs).is_standard() {
            let checker = checker(puzzle, request).with_signs(house.allows(Extra::Signs));
            CheckReply::new(puzzle, checker.answer(answer))
        } else if let Some(letter) = is_strict(request).then(|| card_letter(answer)).flatten() {
            CheckReply::new(puzzle, Verdict::bare(Some(letter)))
        } else {
            let verdict = make24_extras::check(puzzle, house, answer);
            CheckReply {
                exact: verdict.value().cloned(),
                formula: verdict.expression().cloned(),
                ..CheckReply::new(puzzle, Verdict::bare(verdict.mistake().cloned()))
            }
        };
        if let Some(mistake) = reply.verdict.mistake()
            && let Some(extra) = missing_extra(puzzle, house, answer, mistake)
        {
            let message = Message::error(mistake.code(), mistake);
            let advised = self.advise(
                message,
                "for a game that allows it, add",
                &format!("allow {extra}"),
            );
            reply.verdict.reword(advised.to_string());
        }
        reply
    }

    fn check_claim(&self, puzzle: &Puzzle, request: &CheckRequest) -> CheckReply {
        let search = |solver: &Solver| match make24_extras::solve(solver, puzzle, request.house) {
            Outcome::NotWithin(bounds) => Err(Message::from(bounds)),
            Outcome::Undecided(limit) => Err(limit.into()),
            decided => Ok(decided.solution().map(ToString::to_string)),
        };
        let (mistake, undecided) = match self.search(search) {
            Ok(solution) => (
                solution.map(|it| Mistake::new(MistakeKind::SolutionExists).with_suggestion(it)),
                None,
            ),
            Err(limit) => (
                Some(Mistake::new(MistakeKind::UnprovedClaim)),
                Some(self.remark(limit)),
            ),
        };
        let mut reply = CheckReply {
            undecided,
            ..CheckReply::new(puzzle, Verdict::bare(mistake))
        };
        reply.working = request.steps.then(CheckedWorking::default);
        reply
    }

    fn check_steps(&self, puzzle: &Puzzle, checker: &Checker<'_>, text: &str) -> CheckReply {
        let mut graded = None;
        let limit = self.search(|solver| {
            let graded = graded.insert(checker.steps(text, solver));
            graded.undecided.map_or(Ok(()), Err::<(), Undecided>)
        });
        let graded = graded.expect("the search has run");
        let remark =
            |mistake: &Mistake| -> Remark { self.remark(Message::of_mistake(mistake, text)) };
        let step = |step: GradedStep| CheckedStep {
            text: step.text,
            valid: step.mistake.is_none(),
            solvable: step.solvable,
            left: step.left,
            mistake: step.mistake.as_ref().map(remark),
        };
        CheckReply {
            working: Some(CheckedWorking {
                steps: graded.steps.into_iter().map(step).collect(),
                first_invalid: graded.first_invalid,
                first_dead_end: graded.first_dead_end,
            }),
            undecided: limit.err().map(|limit| self.remark(limit)),
            ..CheckReply::new(puzzle, graded.verdict)
        }
    }
}

/// The extra with which an answer would get past its mistake.
fn missing_extra(
    puzzle: &Puzzle,
    house: HouseRules,
    answer: &str,
    mistake: &Mistake,
) -> Option<Extra> {
    let extra = match mistake.kind() {
        MistakeKind::JoinedCards(_) => Extra::Joining,
        MistakeKind::ForbiddenDecimal => Extra::Decimals,
        MistakeKind::NumberNotDealt(number) if !number.is_integer() => Extra::Decimals,
        MistakeKind::ForbiddenSign => Extra::Signs,
        MistakeKind::UnsupportedOperation(Operation::Power) => Extra::Powers,
        MistakeKind::UnsupportedOperation(Operation::Root) => Extra::Roots,
        MistakeKind::UnsupportedOperation(Operation::Factorial) => Extra::Factorials,
        // `4!=24`
        MistakeKind::Syntax(ExprErrorKind::UnexpectedRelation) => Extra::Factorials,
        _ => return None,
    };
    let helps = || {
        let again = make24_extras::check(puzzle, house.with(extra), answer);
        let is_same = |again: &Mistake| again.kind() == mistake.kind();
        !again.mistake().is_some_and(is_same)
    };
    (!house.allows(extra) && helps()).then_some(extra)
}

fn is_strict(request: &CheckRequest) -> bool {
    request
        .extract
        .is_some_and(|way| way != Extraction::Lenient)
}

fn checker<'a>(puzzle: &'a Puzzle, request: &CheckRequest) -> Checker<'a> {
    let checker = Checker::new(puzzle);
    if is_strict(request) {
        checker.with_letters(&|_| None)
    } else {
        checker
    }
}

/// The first card letter in an answer, as the mistake that it is to a strict reader.
fn card_letter(answer: &str) -> Option<Mistake> {
    let mut words = answer.split(|c: char| !c.is_alphabetic() || "xXｘＸ".contains(c));
    let letter = words.find(|word| parse_card(word).is_ok())?;
    let start = letter.as_ptr().addr() - answer.as_ptr().addr();
    let kind = MistakeKind::Syntax(ExprErrorKind::UnknownWord(letter.into()));
    Some(Mistake::at(kind, start..start + letter.len()))
}

/// The words in which `text` answers that there is no solution.
fn claim_in<'a>(text: &'a str, request: &CheckRequest) -> Option<Cow<'a, str>> {
    match request
        .extract
        .or(request.steps.then_some(Extraction::Lenient))
    {
        Some(way) => way.no_solution(text),
        None => claims_no_solution(text).then_some(text.into()),
    }
}

impl CheckReply {
    /// The option, such as `extract`, with which `text` could be read, if this reply to it says that
    /// it cannot.
    #[doc(hidden)]
    pub fn missing_option(
        &self,
        puzzle: &Puzzle,
        text: &str,
        request: &CheckRequest,
    ) -> Option<&'static str> {
        let is_unreadable =
            |verdict: &Verdict| verdict.mistake().map(Mistake::class) == Some(Class::Syntax);
        let holds_answer = || {
            let answer = Extraction::Lenient.answer(text);
            answer.is_some_and(|answer| answer != text && !is_unreadable(&check(puzzle, &answer)))
        };
        match self.verdict.mistake()?.kind() {
            MistakeKind::SeparateSteps => request.house.is_standard().then_some("steps"),
            _ if !is_unreadable(&self.verdict) => None,
            MistakeKind::Empty | MistakeKind::Syntax(ExprErrorKind::UnknownWord(_))
                if !request.allow_no_solution && claim_in(text, request).is_some() =>
            {
                Some("allow_no_solution")
            }
            _ => {
                (request.extract.is_none() && !request.steps && holds_answer()).then_some("extract")
            }
        }
    }
}
