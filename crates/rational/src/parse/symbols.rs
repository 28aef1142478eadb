//! The characters that numbers are written with, beyond ASCII.

/// Gives the value of a digit of one kind.
pub(super) type Digit = fn(char) -> Option<u8>;

/// The ASCII character that `symbol` stands for, or else `symbol`.
pub(super) fn plain(symbol: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - FULL_WIDTH_OFFSET).unwrap_or(symbol),
        '−' | '‐' | '‑' | '‒' | '–' | '—' | '﹣' | '➖' => '-',
        '⁄' | '∕' | '⧸' => '/',
        _ => symbol,
    }
}

pub(super) fn digit(symbol: char) -> Option<u8> {
    plain(symbol).to_digit(10).map(|value| value as u8)
}

pub(super) fn superscript(symbol: char) -> Option<u8> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹"
        .chars()
        .zip(0..)
        .find_map(|(digit, value)| (digit == symbol).then_some(value))
}

pub(super) fn subscript(symbol: char) -> Option<u8> {
    ('₀'..='₉')
        .zip(0..)
        .find_map(|(digit, value)| (digit == symbol).then_some(value))
}

/// The parts of a one-character fraction, in lowest terms.
pub(super) fn fraction(symbol: char) -> Option<(i64, i64)> {
    Some(match symbol {
        '↉' => (0, 1),
        '½' => (1, 2),
        '⅓' => (1, 3),
        '⅔' => (2, 3),
        '¼' => (1, 4),
        '¾' => (3, 4),
        '⅕' => (1, 5),
        '⅖' => (2, 5),
        '⅗' => (3, 5),
        '⅘' => (4, 5),
        '⅙' => (1, 6),
        '⅚' => (5, 6),
        '⅐' => (1, 7),
        '⅛' => (1, 8),
        '⅜' => (3, 8),
        '⅝' => (5, 8),
        '⅞' => (7, 8),
        '⅑' => (1, 9),
        '⅒' => (1, 10),
        _ => return None,
    })
}
