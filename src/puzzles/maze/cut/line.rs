//! What every layout asks of a line.

use crate::puzzles::maze::symbols::is_marker;

/// A line's number and text.
pub type Line<'a> = (usize, &'a str);

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];

/// Whether `line` is empty, an empty row of a spreadsheet, or a fence around code.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|symbol| symbol.is_whitespace() || ",;\"`".contains(symbol))
}

#[inline]
pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '|' | '"' | '\'' | '`' | '[' | ']' | '{' | '}' | '(' | ')')
        || symbol.is_whitespace()
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}

pub fn is_numbers(line: &str) -> bool {
    line.contains(|symbol: char| symbol.is_ascii_digit())
        && line.chars().all(|symbol| symbol.is_ascii_digit() || is_separator(symbol))
}

pub fn has_only_markers(line: &str) -> bool {
    line.chars().all(|symbol| is_marker(symbol) || is_separator(symbol))
}

/// The cells of a row of a table: its words, or the characters of its only word.
pub fn count_cells(line: &str) -> usize {
    match words(line).count() {
        1 => line.trim_matches(is_separator).chars().count(),
        count => count,
    }
}

/// The symbol that `word` is: its only character, or the digit of a number such as `1.0`.
#[inline]
pub fn symbol_of(word: &str) -> Option<char> {
    let mut symbols = word.chars();
    let first = symbols.next()?;
    if symbols.as_str().is_empty() {
        return Some(first);
    }
    let is_decimal =
        word.contains(['.', '+']) && word.parse().ok() == first.to_digit(10).map(f64::from);
    (is_decimal && first.is_ascii_digit()).then_some(first)
}

/// Whether `line` is such as `maze = [`, whose bracket belongs to the rows below.
pub fn opens_array(line: &str) -> bool {
    line.contains('=') && line.trim_end().ends_with(OPENERS)
}
