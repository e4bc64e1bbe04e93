//! The size above a grid: `3 4`, `3,4`, `3x4`, two lines, or one number for a square. Some give the
//! width first, and the grid shows which was meant.

use std::ops::Range;

use super::line::{Line, count_cells, has_words, is_blank, numbers};
use crate::lines;
use crate::puzzles::maze::error::{Fault, MazeError};
use crate::puzzles::maze::rectangle::Rectangle;

/// Each size that the `numbers` above a grid may begin with, and how many of them it takes. Judges put
/// a count of cases first.
fn readings(numbers: &[usize]) -> impl Iterator<Item = ([usize; 2], usize)> {
    let places = [[0, 1], [1, 0], [0, 0], [1, 2], [2, 1]];
    // `3 4` is not a square of 3, with a stray 4.
    places.into_iter().filter(|&at| at != [0, 0] || numbers.len() != 2).filter_map(
        |[rows, cols]| Some(([*numbers.get(rows)?, *numbers.get(cols)?], rows.max(cols) + 1)),
    )
}

/// A size settles where a grid of digits ends, though a line of ends may be as wide as its rows.
pub fn leave_out_surplus(lines: &[Line], run: &mut Range<usize>, width: usize) {
    let above: Vec<_> =
        lines[..run.start].iter().filter_map(|it| numbers(it.1)).flatten().collect();
    let rows = lines[run.clone()].iter().filter(|line| !is_blank(line.1)).count();
    let size = readings(&above).find(|([height, cols], _)| *cols == width && *height <= rows);
    let surplus = size.map_or(0, |([height, _], _)| rows - height);
    // The ends are four numbers, on one line or two.
    if surplus * width == 4 && surplus < rows {
        let first = lines[run.start..][..surplus].iter().filter_map(|line| numbers(line.1));
        if first.flatten().any(|number| number > 1) {
            run.start += surplus;
        } else {
            run.end -= surplus;
        }
    }
}

/// The line of a second size, if a whole maze stands under the first and a row of its width under this.
pub fn second_maze(text: &str) -> Option<usize> {
    let lines = lines::numbered(text).filter(|(_, line)| !is_blank(line) && !has_words(line));
    // A count of cases may come first.
    let (at, first) =
        lines.clone().take(2).enumerate().find_map(|(at, it)| Some((at, size_in(it.1)?)))?;
    first.into_iter().find_map(|height| {
        let mut rest = lines.clone().skip(at + 1).skip(height);
        let ((line, size), (_, row)) = (rest.next()?, rest.next()?);
        let widths = [count_cells(row), row.chars().count()];
        let fits = size_in(size)?.iter().any(|width| widths.contains(width));
        // Two lines of two numbers below a maze are its ends.
        (fits && size_in(row).is_none()).then_some(line)
    })
}

fn size_in(line: &str) -> Option<[usize; 2]> {
    let size: [usize; 2] = numbers(line)?.try_into().ok()?;
    (!size.contains(&0) && size != [1, 1]).then_some(size)
}

/// Takes the size out of the lines outside the grid, which begins on `first_line`.
pub fn take(rectangle: &mut Rectangle, first_line: usize) -> Result<(), MazeError> {
    let found = [rectangle.height, rectangle.width];
    let numbered: Vec<_> = rectangle.outside.iter().filter(|it| !it.numbers.is_empty()).collect();
    let (above, below) = numbered.split_at(numbered.partition_point(|it| it.line < first_line));
    let numbers: Vec<usize> = above.iter().flat_map(|it| it.numbers.clone()).collect();
    let mut taken = readings(&numbers).find(|(size, _)| *size == found).map_or(0, |it| it.1);
    let is_only_a_size =
        matches!(numbers.len(), 1 | 2) && !numbers.contains(&0) && below.is_empty();
    if let (Some(last), 0, true) = (above.last(), taken, is_only_a_size) {
        let given = [numbers[0], numbers[numbers.len() - 1]];
        return Err(Fault::Size { given, found }.at(last.line));
    }
    rectangle.outside.retain_mut(|line| {
        let own = line.numbers.drain(..taken.min(line.numbers.len())).count();
        taken -= own;
        own == 0 || !line.numbers.is_empty()
    });
    Ok(())
}
