//! Which digit is the wall. It is usually 1, but many programs use 0.

use super::beside::Beside;
use super::ends::{border, place};
use super::error::Fault;
use super::legend::Legend;
use super::options::Options;
use super::sheet::Sheet;
use crate::puzzles::maze::{Cell, Maze, Order};

/// `maze` is the usual reading, if that has ends.
pub fn ask_if_unclear(
    sheet: &Sheet,
    legend: &Legend,
    beside: &Beside,
    options: &Options,
    maze: Option<&Maze>,
) -> Result<(), Fault> {
    if !options.walls.is_empty() || sheet.tally('0').is_none() || sheet.tally('1').is_none() {
        return Ok(());
    }
    let has_marks = legend.ends.iter().flatten().any(|&cell| sheet.at(cell) != Some('0'));
    // Where no end is marked, an open corner shows that 0 is the ground, and so does a closed border.
    let begins_on_one =
        legend.ends == [None; 2] && sheet.cells[0] == b'1' && in_the_border(sheet, '0') > 0;
    let leads_nowhere = || !maze.is_some_and(has_a_route);
    let leads_through_ones = || {
        let turned = Legend { walls: vec!['0'], ends: legend.ends };
        place(sheet, &turned, &Beside::default(), options).is_ok_and(|maze| has_a_route(&maze))
    };
    let is_on_zero = legend.ends.iter().flatten().any(|&cell| sheet.at(cell) == Some('0'));
    let is_inside = |end: Cell| border(sheet.height(), sheet.width).all(|cell| cell != end);
    let are_inside = || legend.ends.iter().all(|end| end.is_some_and(is_inside));
    let has_a_border = || has_marks && in_the_border(sheet, '1') == 0;
    let surrounds_marks = || has_a_border() && (are_inside() || leads_through_ones());
    let cause = if let Some(line) = &beside.speaks_of_digits {
        format!("{line} may say which digit is the wall")
    } else if !is_on_zero && (surrounds_corridors(sheet) || surrounds_marks()) {
        "the maze has a border of 0, so 0 may be the wall".into()
    } else if (has_marks || begins_on_one) && leads_nowhere() && leads_through_ones() {
        "the ends are joined only through 1, so 0 may be the wall".into()
    } else {
        return Ok(());
    };
    let mut fault = Fault::new(cause);
    fault.offer_walls(&['0'], options);
    fault.offer_walls(&['1'], options);
    Err(fault)
}

fn has_a_route(maze: &Maze) -> bool {
    maze.search(Order::DepthFirst).finish().steps().is_some()
}

fn in_the_border(sheet: &Sheet, symbol: char) -> usize {
    border(sheet.height(), sheet.width).filter(|&cell| sheet.at(cell) == Some(symbol)).count()
}

/// The border of 0 may have two gaps. Corridors fill about half of the inside, and a few walls in an
/// open field do not.
fn surrounds_corridors(sheet: &Sheet) -> bool {
    let (rows, cols) = (sheet.height(), sheet.width);
    let ones = sheet.tally('1').map_or(0, |it| it.count);
    let two_fifths_of_the_inside = || (rows - 2) * (cols - 2) * 2 / 5;
    rows.min(cols) >= 5 && ones > two_fifths_of_the_inside() && in_the_border(sheet, '1') <= 2
}
