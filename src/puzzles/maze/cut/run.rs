//! The one place that asks whether a line is a row. The grid is the run of those that are.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::line::{Line, MARKS, count_cells, has_words, is_blank, is_separator, numbers, words};

/// How many lines show what kind of grid it is.
const SAMPLE: usize = 32;

/// The width of the rows, if they are digits, between which spaces are only gaps.
pub fn width_of_digits(lines: &[Line]) -> Option<usize> {
    let is_content = |line: &&str| !is_blank(line) && !has_words(line) && !is_comment(line);
    let sample: Vec<&str> =
        lines.iter().map(|line| line.1).filter(is_content).take(SAMPLE).collect();
    // A size, a pair of ends, or `S E` could stand beside any grid.
    let is_telling = |line: &&&str| {
        numbers(line).is_none_or(|numbers| numbers.len() > 2 && numbers.iter().all(|&it| it <= 1))
            && !line.chars().all(|it| MARKS.contains(it) || is_separator(it))
    };
    let votes: Vec<bool> =
        sample.iter().filter(is_telling).map(|line| line.contains(['0', '1'])).collect();
    // The first line has a casting vote.
    let for_digits = votes.iter().chain(votes.first()).filter(|vote| **vote).count();
    let is_digits = 2 * for_digits > votes.len()
        || (votes.is_empty() && sample.iter().any(|line| line.contains(['0', '1'])));
    let widths: Vec<usize> = sample.iter().map(|line| count_cells(line)).collect();
    let cells_in_rows_of =
        |width: &usize| (widths.iter().filter(|it| *it == width).sum::<usize>(), *width);
    widths.iter().copied().max_by_key(cells_in_rows_of).filter(|_| is_digits)
}

/// Whether `line` would pass for a comment, if it stood in a grid of digits.
fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let is_remark = line.strip_prefix('#').is_some_and(|rest| {
        !rest.contains('#') && (rest.starts_with([' ', '-', '=']) || rest.is_empty())
    });
    is_remark || line.starts_with("//") || line.starts_with("/*") || line.ends_with("*/")
}

/// The run of `lines` between the words and numbers above and below it. `width` is that of a grid of
/// digits, and the user has `named` some symbols.
pub fn rows(lines: &[Line], width: Option<usize>, named: &str) -> Range<usize> {
    let mut run = wordless(lines, named);
    let inner = lines[run.clone()].iter().map(|line| line.1).filter(|line| !is_blank(line));
    let drawn: Vec<&str> = inner.filter(|line| numbers(line).is_none()).take(SAMPLE).collect();
    let is_row = |line: &str| {
        let Some(numbers) = numbers(line) else { return !is_blank(line) };
        let is_known = |digit: char| {
            !digit.is_ascii_digit()
                || named.contains(digit)
                || drawn.iter().any(|row| row.contains(digit))
                || (width.is_some() && digit <= '1')
        };
        let cells = if numbers.len() == 1 { count_cells(line) } else { numbers.len() };
        match width {
            // Two numbers that are not 0 or 1 are a size, and more are a row with marks in it.
            Some(width) if cells == width => width > 2 || line.chars().all(is_known),
            Some(_) => false,
            None => {
                line.chars().all(is_known)
                    || (numbers.len() == 1
                        && cells > 2
                        && drawn.first().is_some_and(|row| row.chars().count() == cells))
            }
        }
    };
    while !run.is_empty() && !is_row(lines[run.start].1) {
        run.start += 1;
    }
    // One last number is more likely a short row than an end.
    while !run.is_empty()
        && !is_row(lines[run.end - 1].1)
        && (width.is_none() || words(lines[run.end - 1].1).count() != 1)
    {
        run.end -= 1;
    }
    if run.is_empty() {
        return run;
    }
    // The rows at either end show what a row is like, and a large grid need not be gone through.
    let ends =
        lines[run.clone()].iter().take(SAMPLE).chain(lines[run.clone()].iter().rev().take(SAMPLE));
    let symbols: FxHashSet<char> = ends.clone().flat_map(|line| line.1.chars()).collect();
    let length = ends.map(|line| line.1.trim_end().chars().count()).max().unwrap_or(0);
    let is_lettered_row =
        |line: &&Line| has_words(line.1) && is_like(line.1, &symbols, length, named);
    run.start -= lines[..run.start].iter().rev().take_while(is_lettered_row).count();
    run.end += lines[run.end..].iter().take_while(is_lettered_row).count();
    run
}

/// From the first line that has no words to the last. In a grid of letters every row is like a word,
/// but the last line is no title.
fn wordless(lines: &[Line], named: &str) -> Range<usize> {
    let is_wordless = |(_, line): &Line| !is_blank(line) && !has_words(line);
    let (first, last) = (lines.iter().position(is_wordless), lines.iter().rposition(is_wordless));
    let run = first.zip(last).map_or(0..0, |(first, last)| first..last + 1);
    let is_only_size = run.len() <= 2
        && lines[run.clone()]
            .iter()
            .all(|line| numbers(line.1).is_some_and(|it| it.len() <= 2 && !it.contains(&0)));
    let lettered = lines.iter().rposition(|line| !is_blank(line.1)).filter(|&last| {
        is_only_size
            && last
                >= run.end
                    + usize::from(lines[run.clone()].iter().any(|line| line.1.trim().len() == 2))
            && (!lines[last].1.trim().contains(' ')
                || lines[last].1.contains(|it| named.contains(it)))
    });
    lettered.map_or(run, |last| last..last + 1)
}

/// Whether a `line` with letters in it is like the rows, which have these `symbols` and this `length`.
fn is_like(line: &str, symbols: &FxHashSet<char>, length: usize, named: &str) -> bool {
    // The number in `maze1` is no evidence.
    let stem = line.trim().trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let visible: Vec<char> =
        stem.chars().filter(|&it| !it.is_whitespace() && !",;\"".contains(it)).collect();
    let shared = visible.iter().filter(|&&it| symbols.contains(&it) && !MARKS.contains(it)).count();
    let has_other_end = [('S', 'E'), ('E', 'S')].iter().any(|(this, other)| {
        visible.contains(this)
            && !symbols.contains(this)
            && symbols.contains(other)
            && stem != "End"
    });
    let is_packed_row = !stem.contains(' ') && (has_other_end || shared > 0);
    let has_named =
        4 * visible.iter().filter(|&&it| named.contains(it) && !it.is_ascii_digit()).count()
            >= visible.len();
    2 * shared >= visible.len().max(1)
        || (line.trim_end().chars().count() == length && (is_packed_row || has_named))
}
