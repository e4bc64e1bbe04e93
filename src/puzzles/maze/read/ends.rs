//! Where a maze begins and ends.
//!
//! The ends are given or marked. Else they are the two gaps in a border that is otherwise closed. Else
//! they are the top left and bottom right cells, inside the border if it is closed. Else it asks.

use super::beside::Beside;
use super::error::Fault;
use super::legend::Legend;
use super::options::{ENDS, Options, Place};
use super::sheet::Sheet;
use crate::puzzles::maze::{Cell, Maze};

/// What an offer means, and its start and goal if there are such cells.
type Reading = (&'static str, [Option<Cell>; 2]);

/// A stretch of open cells along the border.
struct Gap {
    first: Cell,
    is_wide: bool,
    /// Whether an end that is given or marked lies in it.
    has_an_end: bool,
}

pub fn place(
    sheet: &Sheet,
    legend: &Legend,
    beside: &Beside,
    options: &Options,
) -> Result<Maze, Fault> {
    let (walls, known) = (sheet.mask(&legend.walls), legend.ends);
    let maze = Maze { width: sheet.width, walls, ends: [Cell { row: 0, col: 0 }; 2] };
    let last = maze.cell(maze.walls.len() - 1);
    for (name, cell) in ENDS.into_iter().zip(known) {
        let Some(cell) = cell.filter(|&cell| maze.is_wall(cell)) else { continue };
        let outside = format!("outside the maze, whose last cell is {last}");
        let place = if sheet.at(cell).is_some() { "in a wall" } else { &outside };
        return Err(Fault::new(format!("the {name} {cell} is {place}")));
    }
    if let [Some(start), Some(goal)] = known {
        return Ok(Maze { ends: [start, goal], ..maze });
    }
    let gaps = gaps(&maze, known);
    let usual = usual_ends(&maze, &gaps, known, options);
    let coordinates = beside.coordinates(sheet.height(), sheet.width);
    let cause = match (&coordinates, &beside.speaks_of_ends, usual) {
        (Some((line, _)), ..) => format!("the numbers from line {line} on may be the ends"),
        (_, Some(line), _) => format!("{line} may say where the ends are"),
        (.., None) => "cannot tell where the maze begins and ends".into(),
        (.., Some(ends)) => return Ok(Maze { ends, ..maze }),
    };
    let mut fault = Fault::new(cause + "; --start and --goal give them");
    let mut readings = coordinates.map_or(Vec::new(), |(_, numbers)| counted_ends(&numbers, usual));
    readings.extend(usual.map(|ends| ("the usual ends", ends.map(Some))));
    readings.extend(likely_ends(&maze, &gaps));
    for (meaning, ends) in readings {
        let ends = [0, 1].map(|end| known[end].or(ends[end]).map(Place::Cell));
        if ends[0] != ends[1] && !ends.contains(&None) {
            fault.offer(meaning, options.with_ends(ends));
        }
    }
    Err(fault)
}

/// The cells of the border, clockwise from the top left.
pub fn border(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    let is_a_ring = rows > 1 && cols > 1;
    let top = (0..cols).map(|col| (0, col));
    let right = (1..rows).map(move |row| (row, cols - 1));
    let bottom = (0..cols - 1).rev().map(move |col| (rows - 1, col));
    let left = (1..rows - 1).rev().map(|row| (row, 0));
    let way_back = bottom.chain(left).take_while(move |_| is_a_ring);
    top.chain(right).chain(way_back).map(|(row, col)| Cell { row, col })
}

/// The first few gaps, in reading order. More than two show nothing.
fn gaps(maze: &Maze, known: [Option<Cell>; 2]) -> Vec<Gap> {
    let ((rows, cols), mut gaps, mut was_open) = (maze.size(), Vec::<Gap>::new(), false);
    // To begin at a wall keeps a gap at the top left corner in one piece.
    let open_cells =
        border(rows, cols).take_while(|&cell| rows.min(cols) > 1 && !maze.is_wall(cell)).count();
    for cell in border(rows, cols).skip(open_cells).chain(border(rows, cols).take(open_cells)) {
        let (is_open, has_an_end) = (!maze.is_wall(cell), known.contains(&Some(cell)));
        match gaps.last_mut() {
            Some(gap) if is_open && was_open => {
                (gap.is_wide, gap.has_an_end) = (true, gap.has_an_end || has_an_end);
            }
            _ if is_open => gaps.push(Gap { first: cell, is_wide: false, has_an_end }),
            _ => {}
        }
        was_open = is_open;
        if gaps.len() > 3 {
            break;
        }
    }
    gaps.sort_by_key(|gap| gap.first);
    gaps
}

/// A lone mark must stand at one of the usual ends. An end that the user gives may be anywhere.
fn usual_ends(
    maze: &Maze,
    gaps: &[Gap],
    known: [Option<Cell>; 2],
    options: &Options,
) -> Option<[Cell; 2]> {
    let (rows, cols) = maze.size();
    let margin = usize::from(gaps.is_empty());
    let last = Cell { row: rows.checked_sub(1 + margin)?, col: cols.checked_sub(1 + margin)? };
    let usual = match gaps {
        [taken, other] | [other, taken] if taken.has_an_end && !other.is_wide => {
            return Some(known.map(|end| end.unwrap_or(other.first)));
        }
        [one, other] if !one.is_wide && !other.is_wide => [one.first, other.first],
        _ => [Cell { row: margin, col: margin }, last],
    };
    let fits = |end: usize| match known[end] {
        Some(cell) => cell == usual[end] || (options.ends[end].is_some() && cell != usual[1 - end]),
        None => !maze.is_wall(usual[end]),
    };
    (fits(0) && fits(1)).then(|| [0, 1].map(|end| known[end].unwrap_or(usual[end])))
}

/// The ends that numbers beside the maze may give.
fn counted_ends(numbers: &[usize], usual: Option<[Cell; 2]>) -> Vec<Reading> {
    let cell = |row: usize, col: usize, first: usize| {
        Some(Cell { row: row.checked_sub(first)?, col: col.checked_sub(first)? })
    };
    match (numbers, usual) {
        (&[a, b, c, d], _) => vec![
            ("those numbers as row and column, counted from 0", [cell(a, b, 0), cell(c, d, 0)]),
            ("those numbers as row and column, counted from 1", [cell(a, b, 1), cell(c, d, 1)]),
            ("those numbers as column and row", [cell(b, a, 0), cell(d, c, 0)]),
        ],
        (&[a, b], Some([_, goal])) => {
            vec![("those numbers as the row and column of the start", [cell(a, b, 0), Some(goal)])]
        }
        _ => Vec::new(),
    }
}

/// Guesses that are worth an offer.
fn likely_ends(maze: &Maze, gaps: &[Gap]) -> Vec<Reading> {
    let free: Vec<Cell> = gaps.iter().filter(|gap| !gap.has_an_end).map(|gap| gap.first).collect();
    let mut open = (0..maze.walls.len()).filter(|&at| !maze.walls[at]).map(|at| maze.cell(at));
    let mut guesses = [
        ("the gaps in the border", [free.first().copied(), free.last().copied()]),
        ("the first and the last open cell", [open.next(), open.next_back()]),
    ];
    if free.len() > 2 {
        guesses.reverse();
    }
    guesses.into()
}
