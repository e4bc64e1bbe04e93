//! The one place that asks whether a line is a row. The grid is the run of those that are.
//!
//! ```text
//! Level 2        words: outside
//! 2 3            numbers that are not like the rows: outside
//! S01            a row
//! 10E            a row
//! ```

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::digits::SAMPLE;
use super::line::{Line, MARKS, count_cells, has_words, is_blank, numbers, words};

/// A size has at most this many numbers, and stands on at most this many lines.
const NUMBERS_IN_A_SIZE: usize = 2;
/// The smallest size of two digits that could be taken for a row.
const SMALLEST_ROW_LIKE_SIZE: usize = 11;

/// The run of `lines` between the words and numbers above and below it. `width` is that of a grid of
/// digits, and the user has `named` some symbols.
pub fn rows(lines: &[Line], width: Option<usize>, named: &str) -> Range<usize> {
    let wordless = wordless(lines);
    let run = match only_row_of_letters(lines, &wordless, named) {
        Some(row) => row..row + 1,
        None => wordless,
    };
    let run = without_numbers(lines, run, width, named);
    if run.is_empty() {
        return run;
    }
    with_lettered_rows(lines, run, width, named)
}

/// From the first line that has no words to the last.
fn wordless(lines: &[Line]) -> Range<usize> {
    let is_wordless = |(_, line): &Line| !is_blank(line) && !has_words(line);
    let (first, last) = (lines.iter().position(is_wordless), lines.iter().rposition(is_wordless));
    first.zip(last).map_or(0..0, |(first, last)| first..last + 1)
}

/// In a grid of letters every row is like a word, so that at most a size is `wordless`. The last line
/// is then a row to begin from.
fn only_row_of_letters(lines: &[Line], wordless: &Range<usize>, named: &str) -> Option<usize> {
    let (others, last) =
        (&lines[wordless.clone()], lines.iter().rposition(|(_, line)| !is_blank(line))?);
    if others.len() > NUMBERS_IN_A_SIZE || !others.iter().all(|(_, line)| may_be_size(line)) {
        return None;
    }
    // `11` above just one line of letters is a row.
    let may_be_row = others.iter().any(|(_, line)| line.trim().len() == 2);
    let is_below = last >= wordless.end + usize::from(may_be_row);
    let (_, text) = lines[last];
    let is_packed = !text.trim().contains(' ') || text.contains(|symbol| named.contains(symbol));
    (is_below && is_packed).then_some(last)
}

fn may_be_size(line: &str) -> bool {
    numbers(line).is_some_and(|numbers| numbers.len() <= NUMBERS_IN_A_SIZE && !numbers.contains(&0))
}

/// `run` without the size and the ends that stand above and below the rows.
fn without_numbers(
    lines: &[Line],
    mut run: Range<usize>,
    width: Option<usize>,
    named: &str,
) -> Range<usize> {
    let texts = |run: &Range<usize>| lines[run.clone()].iter().map(|&(_, line)| line);
    let drawn = texts(&run).filter(|line| !is_blank(line) && numbers(line).is_none());
    let drawn: Vec<&str> = drawn.take(SAMPLE).collect();
    let is_row = |line: &str| is_row(line, width, &drawn, named);
    // `11 11` above eleven rows is their size, though it looks like one of them.
    let side = run.len().saturating_sub(1);
    let is_square =
        |line: &str| side >= SMALLEST_ROW_LIKE_SIZE && numbers(line) == Some(vec![side, side]);
    run.start += texts(&run).take_while(|line| !is_row(line) || is_square(line)).count();
    // One last number is more likely a short row than an end.
    let is_short_row = |line: &str| width.is_some() && words(line).count() == 1;
    run.end -= texts(&run).rev().take_while(|line| !is_row(line) && !is_short_row(line)).count();
    run
}

/// Whether a `line` with no words is a row. Numbers are one only if they look like the `drawn` rows.
fn is_row(line: &str, width: Option<usize>, drawn: &[&str], named: &str) -> bool {
    let Some(numbers) = numbers(line) else { return !is_blank(line) };
    let usual_digits = match width {
        Some(_) => "01",
        // In a drawing with walls of 1, every row may pass for numbers.
        None if drawn.is_empty() => "1",
        None => "",
    };
    let is_a_cell = |digit| {
        usual_digits.contains(digit)
            || named.contains(digit)
            || drawn.iter().any(|row| row.contains(digit))
    };
    let are_cells = line.chars().filter(char::is_ascii_digit).all(is_a_cell);
    let is_packed = numbers.len() == 1;
    let cells = if is_packed { count_cells(line) } else { numbers.len() };
    // With other digits in it, it is a size, or else a row with marks.
    let is_too_long_for_a_size = cells > NUMBERS_IN_A_SIZE;
    if let Some(width) = width {
        return cells == width && (are_cells || is_too_long_for_a_size);
    }
    let is_as_long = drawn.first().is_some_and(|row| row.chars().count() == cells);
    are_cells || (is_packed && is_as_long && is_too_long_for_a_size)
}

/// `run` with the rows next to it that have letters, and so looked like words.
fn with_lettered_rows(
    lines: &[Line],
    run: Range<usize>,
    width: Option<usize>,
    named: &str,
) -> Range<usize> {
    // The rows at either end show what a row is like, and a large grid need not be gone through.
    let rows = lines[run.clone()].iter().map(|&(_, line)| line);
    let ends = rows.clone().take(SAMPLE).chain(rows.rev().take(SAMPLE));
    let longest = || ends.clone().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
    let symbols = ends.clone().flat_map(str::chars).collect();
    let model = RowModel { symbols, length: width.unwrap_or_else(longest), named };
    let is_lettered_row = |(_, line): &&Line| has_words(line) && model.is_like(line);
    let above = lines[..run.start].iter().rev().take_while(is_lettered_row).count();
    let below = lines[run.end..].iter().take_while(is_lettered_row).count();
    run.start - above..run.end + below
}

/// What the rows that have been found are like.
struct RowModel<'a> {
    symbols: FxHashSet<char>,
    length: usize,
    named: &'a str,
}

impl RowModel<'_> {
    fn is_like(&self, line: &str) -> bool {
        // The number in `maze1` is no evidence.
        let stem = line.trim().trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let visible = || stem.chars().filter(|&it| !it.is_whitespace() && !",;\"".contains(it));
        let shared =
            visible().filter(|it| self.symbols.contains(it) && !MARKS.contains(*it)).count();
        let is_half_shared = shared > 0 && 2 * shared >= visible().count();
        if is_half_shared {
            return true;
        }
        if line.trim_end().chars().count() != self.length {
            return false;
        }
        let is_packed_row = !stem.contains(' ') && (shared > 0 || self.has_the_other_end(stem));
        let walls = visible().filter(|&it| self.named.contains(it) && !it.is_ascii_digit()).count();
        let is_a_quarter_wall = 4 * walls >= visible().count();
        is_packed_row || is_a_quarter_wall
    }

    /// Whether `line` has the S of a grid that has only its E, or the other way round.
    fn has_the_other_end(&self, line: &str) -> bool {
        let completes = |end, other| {
            line.contains(end) && !self.symbols.contains(&end) && self.symbols.contains(&other)
        };
        (completes('S', 'E') || completes('E', 'S')) && line != "End"
    }
}
