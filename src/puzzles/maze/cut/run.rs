//! The one place that asks whether a line is a row. The grid is the run of those that are.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::comments::before_comment;
use super::line::{Line, MARKS, count_cells, has_words, is_blank, is_separator, numbers, words};

/// How many lines show what kind of grid it is.
const SAMPLE: usize = 32;

/// The width of the rows, if they are digits, between which spaces are only gaps.
pub fn width_of_digits(lines: &[Line]) -> Option<usize> {
    let bare = lines.iter().map(|line| before_comment(line.1));
    let sample: Vec<_> = bare.filter(|it| !is_blank(it) && !has_words(it)).take(SAMPLE).collect();
    let has_digits = |line: &&str| line.contains(['0', '1']);
    let votes: Vec<bool> = sample.iter().filter(|line| is_telling(line)).map(has_digits).collect();
    // The first line has a casting vote.
    let for_digits = votes.iter().chain(votes.first()).filter(|vote| **vote).count();
    let is_digits =
        2 * for_digits > votes.len() || (votes.is_empty() && sample.iter().any(has_digits));
    let widths: Vec<usize> = sample.iter().map(|line| count_cells(line)).collect();
    let cells_in_rows_of = |width| widths.iter().filter(|&&other| other == width).sum::<usize>();
    let width = widths.iter().copied().max_by_key(|&it| (cells_in_rows_of(it), it));
    width.filter(|_| is_digits && !is_drawn_in_one_digit(&sample))
}

/// Whether one digit draws the walls, packed side by side, and spaces stand for the other.
fn is_drawn_in_one_digit(lines: &[&str]) -> bool {
    // `10 10` is a size, and `111 1` a row.
    let is_size = |line: &str| numbers(line).is_some_and(|it| it.len() == 2) && line.contains('0');
    let rows = || lines.iter().skip_while(|line| is_size(line));
    let has_only = |wall: &str, other| {
        rows().any(|row| row.contains(wall)) && !rows().any(|row| row.contains([other, ',', ';']))
    };
    // `0 0` and `0 0 2 3` are ends.
    let is_end = |row: &str| row.len() <= 3 || numbers(row).iter().flatten().any(|n| n % 10 > 1);
    rows().any(|row| row.trim().contains(' ') && !is_end(row))
        && (has_only("11", '0') || has_only("00", '1'))
}

/// A few numbers, or `S E`, could stand beside any grid.
fn is_telling(line: &str) -> bool {
    numbers(line).is_none()
        && !line.chars().all(|symbol| MARKS.contains(symbol) || is_separator(symbol))
}

/// The run of `lines` between the words and numbers above and below it. `width` is that of a grid of
/// digits, and the user has `named` some symbols.
pub fn rows(lines: &[Line], width: Option<usize>, named: &str) -> Range<usize> {
    let mut run = wordless(lines, named);
    let inner = lines[run.clone()].iter().map(|line| line.1).filter(|line| !is_blank(line));
    let drawn: Vec<&str> = inner.filter(|line| numbers(line).is_none()).take(SAMPLE).collect();
    let is_row = |line: &Line| is_row(line.1, width, &drawn, named);
    // `11 11` above eleven rows is their size, though it looks like one of them.
    let is_square = |line: &Line| numbers(line.1) == Some(vec![run.len() - 1; 2]) && run.len() > 11;
    run.start += lines[run.clone()].iter().take_while(|it| !is_row(it) || is_square(it)).count();
    // One last number is more likely a short row than an end.
    let is_last = |line: &Line| is_row(line) || (width.is_some() && words(line.1).count() == 1);
    run.end -= lines[run.clone()].iter().rev().take_while(|line| !is_last(line)).count();
    if run.is_empty() {
        return run;
    }
    // The rows at either end show what a row is like, and a large grid need not be gone through.
    let rows = lines[run.clone()].iter().map(|line| line.1);
    let ends = rows.clone().take(SAMPLE).chain(rows.rev().take(SAMPLE));
    let symbols: FxHashSet<char> = ends.clone().flat_map(str::chars).collect();
    let length = width.or(ends.map(|row| row.trim_end().chars().count()).max()).unwrap_or(0);
    let is_lettered_row = |it: &&Line| has_words(it.1) && is_like(it.1, &symbols, length, named);
    run.start -= lines[..run.start].iter().rev().take_while(is_lettered_row).count();
    run.end += lines[run.end..].iter().take_while(is_lettered_row).count();
    run
}

/// Whether a `line` with no words is a row. Numbers are one only if they look like the `drawn` rows.
fn is_row(line: &str, width: Option<usize>, drawn: &[&str], named: &str) -> bool {
    let Some(numbers) = numbers(line) else { return !is_blank(line) };
    let is_in_use = |digit| named.contains(digit) || drawn.iter().any(|row| row.contains(digit));
    // In a drawing with walls of 1, every row may pass for numbers.
    let usual = width.map_or(if drawn.is_empty() { "1" } else { "" }, |_| "01");
    let mut digits = line.chars().filter(char::is_ascii_digit);
    let are_cells = digits.all(|digit| is_in_use(digit) || usual.contains(digit));
    let cells = if numbers.len() == 1 { count_cells(line) } else { numbers.len() };
    let is_packed =
        numbers.len() == 1 && drawn.first().is_some_and(|it| it.chars().count() == cells);
    match width {
        // Two numbers that are not 0 or 1 are a size, and more are a row with marks in it.
        Some(width) => cells == width && (are_cells || cells > 2),
        None => are_cells || (is_packed && cells > 2),
    }
}

/// From the first line that has no words to the last. In a grid of letters every row is like a word,
/// but the last line is no title.
fn wordless(lines: &[Line], named: &str) -> Range<usize> {
    let is_wordless = |(_, line): &Line| !is_blank(line) && !has_words(line);
    let (first, last) = (lines.iter().position(is_wordless), lines.iter().rposition(is_wordless));
    let run = first.zip(last).map_or(0..0, |(first, last)| first..last + 1);
    let Some(last) = lines.iter().rposition(|line| !is_blank(line.1)) else { return run };
    let is_size = |line: &Line| numbers(line.1).is_some_and(|it| it.len() <= 2 && !it.contains(&0));
    let is_only_size = run.len() <= 2 && lines[run.clone()].iter().all(is_size);
    // `11` above one line of letters is a row.
    let may_be_row = lines[run.clone()].iter().any(|line| line.1.trim().len() == 2);
    let is_below = last >= run.end + usize::from(may_be_row);
    let is_packed =
        !lines[last].1.trim().contains(' ') || lines[last].1.contains(|it| named.contains(it));
    if is_only_size && is_below && is_packed { last..last + 1 } else { run }
}

/// Whether a `line` with letters in it is like the rows, which have these `symbols` and this `length`.
fn is_like(line: &str, symbols: &FxHashSet<char>, length: usize, named: &str) -> bool {
    // The number in `maze1` is no evidence.
    let stem = line.trim().trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let visible =
        stem.chars().filter(|&symbol| !symbol.is_whitespace() && !",;\"".contains(symbol));
    let shared = visible.clone().filter(|it| symbols.contains(it) && !MARKS.contains(*it)).count();
    let walls = visible.clone().filter(|&it| named.contains(it) && !it.is_ascii_digit()).count();
    let completes =
        |end, other| stem.contains(end) && !symbols.contains(&end) && symbols.contains(&other);
    let has_other_end = (completes('S', 'E') || completes('E', 'S')) && stem != "End";
    let is_packed_row = !stem.contains(' ') && (has_other_end || shared > 0);
    let (visible, is_as_long) = (visible.count(), line.trim_end().chars().count() == length);
    2 * shared >= visible.max(1) || (is_as_long && (is_packed_row || 4 * walls >= visible))
}
