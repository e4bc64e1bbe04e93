//! What each line of a text is. One *typical* row shows how the rows are written.

use super::options::Options;
use super::sheet::{Split, decimal, unquoted};

/// A line with more bytes than this is no title.
const LONGEST_TEXT: usize = 2000;
/// How many lines the typical row is chosen from.
const SAMPLE_LINES: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Row,
    Blank,
    Comment,
    /// A size or the ends.
    Numbers,
    Text,
}

pub struct Layout<'a> {
    options: &'a Options,
    typical: &'a str,
    width: usize,
    pub split: Split,
    /// Only then may rows be short or blank.
    pub blanks_are_ground: bool,
    /// Whether the cells are digits, so that a line of dashes is no row.
    is_digits: bool,
}

impl<'a> Layout<'a> {
    pub fn new(lines: impl Iterator<Item = &'a str>, options: &'a Options) -> Option<Self> {
        let may_be_rows = lines.filter(|line| !is_blank(line) && !is_text(line, options));
        let mut sample: Vec<&str> = may_be_rows.take(SAMPLE_LINES).collect();
        let is_digits = sample.iter().any(|line| line.contains(['0', '1']))
            && sample.iter().all(|line| is_a_rule(line) || is_of_a_digit_grid(line));
        sample.retain(|line| !(is_digits && is_a_rule(line)));
        let typical = typical_row(&sample, options)?;
        sample.retain(|line| !is_numbers(line) || line.len() == typical.len());
        let blanks_are_ground = !has_ground(&sample, options);
        let split = match Split::at_separator(string_in(typical).unwrap_or(typical)) {
            Some(split) => split,
            None if !blanks_are_ground && has_spaced_cells(typical) => Split::Spaces,
            None => Split::Nothing,
        };
        let width = split.count(typical);
        Some(Self { options, typical, width, split, blanks_are_ground, is_digits })
    }

    /// What the line `written` is. `code` is the same without its comments.
    pub fn kind(&self, written: &str, code: &str) -> LineKind {
        if code.is_empty() {
            if written.is_empty() { LineKind::Blank } else { LineKind::Comment }
        } else if is_blank(code) {
            if self.blanks_are_ground { LineKind::Row } else { LineKind::Blank }
        } else if self.is_digits && is_a_rule(code) {
            LineKind::Text
        } else if code.len() > LONGEST_TEXT || self.is_plainly_a_row(code) {
            LineKind::Row
        } else if is_text(code, self.options) {
            // Words are a row if they fit and have a known cell: `#key` beside `S.#.`, but not `Done`.
            let is_shared =
                |c: char| !c.is_alphabetic() && !is_separator(c) && self.typical.contains(c);
            let has_a_cell = code.contains(|c| is_shared(c) || c == 'S' || c == 'E');
            let is_a_row = has_a_cell && self.split.count(code) == self.width;
            if is_a_row { LineKind::Row } else { LineKind::Text }
        } else if is_numbers(code) && !self.is_a_row_of_numbers(code) {
            LineKind::Numbers
        } else {
            LineKind::Row
        }
    }

    fn is_a_row_of_numbers(&self, code: &str) -> bool {
        // Between separators, an empty cell is a cell.
        let is_sparse = self.is_digits && self.blanks_are_ground && self.split != Split::Nothing;
        let is_packed = !self.blanks_are_ground && !self.typical.trim().contains(is_separator);
        let is_spaced = code.trim().contains(is_separator);
        let fits = self.split.count(code) == self.width && !(is_packed && is_spaced);
        let has_digits = self.typical.contains(|c: char| c.is_ascii_digit());
        (has_digits && (fits || !may_be_size_or_ends(code, self.width)))
            || (is_sparse && !has_large_numbers(code))
    }

    /// Most rows differ from the typical one only in where their walls are. That is quick to see.
    fn is_plainly_a_row(&self, line: &str) -> bool {
        let is_alike =
            |pair| matches!(pair, (b'0' | b'1', b'0' | b'1') | (b'#' | b'.', b'#' | b'.'));
        let mut pairs = line.bytes().zip(self.typical.bytes());
        line.len() == self.typical.len()
            && pairs.all(|(it, other)| it == other || is_alike((it, other)))
    }

    /// Whether it has one character for each cell, and spaces for ground.
    pub fn is_drawn(&self) -> bool {
        self.blanks_are_ground && self.split == Split::Nothing
    }

    /// The part of a row's line that holds its cells.
    pub fn cells<'l>(&self, line: &'l str) -> &'l str {
        match string_in(line) {
            Some(string) => string,
            None if self.blanks_are_ground => line,
            None => line.trim_matches(is_separator),
        }
    }
}

/// Lines of numbers beside the maze are few and short, or are not like its rows.
fn typical_row<'a>(sample: &[&'a str], options: &Options) -> Option<&'a str> {
    let bytes_like =
        |line: &str| sample.iter().filter(|it| it.len() == line.len()).count() * line.len();
    let is_unusual =
        |line: &str| has_large_numbers(line) && !line.contains(|c| options.walls.contains(c));
    let likeness = |line: &&str| (!is_numbers(line), !is_unusual(line), bytes_like(line));
    sample.iter().copied().max_by_key(likeness)
}

/// Whether the `rows` have a symbol for ground, other than a space.
fn has_ground(rows: &[&str], options: &Options) -> bool {
    let count = |symbol: char| rows.iter().flat_map(|row| row.matches(symbol)).take(2).count();
    let has_a_digit_for_wall = ('0'..='9').any(|it| options.walls.contains(it) && count(it) > 0);
    let is_ground = |symbol: char| match symbol {
        _ if options.names(symbol) => false,
        '0' => count(symbol) > 0,
        '1'..='9' => has_a_digit_for_wall && count(symbol) > usize::from(symbol != '1'),
        _ => count(symbol) > 1,
    };
    "0123456789._Oo".chars().any(is_ground)
}

/// Whether each word of `row` is one cell, as in `# . .` or `1.0 0.0`.
fn has_spaced_cells(row: &str) -> bool {
    let is_a_cell = |word: &str| word.chars().count() == 1 || decimal(word).is_some();
    row.trim().contains(' ') && row.split_whitespace().all(is_a_cell)
}

pub fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';')
}

pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// The row in a line such as `"S.#",`.
pub fn string_in(line: &str) -> Option<&str> {
    unquoted(line.trim_matches(is_separator)).filter(|string| !string.contains(['"', '\'']))
}

/// Such a line underlines a title, or closes a grid.
fn is_a_rule(line: &str) -> bool {
    line.chars().all(|c| "-_~+─—═ ".contains(c))
}

fn is_of_a_digit_grid(line: &str) -> bool {
    line.contains(|c: char| c.is_ascii_digit() || is_separator(c))
        && line.chars().all(|c| c.is_alphanumeric() || is_separator(c) || ".\"".contains(c))
}

/// A title, a line of code such as `n = 5`, or a fence around the maze.
fn is_text(line: &str, options: &Options) -> bool {
    if line.len() > LONGEST_TEXT {
        return false;
    }
    let is_a_fence = line.trim().chars().all(|c| "`\"'=".contains(c) && !options.names(c));
    let has_a_value = line.contains('=') || (line.contains(':') && numbers(line).next().is_some());
    is_a_fence || has_a_word(line, options) || (has_a_value && line.contains(char::is_alphabetic))
}

/// A row may be all letters too, but it has few that are not usual in a maze.
pub fn has_a_word(text: &str, options: &Options) -> bool {
    let is_a_word = |run: &str| {
        let mut unusual = run.chars().filter(|&c| !"SEXOWsexow".contains(c) && !options.names(c));
        let first = unusual.next();
        run.len() > 2 && unusual.any(|letter| Some(letter) != first)
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_a_word)
}

fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

pub fn numbers(text: &str) -> impl Iterator<Item = usize> {
    digit_runs(text).filter_map(|digits| digits.parse().ok())
}

/// Whether it has only numbers, as a size, an end or a row of digits does: `3x4`, `(0, 0)`, `010`.
fn is_numbers(line: &str) -> bool {
    let is_a_side = |side: &str| side.parse::<u32>().is_ok() && !side.starts_with('0');
    if let Some((height, width)) = line.split_once(['x', 'X', '×']) {
        return is_a_side(height.trim()) && is_a_side(width.trim());
    }
    let is_allowed = |c: char| c.is_ascii_digit() || is_separator(c) || "()[]".contains(c);
    line.chars().all(is_allowed) && digit_runs(line).next().is_some()
}

/// Whether it has separate numbers, and they are not all 0 or 1.
pub fn has_large_numbers(line: &str) -> bool {
    is_numbers(line) && line.contains(is_separator) && numbers(line).any(|number| number > 1)
}

/// Whether a line of numbers could be a size, the ends, or both. If not, it is a row, even if broken.
fn may_be_size_or_ends(line: &str, width: usize) -> bool {
    let runs: Vec<&str> = digit_runs(line).take(7).collect();
    let has_a_leading_zero = runs.iter().any(|run| run.len() > 1 && run.starts_with('0'));
    match runs[..] {
        _ if has_a_leading_zero => false,
        [run] => run.len() < 4 || run.parse() == Ok(width),
        [_, _] | [_, _, _, _] => true,
        _ => runs.len() <= 6 && has_large_numbers(line),
    }
}
