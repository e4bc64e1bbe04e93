//! What a line looks like, whatever its symbols mean.

/// A line's number and text.
pub type Line<'a> = (usize, &'a str);

/// Letters that often stand once in a row, and so do not make it a word.
pub const MARKS: &str = "SsEeAaBbG";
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

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// The cells of a row of digits: its words, or the characters of its only word.
pub fn count_cells(line: &str) -> usize {
    match words(line).count() {
        1 => line.trim_matches(is_separator).chars().count(),
        count => count,
    }
}

/// The few whole numbers that are all of `line`, as in `3 4`, `3x4` or `3 4 0 0 2 3`.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    const MOST: usize = 6;
    let is_size = line.matches(['x', 'X', '×']).count() == 1
        && line.trim().ends_with(|it: char| it.is_ascii_digit())
        && !line.trim().starts_with(['x', 'X']);
    let parts = line.split(|symbol| is_separator(symbol) || (is_size && "xX×".contains(symbol)));
    // `0110` is a row.
    let parse =
        |it: &str| if it != "0" && it.starts_with(['0', '+']) { None } else { it.parse().ok() };
    let parts = parts.filter(|part| !part.is_empty()).take(MOST + 1);
    let numbers: Vec<usize> = parts.map(parse).collect::<Option<_>>()?;
    (1..=if is_size { 2 } else { MOST }).contains(&numbers.len()).then_some(numbers)
}

/// Whether `line` has words, and is not a row of digits with a slip in it. A word has letters side by
/// side, and outnumbers the `#` around it.
pub fn has_words(line: &str) -> bool {
    let letters = || line.chars().filter(|symbol| symbol.is_alphabetic());
    let mut inner = letters().filter(|letter| !MARKS.contains(*letter));
    let has_different_letters = inner.next().is_some_and(|first| inner.any(|other| other != first));
    let mut words = line.split(|symbol: char| !symbol.is_alphabetic());
    let is_prose = has_different_letters
        && words.any(|word| word.chars().nth(1).is_some())
        && line.matches('#').count() < letters().count();
    line.starts_with("sep=") || line.contains(" = ") || (is_prose && !has_digit_cells(line))
}

/// Whether `line` has several 0s and 1s that stand alone, or is one word and half made of them.
fn has_digit_cells(line: &str) -> bool {
    let parts = line.trim().split([',', ';', ' ', '\t']).map(|part| part.trim_matches('"'));
    let digits = parts.clone().filter(|part| matches!(*part, "0" | "1")).count();
    match &parts.collect::<Vec<_>>()[..] {
        [word] => 2 * word.matches(['0', '1']).count() >= word.len(),
        parts => !line.contains([':', '=']) && 2 * digits >= parts.len().max(3),
    }
}
