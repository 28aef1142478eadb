//! Tells a claim that there is no solution from giving up, and from talk that only mentions one.

use super::{SENTENCE_ENDS, Words, without};

const CLAIMS: &str = "no solution|no solutions|nosolution|no valid|no possible|no exact|no such|no way|no combination|no expression|no equation|is no answer|has no answer|no answer exists|no answer is possible|there is not a solution|is not any solution|is not any way|not have a solution|not have any solution|solution does not exist|impossible|not possible|unsolvable|insoluble|not solvable|unreachable|not reachable|unachievable|not achievable|cannot be solved|cannot be done|cannot be made|cannot be reached|cannot be achieved|cannot be obtained|cannot be formed|cannot make|cannot reach|无解|無解|没有解|沒有解|没有答案|不存在解|不存在这样的|不可能|算不出|凑不出|湊不出";

/// In Chinese, a claim is also one of the first words with one of the second later in its clause.
const CANNOT: &str = "无法|無法|不能|没法|没办法|没有办法|沒辦法|沒有辦法";
const MAKE: &str = "得到|算出|得出|凑出|凑成|湊出|湊成|组成|組成|达到|達到";

/// With one of these, a sentence speaks of less than the whole puzzle, or of what only might be.
const HEDGES: &str = "if|unless|whether|without|other|another|simpler|otherwise|maybe|perhaps|might|may|possibly|thought|at first|not true|only|alone|just|directly|simplify|further|seemed|looked|initially|integer|integers|whole|zero|suppose|assume|assuming|如果|假如|除非|并非|並非|不是|其他|只用|仅用|不用|直接|整数|这样算|这样不|这个算式|难道|也许|也許|或许|或許|是否|能不能|吗|嗎";

const DOUBTS: &str = "i doubt|doubt that|doubt it|doubtful|unlikely|unsure|uncertain|unclear|not sure|not certain|not clear|not know|not think|not believe|not convinced|not the case|not say|not saying|not claim|not mean|cannot say|cannot tell|cannot prove|cannot be sure|refuse to believe|who says|some say|could be wrong|be mistaken|kidding|怀疑|懷疑|不确定|不確定|不认为|不認為|不觉得|不一定|未必|不见得|不能说";

const ALTERNATIVES: &str = "or there|or there's|or it|or it's|or is|or else|or not|or maybe|or perhaps|or solvable|or possible|or a solution|solvable unsolvable|solvable and unsolvable|unsolvable solvable|要么|要麼|或者有|还是有|或有解|也可能";

/// With one of these, what follows a claim may speak of something else, such as other rules.
const CONDITIONS: &str = "if|with|using|allow|allowed|allowing|when|for|that|to";

/// How a reply may end without an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending<'a> {
    /// This sentence says that there is no solution.
    NoSolution(&'a str),
    /// The writer did not find one, and claims nothing.
    GivesUp,
}

/// Whether a text that is given as the answer says that there is no solution.
pub(crate) fn is_made_by(answer: &str) -> bool {
    is_bare(answer) || matches!(ending(answer), Some(Ending::NoSolution(_)))
}

/// Whether a text is just a word such as `No`, which is a claim only in the place of the answer.
pub(crate) fn is_bare(text: &str) -> bool {
    const DENIALS: &str = "no|none|nope|no answer|no answers|no answer found|noanswer|n a|no it cannot|no you cannot|cannot|无|無|否|不能|不行|不可以|没有|沒有|不存在|无答案|無答案";
    const LONGEST: usize = 40;
    let text = text.trim();
    text.len() <= LONGEST
        && !text.contains(['?', '？'])
        && (Words::new(text).around(DENIALS))
            .any(|(before, after)| before.trim().is_empty() && after.trim().is_empty())
}

/// A [bare](is_bare) claim that is all of a reply, or concludes it in capitals. After a question it
/// would only answer that.
pub(crate) fn bare_last_line(reply: &str) -> Option<&str> {
    let reply = reply.trim();
    let (above, line) = reply.rsplit_once('\n').unwrap_or(("", reply));
    let concludes = || line.contains("NO") && !above.trim_end().ends_with(['?', '？']);
    ((above.is_empty() || concludes()) && is_bare(line)).then(|| line.trim())
}

/// The last sentence of `text` that claims there is no solution, or else any that gives up. To take
/// a claim back is to give up.
pub(crate) fn ending(text: &str) -> Option<Ending<'_>> {
    /// A conclusion stands near the end.
    const MOST_SENTENCES: usize = 8;
    const SURRENDERS: &str = "not find|not found|cannot find|unable to|not able to|failed to find|give up|找不到|我算不出";
    let sentences = text.split_inclusive(SENTENCE_ENDS).rev();
    let mut later = Vec::new();
    let mut gives_up = false;
    for sentence in sentences
        .filter(|it| it.contains(char::is_alphabetic))
        .take(MOST_SENTENCES)
    {
        let words = Words::new(sentence);
        let is_firm = || !words.has(HEDGES) && !sentence.ends_with(['?', '？']);
        let is_none = words.0 == " none " && sentence.len() + 2 >= text.trim().len();
        if (is_none || asserts(sentence, &words)) && is_firm() {
            return Some(match later.iter().any(takes_back) {
                true => Ending::GivesUp,
                false => Ending::NoSolution(sentence.trim()),
            });
        }
        gives_up |= words.has(SURRENDERS) && is_firm();
        later.push(words);
    }
    gives_up.then_some(Ending::GivesUp)
}

/// Whether a sentence has the words of a claim, and neither denies nor doubts them.
fn asserts(sentence: &str, words: &Words) -> bool {
    // This rules out nearly every sentence.
    if claim_in(words).is_none() {
        return false;
    }
    let is_doubted = words.has(DOUBTS) && !words.has("no doubt|毫无疑问");
    let mut clauses = sentence
        .split([',', ';', ':', '，', '；', '：'])
        .map(Words::new);
    let first = clauses.find_map(|clause| {
        claim_in(&clause).map(|(before, after)| !is_negated(before) && !is_undone(after))
    });
    let is_contradicted = (words.around("but|however|yet|但").last()).is_some_and(|(_, rest)| {
        let rest = Words(rest.into());
        affirms(&rest) || rest.ends_with("is not|it's not")
    });
    first == Some(true) && !is_doubted && !is_contradicted && !words.has(ALTERNATIVES)
}

/// What stands before and after the first words of a claim.
fn claim_in(words: &Words) -> Option<(&str, &str)> {
    let last_make = words.around(MAKE).map(|(before, _)| before.len()).max();
    let in_two_parts = (words.around(CANNOT)).filter(|(before, _)| Some(before.len()) < last_make);
    (words.around(CLAIMS).chain(in_two_parts)).min_by_key(|(before, _)| before.len())
}

/// Whether the words that lead up to a claim turn it into something else: `nothing is impossible`.
fn is_negated(before: &str) -> bool {
    const LINKS: &str = "so|and|but|as|because|since|therefore|thus|hence|which means|that means|this means|所以|因此|但";
    const NEGATIONS: &str = "not|cannot|never|nothing|nobody|neither|nor|hardly|scarcely|far from|anything but|almost|nearly|false|untrue|wrong|incorrect|deny|doubt|doubts|either|could be|none of|no one|可能|几乎|没有|沒有|并不|绝非";
    // After `no`, these begin a clause of their own; another word is what `no` denies.
    const SUBJECTS: &str = "matter|doubt|it|it's|there|there's|this|that|that's|the|these|i|you|we";
    let all = Words(before.into());
    let last_link = all
        .around(LINKS)
        .map(|(_, rest)| rest)
        .min_by_key(|rest| rest.len());
    let clause = Words(last_link.unwrap_or(before).replace(" no doubt ", " "));
    let denies =
        |(_, rest): (&str, &str)| !rest.trim().is_empty() && without(rest, SUBJECTS).is_none();
    clause.has(NEGATIONS) || clause.ends_with("or|或|或者|我") || clause.around("no").any(denies)
}

/// Whether the words that follow a claim turn it into something else: `impossible to say`.
fn is_undone(after: &str) -> bool {
    const TURNS: &str = "or|to say|to tell|to know|of knowing|to be sure|to fail|to lose|to rule out|not to|is not|is wrong|is false|is incorrect|is untrue|is nothing|is needed|释|釋|是错|是不对|无解|没有解|不";
    let is_claim = |what: &str| claim_in(&Words(what.into())).is_some();
    without(after, TURNS).is_some() || without(after, "that|it|this|there").is_some_and(is_claim)
}

/// Whether a sentence after a claim doubts it, or says the opposite.
fn takes_back(words: &Words) -> bool {
    without(&words.0, "or|或者").is_some()
        || words.ends_with("maybe not|perhaps not|is false|is not true")
        || (words.has(DOUBTS) && !words.has(CONDITIONS))
        || affirms(words)
}

/// Whether some words say that this very puzzle has a solution.
fn affirms(words: &Words) -> bool {
    const SOLVABLE: &str = "is solvable|it's solvable|is a solution|has a solution|a solution exists|it can be done|it is possible|it's possible|其实有解|是有解的";
    words.has(SOLVABLE) && !words.has("not|no|none|nor|neither") && !words.has(CONDITIONS)
}
