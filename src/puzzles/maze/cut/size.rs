//! The size above a grid: `3 4`, `3,4`, `3x4`, two lines, or one number for a square.

use super::line::{Line, count_cells, has_only_markers, is_blank, is_separator};
use crate::puzzles::maze::cell::MAX_CELLS;
use crate::puzzles::maze::error::{Fault, MazeError};
use crate::puzzles::maze::rectangle::Rectangle;
use crate::puzzles::maze::symbols::Given;

#[derive(Clone, Copy)]
pub struct Size {
    pub sides: [usize; 2],
    /// The last line that gives it.
    pub line: usize,
}

impl Size {
    /// The size that the first of `lines` give, unless they are rows of the grid.
    pub fn above<'a>(lines: impl Iterator<Item = Line<'a>>, given: Given) -> Option<Self> {
        let top: Vec<Line> = lines.filter(|(_, line)| !is_blank(line)).take(3).collect();
        [2, 1].into_iter().find_map(|length| {
            let ((_, below), (line, last)) = (*top.get(length)?, top[length - 1]);
            let header: Option<Vec<_>> = top[..length].iter().map(|line| numbers(line.1)).collect();
            let sides = match header?.concat()[..] {
                [side] => [side, side],
                [rows, cols] => [rows, cols],
                _ => return None,
            };
            (!is_row(last, below, given)).then_some(Self { sides, line })
        })
    }
}

/// The one or two numbers on `line`, if it has nothing else and they could be sides.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.trim_matches(is_separator).split(['x', 'X', '×']).flat_map(|part| {
        part.split(is_separator).filter(move |word| !word.is_empty() || part.is_empty())
    });
    let side = |word: &str| {
        let is_plain = word.starts_with(|digit| matches!(digit, '1'..='9'));
        word.parse().ok().filter(|&side| is_plain && side <= MAX_CELLS)
    };
    let sides: Vec<usize> = words.take(3).map(side).collect::<Option<_>>()?;
    (1..=2).contains(&sides.len()).then_some(sides)
}

/// Whether a line of numbers would do as a row above the one `below`.
fn is_row(line: &str, below: &str, given: Given) -> bool {
    let cells: Vec<char> = line.chars().filter(|&symbol| !is_separator(symbol)).collect();
    let is_as_wide = cells.len() == count_cells(line)
        && (cells.len() == count_cells(below) || cells.len() == below.chars().count());
    let is_table = below.contains(['0', '1']) || has_only_markers(below);
    let is_known =
        |&symbol: &char| (is_table && matches!(symbol, '0' | '1')) || given.names(symbol);
    let is_too_long_for_a_size = cells.len() > 2 && cells.iter().all(char::is_ascii_digit);
    is_as_wide && (cells.iter().all(is_known) || is_too_long_for_a_size)
}

/// Some give the width first, and the grid shows which was meant.
pub fn ensure_agrees(size: Option<Size>, rectangle: Rectangle) -> Result<Rectangle, MazeError> {
    let found = [rectangle.height, rectangle.width];
    match size {
        Some(Size { sides, line }) if sides != found && [sides[1], sides[0]] != found => {
            Err(Fault::Size { given: sides, found }.at(line))
        }
        _ => Ok(rectangle),
    }
}
