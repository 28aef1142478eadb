//! Follows working line by line. Whatever a line asserts is judged: as a step, as something said
//! again, or as the final answer.

use make24_solver::Solver;

use super::read::{self, Role, Said, Written};
use super::step::Reader;
use super::visited::Visited;
use crate::extract::Fragment;
use crate::prose::formulas;
use crate::{Checker, Extraction, Graded, Mistake, MistakeKind as Kind, Table, Verdict};

/// Straight working is wrong after one, and a reply that loops has thousands.
const MOST_INVALID: usize = 100;
/// The most tables that one line is taken to have led to.
const MOST_READINGS: usize = 32;

/// A table, and how the working came to it. The first is that of the cards.
pub(super) struct Node {
    pub(super) table: Table,
    /// The index of the line that led here.
    pub(super) line: Option<usize>,
    pub(super) parent: usize,
    pub(super) mistake: Option<Mistake>,
}

pub(super) struct Walk<'a> {
    checker: &'a Checker<'a>,
    text: &'a str,
    lines: &'a [Written<'a>],
    nodes: Vec<Node>,
    /// Where the working may stand now, the likeliest first. With 2 2 3 3, a second `3*2=6` is a new
    /// step or the first one again, and only later lines tell which.
    heads: Vec<usize>,
    /// In a search, the tables that it may go back to.
    visited: Option<Visited>,
    /// The line of the last final answer, or what is wrong with that.
    answer: Option<Result<usize, Mistake>>,
}

/// Grades working that goes straight on or, as a search, may go back. A reply that breaks off while
/// it repeats or checks its solution is graded without that last formula.
pub(crate) fn grade(checker: &Checker<'_>, text: &str, is_search: bool, solver: &Solver) -> Graded {
    if let Some(fragment) = Fragment::ending(text)
        && let graded = grade_all(checker, fragment.before, is_search, solver)
        && let Some(solution) = graded
            .verdict
            .formula()
            .filter(|_| graded.verdict.is_correct())
        && fragment.lets_stand(&solution.to_string())
    {
        return graded;
    }
    grade_all(checker, text, is_search, solver)
}

fn grade_all(checker: &Checker<'_>, text: &str, is_search: bool, solver: &Solver) -> Graded {
    let (lines, table) = (
        read::among_prose(checker, text),
        Table::new(checker.puzzle.clone()),
    );
    let mut walk = Walk {
        checker,
        text,
        lines: &lines,
        visited: is_search.then(|| Visited::new(&table)),
        nodes: vec![Node {
            table,
            line: None,
            parent: 0,
            mistake: None,
        }],
        heads: vec![0],
        answer: None,
    };
    let mut invalid = 0;
    for line in 0..lines.len() {
        if line % 256 == 255 && solver.is_cancelled() {
            let mut graded = Graded::of(
                &walk,
                Verdict::unread(Mistake::new(Kind::TooManySteps)),
                solver,
            );
            graded.undecided = Some(make24_solver::Undecided::Cancelled);
            return graded;
        }
        invalid += usize::from(!walk.read(line));
        if invalid == MOST_INVALID && !is_search {
            break;
        }
    }
    walk.finish(solver);
    Graded::of(&walk, walk.verdict(), solver)
}

impl<'a> Walk<'a> {
    /// The node of each step, and those from the cards to where the working ends.
    pub(super) fn listed(&self) -> (Vec<&Node>, Vec<&Node>) {
        let mut path = Vec::from_iter(self.ancestors(self.heads[0]).map(|at| &self.nodes[at]));
        path.pop();
        path.reverse();
        let mut listed = path.clone();
        if self.visited.is_some() {
            listed.extend(&self.nodes[1..]);
            listed.sort_by_key(|node| node.line);
            listed.dedup_by_key(|node| node.line);
        }
        (listed, path)
    }

    pub(super) fn start(&self) -> &Table {
        &self.nodes[0].table
    }

    pub(super) fn parent(&self, node: &Node) -> &Node {
        &self.nodes[node.parent]
    }

    pub(super) fn written(&self, node: &Node) -> &Written<'a> {
        let line = node.line.expect("a step has a line");
        self.lines.get(line).unwrap_or_else(|| match self.answer {
            Some(Ok(line)) => &self.lines[line],
            _ => unreachable!("only a right answer is taken after the last line"),
        })
    }

    /// Judges one line, and says whether it is valid.
    fn read(&mut self, line: usize) -> bool {
        let reader = self.reader(line);
        let (written, solved) = (reader.written, self.solved());
        if let Err(mistake) = reader.check_words() {
            return self.refuse(line, self.heads[0], self.head().table.clone(), mistake);
        }
        // An expression among words is a plan, until there is an answer for it to compete with.
        let is_rival =
            self.answer.is_some() && written.operands >= self.checker.puzzle.hand().len();
        let is_aside = matches!(written.said, Some(Said::DoesNotMake(_))) || written.operands <= 2;
        if written.role == Role::Mention && (is_aside || (solved.is_none() && !is_rival)) {
            return true;
        }
        let checker = self.checker;
        let whole = || checker.answer(&written.text);
        if written.role == Role::Answer && whole().is_correct() {
            self.answer = Some(Ok(line));
            return true;
        }
        // An answer may repeat the last step, but anything longer must hold over the cards alone.
        let is_last = line + 1 == self.lines.len();
        let claims_target = || {
            let result = written.text.rsplit('=').next().unwrap_or_default();
            self.checker.judge(false).value(result).as_ref() == Some(self.checker.puzzle.target())
        };
        let is_final = written.role == Role::Answer
            && (is_last || !written.text.contains('=') || claims_target());
        let may_restate = !is_final || (written.operands <= 2 && claims_target());
        let tables = match &self.visited {
            // A final answer begins no new branch.
            Some(visited) if !is_final || written.operands <= 2 => {
                visited.candidates(&reader, &self.heads, self.ancestors(self.heads[0]))
            }
            _ => self.heads.clone(),
        };
        let mut next = self.successors(line, &tables, may_restate);
        // A search that has made the target stays there while it only checks its steps.
        let is_checked = |&at: &usize| {
            self.visited.is_some() && may_restate && reader.restates(&self.nodes[at].table)
        };
        next.extend(solved.filter(is_checked));
        if !next.is_empty() {
            self.heads = next;
            if is_final {
                self.answer = whole()
                    .mistake
                    .filter(|_| self.solved().is_none())
                    .map(|it| Err(it.marking(written.span.clone())));
            }
            return true;
        }
        self.fault(line, tables.first().copied(), is_final)
    }

    /// Records what is wrong with a line that leads nowhere, on the `likeliest` table. A right answer
    /// is no fault, though it may not fit the steps before it.
    fn fault(&mut self, line: usize, likeliest: Option<usize>, is_final: bool) -> bool {
        let (reader, written) = (self.reader(line), &self.lines[line]);
        // A search cannot go on from an invalid step, so its fault is told on the table before that.
        let here = match self.head() {
            head if self.visited.is_some() && head.mistake.is_some() => head.parent,
            _ => self.heads[0],
        };
        let at = likeliest.unwrap_or(here);
        let (table, taken) = (&self.nodes[at].table, reader.take(&self.nodes[at].table));
        let (table, mistake) = match (self.checker.answer(&written.text).mistake, taken) {
            (_, Ok(next)) if let Err(mistake) = reader.check_left(&next) => (next, mistake),
            (None, _) => {
                self.answer = Some(Ok(line));
                return true;
            }
            (Some(mistake), taken) if taken.is_ok() || (is_final && written.operands > 2) => {
                (table.clone(), mistake.marking(written.span.clone()))
            }
            (Some(mistake), taken) => (reader.as_claimed(table), taken.err().unwrap_or(mistake)),
        };
        if is_final {
            self.answer = Some(Err(mistake.clone()));
        }
        self.refuse(line, at, table, mistake)
    }

    /// Where a line leads from any of these tables, if it is valid on one.
    fn successors(&mut self, line: usize, tables: &[usize], may_restate: bool) -> Vec<usize> {
        let (reader, is_straight) = (self.reader(line), self.visited.is_none());
        let (mut moved, mut stayed) = (Vec::<usize>::new(), Vec::new());
        for &at in tables {
            let table = &self.nodes[at].table;
            let next = reader.take(table).ok();
            let is_known = |next: &Table| table.has_taken(&next.taken()[table.taken().len()..]);
            if is_straight
                && may_restate
                && next.as_ref().is_none_or(is_known)
                && (reader.restates(table)
                    || next.as_ref() == Some(table) && reader.check_left(table).is_ok())
            {
                stayed.push(at);
            }
            if let Some(next) = next.filter(|next| next.taken().len() > table.taken().len())
                && reader.check_left(&next).is_ok()
                && moved.len() < MOST_READINGS
                && !moved
                    .iter()
                    .any(|&other| self.nodes[other].table.numbers() == next.numbers())
            {
                self.visited
                    .iter_mut()
                    .for_each(|visited| visited.add(&next, self.nodes.len()));
                moved.push(self.nodes.len());
                self.nodes.push(Node {
                    table: next,
                    line: Some(line),
                    parent: at,
                    mistake: None,
                });
            }
        }
        stayed.retain(|&at| {
            !moved
                .iter()
                .any(|&other| self.nodes[other].table == self.nodes[at].table)
        });
        moved.append(&mut stayed);
        moved.truncate(MOST_READINGS);
        moved
    }

    fn refuse(&mut self, line: usize, parent: usize, table: Table, mistake: Mistake) -> bool {
        self.heads = vec![self.nodes.len()];
        self.nodes.push(Node {
            table,
            line: Some(line),
            parent,
            mistake: Some(mistake),
        });
        false
    }

    /// Lets a right answer take the steps that are missing, and settles on the best reading.
    fn finish(&mut self, solver: &Solver) {
        if let (None, Some(Ok(line)), None) = (self.solved(), &self.answer, &self.head().mistake) {
            let reader = self.reader(*line);
            let taken = |&at: &usize| Some((reader.take(&self.nodes[at].table).ok()?, at));
            if let Some((table, parent)) = self.heads.iter().find_map(taken) {
                self.heads = vec![self.nodes.len()];
                self.nodes.push(Node {
                    table,
                    line: Some(self.lines.len()),
                    parent,
                    mistake: None,
                });
            }
        }
        let is_alive = |&&at: &&usize| {
            self.heads.len() > 1 && self.nodes[at].table.is_in_reach(solver) == Ok(true)
        };
        let best = self
            .solved()
            .or_else(|| self.heads.iter().find(is_alive).copied());
        self.heads = vec![best.unwrap_or(self.heads[0])];
    }

    fn verdict(&self) -> Verdict {
        let mistakes = self
            .ancestors(self.heads[0])
            .filter_map(|at| self.nodes[at].mistake.clone());
        let verdict = match (mistakes.last(), self.answer.clone()) {
            (Some(mistake), _) | (_, Some(Err(mistake))) => return Verdict::unread(mistake),
            _ if self.heads[0] == 0 => return Verdict::unread(Mistake::new(Kind::Empty)),
            _ => super::verdict(&self.head().table),
        };
        match verdict.is_correct().then(|| self.last_word()).flatten() {
            Some(mistake) => Verdict::unread(mistake),
            None => verdict,
        }
    }

    /// What is wrong with a final answer that is no formula, such as `Answer: 25` or `No solution`.
    fn last_word(&self) -> Option<Mistake> {
        let last = self.lines.last()?;
        let tail = &self.text[last.left.as_ref().unwrap_or(&last.span).end..];
        let has_formula = |text: &str| !formulas(text, 0..text.len()).is_empty();
        let tagged = Extraction::Tag
            .answer(self.text)
            .filter(|tag| !has_formula(tag));
        let has_word = |text: &str| {
            text.split(|c: char| !c.is_alphabetic())
                .any(|word| word.len() > 1)
        };
        let is_bare = |text: &str| {
            text.contains(|c: char| c.is_numeric() || "+*/×÷".contains(c)) && !has_word(text)
        };
        if [Some(tail), tagged.as_deref()]
            .into_iter()
            .flatten()
            .any(|text| Extraction::Lenient.no_solution(text).is_some())
        {
            return Some(Mistake::new(Kind::SolutionExists));
        }
        let closing = tail.split_once('\n').map_or("", |(_, rest)| rest);
        let labelled = if read::has_label(tail) { tail } else { closing };
        let said = tagged.or_else(|| {
            Extraction::Lenient
                .answer(labelled)
                .filter(|it| is_bare(it) && !has_formula(it))
        })?;
        let target = self.checker.puzzle.target().clone();
        // `K+J` is an expression, and no way to write the target.
        let value = self.checker.judge(false).value(&said);
        match value.filter(|_| said.contains(char::is_numeric)) {
            Some(value) => {
                (value != target).then(|| Mistake::new(Kind::WrongValue { value, target }))
            }
            None => self
                .checker
                .answer(&said)
                .mistake
                .map(|it| it.marking(self.text.len()..self.text.len())),
        }
    }

    fn reader(&self, line: usize) -> Reader<'a> {
        Reader {
            checker: self.checker,
            text: self.text,
            written: &self.lines[line],
        }
    }

    fn head(&self) -> &Node {
        &self.nodes[self.heads[0]]
    }

    /// The head, if there is one, at which the target is made.
    fn solved(&self) -> Option<usize> {
        let is_made = |node: &Node| {
            node.mistake.is_none() && node.table.solution().is_some_and(|pile| !pile.is_card())
        };
        self.heads
            .iter()
            .copied()
            .find(|&at| is_made(&self.nodes[at]))
    }

    /// A node, and those before it back to the cards.
    fn ancestors(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |&at| (at > 0).then(|| self.nodes[at].parent))
    }
}
