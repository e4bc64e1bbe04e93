//! Whether the grid is one of digits, between which spaces are only gaps, or a drawing.

use super::comments::before_comment;
use super::line::{Line, MARKS, count_cells, has_words, is_blank, is_separator, numbers};

/// How many lines show what kind of grid it is.
pub const SAMPLE: usize = 32;

/// The width of the rows, if they are digits.
pub fn width_of_digits(lines: &[Line]) -> Option<usize> {
    let bare = lines.iter().map(|(_, line)| before_comment(line));
    let sample: Vec<_> = bare.filter(|it| !is_blank(it) && !has_words(it)).take(SAMPLE).collect();
    if !is_mostly_digits(&sample) || is_drawn_in_one_digit(&sample) {
        return None;
    }
    // The width that accounts for the most cells.
    let widths: Vec<usize> = sample.iter().map(|line| count_cells(line)).collect();
    let cells_in_rows_of = |width| widths.iter().filter(|&&other| other == width).sum::<usize>();
    widths.iter().copied().max_by_key(|&width| (cells_in_rows_of(width), width))
}

/// Each line votes, and the first breaks a tie.
fn is_mostly_digits(sample: &[&str]) -> bool {
    let has_digits = |line: &&str| line.contains(['0', '1']);
    let telling = sample.iter().filter(|line| !suits_any_grid(line));
    let votes: Vec<bool> = telling.map(has_digits).collect();
    let Some(&first) = votes.first() else { return sample.iter().any(has_digits) };
    let for_digits = votes.iter().filter(|vote| **vote).count() + usize::from(first);
    2 * for_digits > votes.len()
}

/// A few numbers, or `S E`.
fn suits_any_grid(line: &str) -> bool {
    numbers(line).is_some() || line.chars().all(|it| MARKS.contains(it) || is_separator(it))
}

/// As in `111 1`: one digit draws the walls, side by side, and spaces stand for the other.
fn is_drawn_in_one_digit(lines: &[&str]) -> bool {
    let rows = || lines.iter().skip_while(|line| is_size(line));
    let has_spaces = rows().any(|row| row.trim().contains(' ') && !is_end(row));
    let has_only = |wall: &str, other_digit| {
        rows().any(|row| row.contains(wall))
            && !rows().any(|row| row.contains([other_digit, ',', ';']))
    };
    has_spaces && (has_only("11", '0') || has_only("00", '1'))
}

/// `10 10`, but not `111 1`.
fn is_size(line: &str) -> bool {
    numbers(line).is_some_and(|numbers| numbers.len() == 2) && line.contains('0')
}

/// `0 0` or `0 0 2 3`.
fn is_end(line: &str) -> bool {
    line.len() <= "0 0".len() || numbers(line).iter().flatten().any(|number| number % 10 > 1)
}
