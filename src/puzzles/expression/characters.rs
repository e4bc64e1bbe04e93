//! The other ways to write a character of an expression.

/// The ASCII character that a full-width one stands for.
pub(super) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// The same for a typographic character too.
#[inline]
pub(super) fn plain(character: char) -> char {
    match narrow(character) {
        '×' | '∗' | '·' | '⋅' | '∙' | '•' => '*',
        '÷' | ':' | '∶' => '/',
        '−' | '–' | '—' => '-',
        '$' | '↑' => '^',
        '\'' | '‘' | '’' | '“' | '”' => '"',
        other => other,
    }
}

/// The ordinary character that a raised one, such as the 2 of `3²`, stands for.
pub(super) fn lowered(character: char) -> Option<char> {
    let mut pairs = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ".chars().zip("0123456789-n".chars());
    if character.is_ascii() { None } else { Some(pairs.find(|pair| pair.0 == character)?.1) }
}
