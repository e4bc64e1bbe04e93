//! Telling a title or a caption from a row that has letters in it.

use rustc_hash::FxHashSet;

use super::line::{Line, is_blank, opens_array, words};
use super::size;
use crate::puzzles::maze::symbols::{Given, is_marker};
use crate::quote::excerpt;

/// The numbers of the grid's first and last lines.
pub fn span_of_grid<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    given: Given,
    notes: &mut Vec<String>,
) -> (usize, usize) {
    let filled = lines.clone().filter(|(_, line)| !is_blank(line));
    let wordless = filled.clone().filter(|(_, line)| !has_words(line));
    // In a grid of letters every row is like a word, but the last line is no title.
    let is_only_size = wordless.clone().take(3).all(|(_, line)| size::numbers(line).is_some());
    let is_one_word =
        |(_, line): &Line| !line.trim().contains(' ') || line.contains(|it| given.names(it));
    let lettered = is_only_size.then(|| filled.clone().last().filter(is_one_word)).flatten();
    let mut sure_lines = wordless.chain(lettered).map(|(number, _)| number);
    let Some(first) = sure_lines.next() else { return (1, 0) };
    let last = sure_lines.last().unwrap_or(first);
    let is_inside = |number: usize| (first..=last).contains(&number);
    if filled.clone().all(|(number, _)| is_inside(number)) {
        return (first, last);
    }

    let sure = SureRows::new(filled.clone().filter(|line| is_inside(line.0)), given);
    let above = lines.clone().take_while(|line| line.0 < first);
    let title = above.filter(|(_, line)| !sure.are_like(line)).last();
    let first = title.map_or(1, |(number, _)| number + 1);
    let is_row =
        |(_, line): &Line| sure.are_like(line) || (!is_blank(line) && sure.are_as_wide_as(line));
    let below = lines.skip_while(|line| line.0 <= last);
    let last = below.take_while(is_row).last().map_or(last, |(number, _)| number);

    // Neither a declaration nor Excel's `sep=;` is worth a note.
    let mut passed =
        filled.filter(|(number, line)| !(first..=last).contains(number) && !line.contains('='));
    if let Some((number, line)) = passed.next() {
        let others = match passed.count() {
            0 => String::new(),
            more => format!(", and {more} more"),
        };
        notes.push(format!(
            "passed over line {number} as a title: \"{}\"{others}",
            excerpt(line.trim())
        ));
    }
    (first, last)
}

/// Whether `line` has words, and is not a row with a slip in it.
pub fn has_words(line: &str) -> bool {
    let mut letters = line.chars().filter(|&symbol| symbol.is_alphabetic() && !is_marker(symbol));
    let has_different_letters =
        letters.next().is_some_and(|first| letters.any(|other| other != first));
    let has_letters_together = || {
        line.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word.chars().nth(1).is_some())
    };
    let has_fewer_walls = || line.matches('#').count() < line.matches(char::is_alphabetic).count();
    let is_prose = has_different_letters && has_letters_together() && has_fewer_walls();
    line.starts_with("sep=") || (is_prose && !has_digit_cells(line) && !opens_array(line))
}

/// Whether `line` has several 0s and 1s that stand alone, or is one word and half made of them.
pub fn has_digit_cells(line: &str) -> bool {
    let is_digit = |word: &&str| matches!(*word, "0" | "1");
    let mut parts = line.trim().split([',', ';', ' ', '\t']).map(|part| part.trim_matches('"'));
    match parts.clone().nth(1) {
        // In `row = [0, 0, 1]`, two of the three touch a bracket.
        Some(_) => {
            parts.filter(is_digit).count() > 1
                || (line.ends_with([']', '}']) && words(line).filter(is_digit).count() > 2)
        }
        None => parts.any(|part| part.matches(['0', '1']).count() * 2 >= part.len()),
    }
}

/// What the lines that are surely rows have in common.
struct SureRows<'a> {
    symbols: FxHashSet<char>,
    width: usize,
    given: Given<'a>,
}

impl<'a> SureRows<'a> {
    fn new<'b>(rows: impl Iterator<Item = Line<'b>>, given: Given<'a>) -> Self {
        let mut sure = Self { symbols: FxHashSet::default(), width: 0, given };
        for (_, row) in rows {
            sure.symbols.extend(row.chars());
            sure.width = sure.width.max(row.trim_end().chars().count());
        }
        sure
    }

    fn are_as_wide_as(&self, line: &str) -> bool {
        line.trim_end().chars().count() == self.width
    }

    /// Whether `line` is a row too.
    fn are_like(&self, line: &str) -> bool {
        // The number in `maze1` is no evidence.
        let stem = line.trim().trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let visible =
            || stem.chars().filter(|symbol| !symbol.is_whitespace() && !",;\"".contains(*symbol));
        let shared = visible().filter(|&it| self.symbols.contains(&it) && !is_marker(it)).count();
        let has = |mark| self.symbols.contains(&mark);
        let has_other_end = (line.contains('S') && !has('S') && (has('E') || has('G')))
            || (line.contains(['E', 'G']) && has('S') && !has('E') && !has('G'));
        let is_packed_row = !stem.contains(' ') && (shared > 0 || has_other_end);
        let has_named = visible().any(|it| self.given.names(it) && !it.is_ascii_digit());
        (shared > 0 && 2 * shared >= visible().count())
            || (self.are_as_wide_as(line) && (is_packed_row || has_named))
    }
}
