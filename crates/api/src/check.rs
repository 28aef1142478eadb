//! The verdict on an answer.

mod reply;
mod request;

use std::borrow::Cow;

use make24_check::{
    Class, Extraction, Graded, GradedStep, Mistake, MistakeKind, Verdict, check, claims_no_solution,
};
use make24_expr::{ExprErrorKind, Operation};
use make24_solver::{Extra, Puzzle, Solver, Undecided};

pub use self::reply::{CheckReply, CheckedStep, CheckedWorking};
pub use self::request::CheckRequest;
use crate::{Engine, Language, Message, Remark, house};

impl Engine {
    /// Judges an answer. A text that holds none is a wrong answer, and not an error.
    ///
    /// ```
    /// use make24_api::{CheckRequest, Engine, Extraction};
    ///
    /// let (engine, request) = (Engine::new(), CheckRequest::new());
    /// let reply = engine.check(&"1 1 2 5; powers".parse()?, "5² − 1×1", &request)?;
    /// assert_eq!(reply.verdict.to_string(), "correct: 5^2 - 1 * 1 = 24");
    ///
    /// let request = request.with_extract(Extraction::Tag).with_steps(true);
    /// let reply = engine.check(&"4 7 8 8".parse()?, "<answer>8/8=1, 7-1=5</answer>", &request)?;
    /// assert_eq!(reply.working.unwrap().first_invalid, Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text that ends the thinking is empty.
    pub fn check(
        &self,
        puzzle: &Puzzle,
        text: &str,
        request: &CheckRequest,
    ) -> Result<CheckReply, Message> {
        let puzzle = &*house::added(puzzle, request.house);
        let spoken = request.spoken(text).map_err(|it| self.worded(it))?;
        let (checker, mut extra) = (request.checker(puzzle), None);
        let claim = request.allow_no_solution.then(|| claim_in(spoken, request));
        let (judged, mut reply) = match claim.flatten() {
            Some(claim) => {
                let mut reply =
                    self.graded(puzzle, "", request, |solver| checker.no_solution(solver));
                reply.working.take_if(|_| !request.is_working());
                (claim, reply)
            }
            None if request.is_working() => {
                let way = request.extract.unwrap_or(Extraction::Lenient);
                let working = way.working(spoken).unwrap_or_default();
                let reply = self.graded(puzzle, &working, request, |solver| match request.trace {
                    true => checker.trace(&working, solver),
                    false => checker.steps(&working, solver),
                });
                (working, reply)
            }
            None => {
                let found = request
                    .extract
                    .map(|way| way.answer(spoken).unwrap_or_default());
                let answer = found.unwrap_or(spoken.into());
                let verdict = checker.answer(&answer);
                extra = (verdict.mistake()).and_then(|it| missing_extra(puzzle, &answer, it));
                (answer, CheckReply::new(puzzle, verdict))
            }
        };
        self.explain(&mut reply, &judged, extra);
        reply.extracted = (request.extract.is_some() || judged != text).then(|| judged.into());
        Ok(reply)
    }

    /// Words the mistake of a reply in the engine's language, with the house rule that would help.
    fn explain(&self, reply: &mut CheckReply, judged: &str, extra: Option<Extra>) {
        let Some(mistake) = reply.verdict.mistake() else {
            return;
        };
        let helpful = extra.and_then(|extra| self.helpful("allow", Some(extra.name())));
        let message =
            || self.worded(Message::of_mistake(mistake, judged).with_helpful(helpful.clone()));
        reply.detail = self.detail(message);
        if helpful.is_some() || self.language != Language::English {
            let message = message();
            reply.advice = message.advice();
            reply.verdict.reword(message.to_string());
        }
    }

    /// Runs a grading of `text` under the limits.
    fn graded(
        &self,
        puzzle: &Puzzle,
        text: &str,
        request: &CheckRequest,
        grade: impl FnOnce(&Solver) -> Graded,
    ) -> CheckReply {
        let mut graded = None;
        let limit = self.search(|solver| {
            let graded = graded.insert(grade(solver));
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
            parent: request.trace.then_some(step.parent),
            mistake: step.mistake.as_ref().map(remark),
        };
        CheckReply {
            working: Some(CheckedWorking {
                backtracks: request.trace.then(|| graded.backtracks()),
                path: request.trace.then_some(graded.path),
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
fn missing_extra(puzzle: &Puzzle, answer: &str, mistake: &Mistake) -> Option<Extra> {
    let with = |extra| {
        check(
            &puzzle.clone().with_rules(puzzle.rules().with_extra(extra)),
            answer,
        )
    };
    let extra = match mistake.kind() {
        MistakeKind::UnsupportedOperation(Operation::DoubleFactorial) => Extra::DoubleFactorials,
        _ if (answer.contains("!!") || answer.contains("！！"))
            && with(Extra::DoubleFactorials).is_correct() =>
        {
            Extra::DoubleFactorials
        }
        MistakeKind::ForbiddenRepeating => Extra::Repeating,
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
        let is_same = |again: &Mistake| again.kind() == mistake.kind();
        !with(extra).mistake().is_some_and(is_same)
    };
    (!puzzle.rules().house().allows(extra) && helps()).then_some(extra)
}

/// The words in which `text` answers that there is no solution.
fn claim_in<'a>(text: &'a str, request: &CheckRequest) -> Option<Cow<'a, str>> {
    match request
        .extract
        .or(request.is_working().then_some(Extraction::Lenient))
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
            MistakeKind::SeparateSteps => Some("steps"),
            _ if !is_unreadable(&self.verdict) => None,
            MistakeKind::Empty | MistakeKind::Syntax(ExprErrorKind::UnknownWord(_))
                if !request.allow_no_solution && claim_in(text, request).is_some() =>
            {
                Some("allow_no_solution")
            }
            _ => (request.extract.is_none() && !request.is_working() && holds_answer())
                .then_some("extract"),
        }
    }
}
