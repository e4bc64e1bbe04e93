//! Where the ground is spaces, a space round the drawing may be ground or nothing at all. So may the
//! missing end of a short row. No answer may rest on such *doubtful* cells.

use std::ops::Range;

use super::ends::border;
use super::error::Fault;
use super::legend::Legend;
use super::marks::is_a_usual_mark;
use super::sheet::{Sheet, span};
use crate::puzzles::maze::{Cell, Maze, Order};

/// Takes the space round the drawing away, and says whether it has a border. `empty_lines` stand
/// above and below the sheet, and may be rows that lost their spaces.
pub fn crop(sheet: &mut Sheet, empty_lines: [bool; 2]) -> bool {
    let (height, width, columns) = (sheet.height(), sheet.width, sheet.marked_columns());
    let marked =
        span(height, |row| sheet.cells[row * width..][..width].iter().any(|&it| it != b' '));
    let is_bordered = has_a_border(sheet, &marked, &columns);
    let rows = if is_bordered {
        sheet.written.clear();
        marked
    } else {
        // A blank row that is written out in full is meant.
        let rows = span(height, |row| !sheet.lacks(Cell { row, col: 0 }));
        let (above, below) =
            (rows.start > 0 || empty_lines[0], rows.end < height || empty_lines[1]);
        sheet.doubtful_sides = [above, columns.start > 0, below, columns.end < width];
        rows
    };
    sheet.keep(rows, |col| columns.contains(&col));
    is_bordered
}

/// A border has an inside, and at most two openings. Wide ones may take up a quarter of it.
fn has_a_border(sheet: &Sheet, rows: &Range<usize>, columns: &Range<usize>) -> bool {
    if rows.len().min(columns.len()) < 3 {
        return false;
    }
    let is_open = |Cell { row, col }| {
        let symbol = sheet.at(Cell { row: rows.start + row, col: columns.start + col });
        symbol.is_some_and(|symbol| symbol == ' ' || is_a_usual_mark(symbol))
    };
    let outline = || border(rows.len(), columns.len()).map(is_open);
    let next_cells = outline().skip(1).chain(outline());
    let openings = outline().zip(next_cells).filter(|&(is_open, next)| is_open && !next).count();
    openings <= 2 && outline().filter(|&is_open| is_open).count() <= outline().count() / 4
}

/// Asks unless the doubtful cells give the same fewest steps as wall and as ground. Then they are wall.
pub fn ask_if_they_matter(sheet: &Sheet, legend: &Legend, maze: Maze) -> Result<Maze, Fault> {
    let [above, left, ..] = sheet.doubtful_sides;
    let has_sides = sheet.doubtful_sides.contains(&true);
    let has_short_rows =
        (0..sheet.height()).any(|row| sheet.lacks(Cell { row, col: maze.width - 1 }));
    let has_other_ground = sheet.tally(' ').is_none()
        && sheet.tallies.iter().any(|it| it.count > 1 && !legend.walls.contains(&it.symbol));
    if !(has_sides || has_short_rows) || has_other_ground {
        return Ok(maze);
    }
    // A corner moves with any side, and a given cell with the sides that it is counted from.
    let stays =
        |end: Option<Cell>| end.is_some_and(|it| sheet.at(it) != Some(' ') || !(above || left));
    let are_sure = !has_sides || legend.ends.into_iter().all(stays);
    let mut walled = maze.clone();
    for (cells, &written) in walled.walls.chunks_mut(maze.width).zip(&sheet.written) {
        cells[written as usize..].fill(true);
    }
    let has_its_ends = !maze.ends.iter().any(|&end| sheet.lacks(end));
    if are_sure && has_its_ends && fewest_steps(&walled) == fewest_steps(&widened(sheet, &maze)) {
        return Ok(walled);
    }
    Err(Fault::new(
        "the answer depends on blank space round the maze, or at the end of a short row; write each \
         cell of ground as ., or draw a border",
    ))
}

/// The maze with ground on its doubtful sides. One row or column is enough, since a route gains
/// nothing further out.
fn widened(sheet: &Sheet, maze: &Maze) -> Maze {
    let [above, left, below, right] = sheet.doubtful_sides.map(usize::from);
    let width = left + maze.width + right;
    let mut walls = vec![false; (above + sheet.height() + below) * width];
    for (row, cells) in maze.walls.chunks(maze.width).enumerate() {
        let written = sheet.written.get(row).map_or(maze.width, |&length| length as usize);
        walls[(above + row) * width + left..][..written].copy_from_slice(&cells[..written]);
    }
    let ends = maze.ends.map(|end| Cell { row: end.row + above, col: end.col + left });
    Maze { width, walls, ends }
}

fn fewest_steps(maze: &Maze) -> Option<usize> {
    maze.search(Order::BreadthFirst).finish().steps()
}
