//! What counts as a space.

/// Text that is copied from a web page may have spaces of no width.
pub fn is_invisible(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}
