//! Tells the pieces of a line apart: arithmetic, markup and prose share most of their characters.

use std::ops::Range;

use logos::Logos;

/// The last four kinds depend on their neighbours, and [`read`] turns them into the others.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(subpattern digits = "[0-9０-９¼-¾⅐-⅞]+")]
#[logos(subpattern size = r"\\(left|right|[bB]igg?[lr]?) *")]
#[logos(skip r"[\s\u{200b}-\u{200f}\u{2060}\u{fe0f}\u{feff}]+|\\([,;:! ]|displaystyle)")]
pub(super) enum Kind {
    #[regex(r"(?&digits)([.,:|&#_．](?&digits))*|(?&digits)?\.(?&digits)(\.\.\.|…)?")]
    #[regex(r"(?&digits)?\.(?&digits)?(\([0-9]+\)|\\(overline|bar)\{[0-9]+\})")]
    Number,
    /// A word in the place of a number.
    Name,
    #[regex(r"[a-zA-Z]+('[a-z]+)?|等[于於]", priority = 1)]
    Word,
    #[regex(r"[+/^~%＋／＊×÷·⋅∗∙✕✖⨉⨯➕➖➗⁄∕＾％xX]|\\[*%]", priority = 3)]
    #[regex(r"[⁰¹²³⁴-⁹]+|\\(times|cdot|div|ast|b?mod)")]
    #[regex("plus|minus|times|over|(divided|multiplied) by|mod(ulo)?|squared|cubed|factorial")]
    #[regex("to the power( of)?|加上|[减減][去掉]|乘[以上]|除以|的平方|的[阶階]乘")]
    Operator,
    /// What stands before its operands, as `\frac` does.
    #[regex(r"\\[a-zA-Z]+", priority = 1)]
    #[regex("[√∛]|sqrt|(square )?root of")]
    Function,
    #[regex("[!！‼]")]
    Bang,
    #[regex(r"&?==?|[＝≈]|\\approx")]
    Equals,
    #[regex(
        r"(?&size)?([(\[{（【]|\\\{)|\\(boxed|fbox|text(bf|tt)?|math(bf|rm|tt)|boldsymbol) *\{"
    )]
    Open,
    #[regex(r"(?&size)?([)\]}）】]|\\\})")]
    Close,
    /// Markup that may stand around a formula, or around one side of it.
    #[regex(r#"[$`"'“”‘’「」_]+|\\[()\[\]]|\\q?quad"#)]
    Delimiter,
    // An arrow of any length would be sought anew from each dash of a rule.
    #[regex(r"[.,;?，。；：？、|…→⇒⟹✓✔✅❌✗≠]|[-=]{1,12}>|!=|\\\\")]
    #[regex(r"\\(neq?|to|[rR]ightarrow|implies|therefore|checkmark|begin|end)")]
    #[regex(r"</?[a-zA-Z_]+>|<[|｜][^<> ]+>|\[/[a-zA-Z]+\]|\[(answer|ANSWER)\]|print|eval")]
    Stop,
    #[regex(r"\*+")]
    Stars,
    #[regex("[-－−‐‑‒–—]")]
    Dash,
    #[token(":")]
    Colon,
    #[regex("[<>][<>=]?")]
    Unknown,
}

impl Kind {
    pub(super) fn is_operand(self) -> bool {
        matches!(self, Self::Number | Self::Name)
    }

    pub(super) fn begins_operand(self) -> bool {
        self.is_operand() || matches!(self, Self::Open | Self::Function)
    }

    pub(super) fn ends_operand(self) -> bool {
        self.is_operand() || matches!(self, Self::Close | Self::Bang)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
    /// Whether white space comes before it.
    pub(super) is_spaced: bool,
}

/// What stands beyond each end of a line.
const EDGE: Token = Token {
    kind: Kind::Stop,
    span: 0..0,
    is_spaced: true,
};

pub(super) fn read(text: &str, line: Range<usize>) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::with_capacity(line.len().min(40));
    for (kind, span) in Kind::lexer(&text[line.clone()]).spanned() {
        let span = line.start + span.start..line.start + span.end;
        let is_word = || text[span.clone()].starts_with(char::is_alphabetic);
        tokens.push(Token {
            kind: kind.unwrap_or_else(|()| if is_word() { Kind::Word } else { Kind::Unknown }),
            is_spaced: tokens.last().is_none_or(|last| last.span.end < span.start),
            span,
        });
    }
    settle(&mut tokens, symbol);
    settle_emphasis(&mut tokens);
    settle(&mut tokens, |around| word(text, around));
    settle(&mut tokens, dash);
    settle_remarks(text, &mut tokens);
    tokens
}

/// Gives each token the kind that `rule` finds from it and its two neighbours, if any.
fn settle(tokens: &mut [Token], rule: impl Fn([&Token; 3]) -> Option<Kind>) {
    for at in 0..tokens.len() {
        let before = tokens[..at].last().unwrap_or(&EDGE);
        if let Some(kind) = rule([before, &tokens[at], tokens.get(at + 1).unwrap_or(&EDGE)]) {
            tokens[at].kind = kind;
        }
    }
}

/// A symbol between two operands is an operator, whether or not the game has it.
fn symbol([before, token, after]: [&Token; 3]) -> Option<Kind> {
    let is_between = before.kind.ends_operand() && after.kind.begins_operand();
    match token.kind {
        Kind::Colon if is_between && token.is_spaced => Some(Kind::Operator),
        Kind::Unknown if is_between || before.kind == Kind::Operator => Some(Kind::Operator),
        Kind::Colon | Kind::Unknown => Some(Kind::Stop),
        Kind::Stars => {
            // Emphasis touches the text on one side only.
            let is_even = token.is_spaced == after.is_spaced;
            let has_room = [before, after]
                .iter()
                .all(|it| !matches!(it.kind, Kind::Stop | Kind::Colon | Kind::Equals));
            let is_infix = (is_even && has_room) || (is_between && token.span.len() == 1);
            is_infix.then_some(Kind::Operator)
        }
        _ => None,
    }
}

/// The other stars are emphasis if they come in pairs.
fn settle_emphasis(tokens: &mut [Token]) {
    let mut open: [Option<usize>; 3] = [None; 3];
    for at in 0..tokens.len() {
        if tokens[at].kind == Kind::Stars {
            let partner = &mut open[tokens[at].span.len().min(3) - 1];
            tokens[at].kind = Kind::Operator;
            match partner.take() {
                Some(first) => {
                    (tokens[first].kind, tokens[at].kind) = (Kind::Delimiter, Kind::Delimiter);
                }
                None => *partner = Some(at),
            }
        }
    }
}

/// A word is part of a formula in `four * 6`, `K - 1`, `2y`, `abs(3)` and `7减1`.
fn word(text: &str, [before, token, after]: [&Token; 3]) -> Option<Kind> {
    const NUMBERS: [&str; 14] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve", "pi",
    ];
    let word = (token.kind == Kind::Word).then(|| &text[token.span.clone()])?;
    if !word.is_ascii() {
        if matches!(word, "等于" | "等於") {
            let is_between = before.kind.ends_operand() && after.kind.begins_operand();
            return is_between.then_some(Kind::Equals);
        }
        // These are also parts of everyday words, such as 增加 and 除非.
        let is_sign = |it: &Token| matches!(&text[it.span.clone()], "负" | "負");
        let is_infix = matches!(word, "加" | "减" | "減" | "乘" | "除" | "又");
        let may_lead = is_sign(token) || (is_infix && before.kind.ends_operand());
        let leads = may_lead && (after.kind.begins_operand() || is_sign(after));
        return leads.then_some(Kind::Operator);
    }
    let is_beside = |kind| before.kind == kind || after.kind == kind;
    let is_number = || word.len() == 1 || NUMBERS.contains(&word);
    let touches = (!token.is_spaced
        && (before.kind == Kind::Number || (before.kind == Kind::Close && is_number())))
        || (!after.is_spaced && (after.kind == Kind::Number || &text[after.span.clone()] == "("));
    // After a word, `x` and `times` are likelier to be words.
    let is_infix = |it: &Token| {
        it.kind == Kind::Operator && !text[it.span.clone()].starts_with(char::is_alphabetic)
    };
    let is_name = touches
        || before.kind == Kind::Operator
        || is_infix(after)
        || ((is_beside(Kind::Dash) || is_beside(Kind::Operator)) && is_number());
    is_name.then_some(Kind::Name)
}

/// A dash beside a word is punctuation, unless it is the sign of what follows.
fn dash([before, token, after]: [&Token; 3]) -> Option<Kind> {
    let is_punctuation = after.kind == Kind::Word
        || (matches!(before.kind, Kind::Word | Kind::Bang)
            && (after.is_spaced || !token.is_spaced));
    (token.kind == Kind::Dash).then_some(if is_punctuation {
        Kind::Stop
    } else {
        Kind::Operator
    })
}

/// Brackets around words, as in `(too high)`, hold a remark, unless an operator takes them.
fn settle_remarks(text: &str, tokens: &mut [Token]) {
    let mut open = Vec::new();
    for at in 0..tokens.len() {
        let follows_open = open.last().is_some_and(|&open| open + 1 == at);
        match tokens[at].kind {
            Kind::Open => open.push(at),
            Kind::Word | Kind::Equals if tokens[at].kind == Kind::Word || follows_open => {
                let Some(&first) = open.last() else { continue };
                let is_operand = tokens[..first].last().is_some_and(|before| {
                    let is_factor =
                        !tokens[first].is_spaced && &text[tokens[first].span.clone()] == "(";
                    before.kind == Kind::Operator || (before.kind.ends_operand() && is_factor)
                });
                if !is_operand {
                    tokens[first].kind = Kind::Stop;
                }
            }
            Kind::Close => {
                let is_remark = open
                    .pop()
                    .is_some_and(|first| tokens[first].kind == Kind::Stop);
                if is_remark
                    && tokens
                        .get(at + 1)
                        .is_none_or(|next| next.kind != Kind::Operator)
                {
                    tokens[at].kind = Kind::Stop;
                }
            }
            _ => {}
        }
    }
    // One that is never closed may as well be the formula's own.
    for at in open {
        if tokens
            .get(at + 1)
            .is_some_and(|next| next.kind.begins_operand())
        {
            tokens[at].kind = Kind::Open;
        }
    }
}
