//! Every spelling that is read.

use logos::Logos;

use crate::{Op, Operation, Relation};

/// A piece of text by its look alone. The lexer gives numbers their values and settles what
/// depends on context.
#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(subpattern digit = "[0-9０-９]")]
#[logos(subpattern point = "[.．]")]
#[logos(subpattern slash = "[/／⁄∕⧸]")]
#[logos(subpattern superscript = "[⁰¹²³⁴-⁹]")]
#[logos(subpattern glyph = "[¼-¾⅐-⅞↉]|(?&superscript)+(?&slash)[₀-₉]+")]
#[logos(subpattern gap = r"[ \t\u{a0}\u{2000}-\u{200a}\u{202f}\u{3000}]")]
#[logos(subpattern part = r" *([0-9]|\{ *[0-9]+ *\})")]
// White space, the invisible characters that come along with pasted text, and LaTeX's layout.
#[logos(skip r"[\s\u{200b}-\u{200f}\u{2060}\u{fe0e}\u{fe0f}\u{feff}]")]
#[logos(skip r"\\([,;:!>]|q?quad|(en|thin|med|thick)space|(display|text)style|left|right|[bB]igg?[lr]?)")]
pub(super) enum Symbol {
    /// Short enough to need no checks; a longer one is a `Number`.
    #[regex("[0-9]{1,3}", priority = 9)]
    Integer,
    /// Takes in more than is valid, so that `1.2.3` is one bad number and not two good ones.
    #[regex("((?&digit)|(?&point)|…)((?&digit)|(?&point)|[|｜&＆#＃…])*")]
    #[regex("(?&digit)*(?&glyph)")]
    Number,
    #[regex("(?&digit)*(?&point)(?&digit)*[(（](?&digit)+[)）]")]
    Repeating,
    #[regex("(?&digit)+((?&gap)+|(?&gap)*又(?&gap)*)((?&digit)+(?&slash)(?&digit)+|(?&glyph))")]
    Mixed,
    /// U+2044 makes one fraction of the digits on its two sides.
    #[regex("(?&digit)+⁄(?&digit)+")]
    Fraction,
    #[regex(r"[0-9]+( |\\[ ,;:!])*\\[dtc]?frac(?&part)(?&part)")]
    LatexMixed,
    #[regex(r"[0-9]*\.[0-9]*\\(overline|bar)(?&part)")]
    LatexRepeating,
    #[regex(r"\\[lc]?dots")]
    Dots,
    #[regex("[a-wyzA-WYZａ-ｗｙｚＡ-ＷＹＺ]+")]
    Word,

    #[regex("[+＋➕﹢]|加上?", |_| Op::Add)]
    // A Chinese keyboard types its dash as two.
    #[regex("[-－−‐‑‒–﹣➖]|——?|[减減][去掉]?", |_| Op::Sub)]
    #[regex(r"[*＊×xXｘＸ·•⋅∙・･∗✕✖⨉⨯]|\\(times|cdot|ast|\*)|乘[以上]?", |_| Op::Mul)]
    #[regex(r"(?&slash)|[÷➗]|\\div|除以", |_| Op::Div)]
    #[token("～", |_| Op::RevSub)]
    #[regex(r"[\\＼]", |_| Op::RevDiv)]
    Op(Op),
    /// A reversed operator that LaTeX would take for a space.
    #[token("~", |_| Op::RevSub)]
    #[token(r"\ ", |_| Op::RevDiv)]
    OpOrSpace(Op),
    /// A minus that is only ever a sign.
    #[regex("[负負]")]
    Negative,
    /// Schools read `2除8` as 8 ÷ 2, and many people as 2 ÷ 8.
    #[token("除")]
    GoesInto,

    #[regex("[(（]", |_| Bracket::Round)]
    #[regex(r"[\[［【〔]|\\lbrack", |_| Bracket::Square)]
    #[regex(r"[{｛]|\\boxed *\{", |_| Bracket::Curly)]
    #[regex(r"\\(\{|lbrace)", |_| Bracket::LatexCurly)]
    Open(Bracket),
    #[regex("[)）]", |_| Bracket::Round)]
    #[regex(r"[\]］】〕]|\\rbrack", |_| Bracket::Square)]
    #[regex("[}｝]", |_| Bracket::Curly)]
    #[regex(r"\\(\}|rbrace)", |_| Bracket::LatexCurly)]
    Close(Bracket),
    #[regex(r"\\[dtc]?frac")]
    Frac,

    #[regex("[=＝]|==|等[于於]", |_| Relation::Equal)]
    #[regex(r"≠|!=|\\neq?|不等[于於]", |_| Relation::NotEqual)]
    #[regex(r"[<＜]|\\lt|小[于於]", |_| Relation::Less)]
    #[regex(r"[≤⩽]|<=|\\leq?|小[于於]等[于於]", |_| Relation::LessOrEqual)]
    #[regex(r"[>＞]|\\gt|大[于於]", |_| Relation::Greater)]
    #[regex(r"[≥⩾]|>=|\\geq?|大[于於]等[于於]", |_| Relation::GreaterOrEqual)]
    Relation(Relation),

    #[regex(r"[\^＾]|[*＊][*＊]|⁻?(?&superscript)+", |_| Operation::Power)]
    #[regex(r"[√∛∜]|\\?sqrt", |_| Operation::Root, priority = 9)]
    #[regex("[!！]", |_| Operation::Factorial)]
    #[token("‼", |_| Operation::DoubleFactorial)]
    #[regex("[/／][/／]", |_| Operation::FloorDivision)]
    #[regex(r"[%％]|\\%|(\\b?)?mod", |_| Operation::Remainder, priority = 9)]
    /// Only the extended grammar reads the first four.
    Unsupported(Operation),
    #[regex(r"\\[a-zA-Z]+", priority = 1)]
    UnknownCommand,
}

/// The operator that is the whole of `text`.
pub(crate) fn operator(text: &str) -> Option<Op> {
    let mut symbols = Symbol::lexer(text);
    match (symbols.next()?, symbols.next()) {
        (Ok(Symbol::Op(op) | Symbol::OpOrSpace(op)), None) => Some(op),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
    /// `\{` and `\}` pair only with each other, or `4\{1+2}` would silently lose its operator.
    LatexCurly,
}

impl Bracket {
    pub(super) fn closer(self) -> &'static str {
        match self {
            Self::Round => ")",
            Self::Square => "]",
            Self::Curly => "}",
            Self::LatexCurly => r"\}",
        }
    }

    pub(super) fn opener(self) -> &'static str {
        match self {
            Self::Round => "(",
            Self::Square => "[",
            Self::Curly => "{",
            Self::LatexCurly => r"\{",
        }
    }

    /// The plain opening and closing characters, for a message.
    pub(super) fn characters(self) -> (char, char) {
        match self {
            Self::Round => ('(', ')'),
            Self::Square => ('[', ']'),
            Self::Curly | Self::LatexCurly => ('{', '}'),
        }
    }
}
