//! Spaces that are no ground: a margin, the space between the cells, or what fills a short row.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::error::Fault;
use super::line::{Layout, string_in};
use super::sheet::Sheet;
use crate::puzzles::maze::{Cell, Maze, Order};

/// Drops a margin beside a side that is mostly wall, and the spaces between a drawing's cells.
pub fn drop_blank_columns(sheet: &mut Sheet, layout: &Layout) -> Result<(), Fault> {
    let marks_in = |col: usize| sheet.column(col).filter(|&code| code != b' ').count();
    let Some(left) = (0..sheet.width).find(|&col| marks_in(col) > 0) else { return Ok(()) };
    let right = (left..sheet.width).rfind(|&col| marks_in(col) > 0).unwrap_or(left);
    // Blanks between separators or quotes may be meant, and would join two openings in a side.
    let may_be_meant = !layout.is_drawn() || string_in(layout.typical).is_some();
    for (name, side, edge) in [("first", left, 0), ("last", right, sheet.width - 1)] {
        if may_be_meant && side != edge && !has_one_opening_at_most(sheet, side) {
            return Err(Fault::new(format!(
                "the {name} column is empty, and may be ground or only a margin; \
                 remove it, or put . in every cell of ground"
            )));
        }
    }
    let is_a_side = |col: usize| 2 * marks_in(col) > sheet.height();
    let first = if is_a_side(left) { left } else { 0 };
    let last = if is_a_side(right) { right } else { sheet.width - 1 };

    // One blank column may be a corridor, but two that take turns with the others are spacing.
    let is_in_step = |col: usize| col % 2 == left % 2;
    let is_spaced = layout.is_drawn()
        && right - left >= 4
        && (sheet.height() > 1 || marks_in(left + 2) > 0)
        && (left..=right).all(|col| is_in_step(col) || marks_in(col) == 0);
    let is_full = |row: &[u8]| row[left..=right].iter().step_by(2).all(|&code| code != b' ');
    // A row of walls with a space after each shows it.
    if is_spaced && !sheet.cells.chunks(sheet.width).any(is_full) {
        let cause = "every second column is blank, and may be only spacing; write the ground as .";
        return Err(Fault::new(cause));
    }
    if is_spaced || last - first + 1 < sheet.width {
        sheet.keep_columns(|col| (first..=last).contains(&col) && (!is_spaced || is_in_step(col)));
    }
    Ok(())
}

/// Editors drop the spaces at the end of a row, but no answer may rest on such a guess.
pub fn refuse_missing_cells(sheet: &Sheet, maze: Maze) -> Result<Maze, Fault> {
    if (0..sheet.height()).any(|row| sheet.lacks(Cell { row, col: sheet.width - 1 })) {
        for order in [Order::DepthFirst, Order::BreadthFirst] {
            let search = maze.search(order).finish();
            if let Some(cell) = search.route().chain(maze.ends).find(|&cell| sheet.lacks(cell)) {
                let cause = format!("the route needs the cell {cell}, but that row is too short");
                return Err(Fault::new(cause + "; line it up with the others, or remove it"));
            }
        }
    }
    Ok(maze)
}

/// Whether all the cells of a column, or all but one, have the same mark.
fn has_one_opening_at_most(sheet: &Sheet, col: usize) -> bool {
    let mut walls = sheet.column(col).take(2).filter(|&code| code != b' ');
    walls.any(|wall| sheet.column(col).filter(|&code| code != wall).count() <= 1)
}

/// Cells are columns on the screen, where `🧱` is as wide as two spaces. In some fonts `■` is too.
pub fn refuse_wide_walls<'a>(rows: &(impl Iterator<Item = &'a str> + Clone)) -> Result<(), Fault> {
    let symbols = rows.clone().filter(|row| !row.is_ascii()).flat_map(str::chars);
    let wide = symbols.filter(|it| {
        it.width_cjk() == Some(2) && !it.is_alphanumeric() && !('─'..='╿').contains(it)
    });
    // The first few are enough, and one of them may be a mark.
    let first: Vec<char> = wide.take(9).collect();
    let count = |symbol: &&char| first.iter().filter(|it| it == symbol).count();
    let Some(&wall) = first.iter().max_by_key(count) else { return Ok(()) };
    let has_even_gaps = |row: &str| row.trim().rsplit(wall).skip(1).all(|gap| gap.width() % 2 == 0);
    let has_a_single_wall = |row: &str| row.replace(&format!("{wall}{wall}"), "").contains(wall);
    let line_up =
        |width: fn(&str) -> usize| rows.clone().map(width).min() == rows.clone().map(width).max();
    let is_drawn_wide = rows.clone().all(has_even_gaps)
        && rows.clone().any(has_a_single_wall)
        && (line_up(str::width_cjk) || !line_up(str::width));
    if (wall.width() == Some(2) && count(&&wall) > 1) || is_drawn_wide {
        let remedy = "write one character for each cell, such as # and .";
        return Err(Fault::new(format!("{wall:?} may be as wide as two spaces; {remedy}")));
    }
    Ok(())
}
