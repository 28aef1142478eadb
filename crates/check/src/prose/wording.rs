//! What the words around a formula say about it, in English and Chinese.

pub(crate) mod claim;

/// How many bytes on either side of a formula can speak of it.
const REACH: usize = 96;

const SENTENCE_ENDS: [char; 7] = ['.', '!', '?', '\n', '。', '！', '？'];

/// A text in lower case, with one space before and after each word and no other marks.
struct Words(String);

impl Words {
    fn new(text: &str) -> Self {
        let mut words = String::with_capacity(text.len() + 2);
        words.push(' ');
        let is_gap = |c: char| !c.is_alphanumeric() && !matches!(c, '\'' | '’');
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            match word.strip_suffix("n't").or(word.strip_suffix("n’t")) {
                Some("ca" | "Ca") => words.push_str("cannot"),
                Some(verb) => words.extend([verb, " not"]),
                None if word == "not" && words.ends_with(" can ") => {
                    words.pop();
                    words.push_str(word);
                }
                None => words.push_str(word.trim_matches('\'')),
            }
            words.push(' ');
        }
        words.make_ascii_lowercase();
        Self(words)
    }

    /// What stands before and after each of these phrases, which have `|` between them.
    fn around<'a>(&'a self, phrases: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        // `contains` rules out nearly every phrase, and needs no setting up.
        let present = phrases
            .split('|')
            .filter(|phrase| phrase.len() <= self.0.len() && self.0.contains(phrase));
        present.flat_map(move |phrase| {
            // Chinese has no spaces between its words.
            let is_whole = move |&(at, _): &(usize, &str)| {
                !phrase.is_ascii()
                    || (self.0[..at].ends_with(' ') && self.0[at + phrase.len()..].starts_with(' '))
            };
            let places = self.0.match_indices(phrase).filter(is_whole);
            places.map(move |(at, _)| (&self.0[..at], &self.0[at + phrase.len()..]))
        })
    }

    fn has(&self, phrases: &str) -> bool {
        self.around(phrases).next().is_some()
    }

    fn ends_with(&self, phrases: &str) -> bool {
        self.around(phrases).any(|(_, rest)| rest.trim().is_empty())
    }
}

/// `words` without the first of these phrases that it begins with.
fn without<'a>(words: &'a str, phrases: &str) -> Option<&'a str> {
    phrases.split('|').find_map(|phrase| {
        let rest = words.trim_start().strip_prefix(phrase)?;
        (rest.starts_with(' ') || !phrase.is_ascii()).then_some(rest)
    })
}

/// The end of the sentence that leads up to a formula, which may stand on a line of its own.
fn lead(before: &str) -> &str {
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
    near.trim_end().rsplit(SENTENCE_ENDS).next().unwrap_or("")
}

/// Whether a formula is named only to be ruled out: `not 3*7`, `3*7 does not work`, `3*7 (too low)`.
pub(crate) fn rules_out(before: &str, after: &str) -> bool {
    const LINKS: &str =
        "but|which|that|this|it|still|also|is|s|was|does|did|would|will|wo|however|way|that's|it's";
    const FAULTS: &str = "wrong|incorrect|invalid|fails|nope|too high|too low|too big|too small|too large|too much|不对|不行|错误|不等于|不正确|不成立";
    const MERITS: &str = "valid|correct|right|work|possible|allowed|equal|enough|quite|it|a valid|a solution|the answer|the solution|the target|give|make|yield";
    let after = &after[..after.floor_char_boundary(REACH)];
    let next = after.trim_start_matches(|c: char| c.is_whitespace() || "$*`.,()".contains(c));
    if ["≠", "!=", r"\ne ", r"\neq", "❌", "✗", "No.", "no."]
        .iter()
        .any(|mark| next.starts_with(mark))
    {
        return true;
    }
    // Words after another number speak of that one.
    let (near, rest) = after.split_at(
        after
            .find(|c: char| c.is_ascii_digit())
            .unwrap_or(after.len()),
    );
    let lead = lead(before);
    if !near.contains(char::is_alphabetic) && !lead.contains(char::is_alphabetic) {
        return false;
    }
    let words = Words::new(near);
    let mut verdict = &words.0[..];
    while let Some(rest) = without(verdict, LINKS) {
        verdict = rest;
    }
    let is_denied = without(verdict, "not").is_some_and(|what| {
        // In `makes 24, not 22` the formula stands, and in `is not 24` it falls.
        let has_verb = verdict.len() < words.0.len() && !near.contains(", not");
        without(what, MERITS).is_some() || (what.trim().is_empty() && has_verb && !rest.is_empty())
    });
    let lead = Words::new(lead);
    is_denied
        || without(verdict, FAULTS).is_some()
        || (lead.ends_with("not|cannot be|not be|not use|instead of|rather than|unlike|不是")
            && !lead.has("why not"))
}

/// Whether a formula is put forward as the answer, and so is no mere step of the one before.
pub(crate) fn announces(before: &str) -> bool {
    let lead = Words::new(lead(before));
    let is_offer = lead.ends_with("final|answer|solution|expression|answer is|solution is|expression is|answer would be|go with|simply|just|or")
        || lead.has("rather|instead|actually|correction|i mean|应该是|改为");
    is_offer && !lead.has("check|checking|verify|verifying|because|since")
}

/// Whether the words right after a formula object to it, as in `4*6*1 = 24, but 1 was not dealt`.
pub(crate) fn objects(after: &str) -> bool {
    let near = Words::new(&after[..after.floor_char_boundary(REACH)]);
    without(&near.0, "but|however|但").is_some()
}

/// Whether a formula is said to be the one before in another form.
pub(crate) fn restates(before: &str) -> bool {
    Words::new(lead(before))
        .ends_with("equals|equal to|simplifies to|becomes|gives|gives us|which is|that is|i e|等于")
}

/// Whether the writer has second thoughts in this text.
pub(crate) fn retracts(text: &str) -> bool {
    Words::new(text).has("wait|actually|rather|instead|correction|corrected|oops|sorry|mistake|wrong|incorrect|try again|no it|no the|second thought|second thoughts|scratch that|not work|等等|不对|更正")
}

/// Whether a text sets out to check an answer, and finds no fault with it.
pub(crate) fn checks(text: &str) -> bool {
    let words = Words::new(text);
    words.has(
        "check|checking|verify|verifying|verification|confirm|be sure|make sure|验证|验算|检查",
    ) && !words.has("wrong|incorrect|mistake|instead|rather|not|不对")
}

/// Whether a formula only illustrates something, such as why there is no solution.
pub(crate) fn illustrates(before: &str) -> bool {
    Words::new(lead(before)).has("closest|nearest|largest|biggest|highest|maximum|best|at most|even|example|instance|because|since|最大|最接近|例如")
}
