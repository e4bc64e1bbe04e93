//! Drawings in which a cell takes up two columns.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::error::Fault;
use super::sheet::Sheet;

/// Says whether it found spacing. One blank column may be a corridor, but two that take turns with
/// the others may be that.
pub fn drop_spacing(sheet: &mut Sheet) -> bool {
    let mut columns = sheet.marked_columns();
    let first = columns.start;
    let is_spaced = columns.len() > 4
        && (sheet.height() > 1 || sheet.has_a_mark_in(first + 2))
        && columns.all(|col| col % 2 == first % 2 || !sheet.has_a_mark_in(col));
    if is_spaced {
        sheet.keep(0..sheet.height(), |col| col % 2 == first % 2);
    }
    is_spaced
}

/// Asks if each row has a space after every cell, but the rows do not line up, as with hexagons. Where
/// the ground `is_spaces`, one such row is enough. Elsewhere, one is only a slip of the margin.
pub fn refuse_staggered<'a>(
    rows: impl Iterator<Item = &'a str> + Clone,
    is_spaces: bool,
) -> Result<(), Fault> {
    let mut rows = rows.filter(|row| !row.trim().is_empty());
    let shifts = rows.clone().map(|row| margin(row) % 2);
    let mut pairs = shifts.clone().zip(shifts.skip(1));
    let differ = |(above, below): (usize, usize)| above != below;
    let is_shifted = (is_spaces || pairs.clone().all(differ)) && pairs.any(differ);
    let has_cells_apart = |row: &str| row.trim().chars().skip(1).step_by(2).all(|it| it == ' ');
    if is_shifted && rows.clone().all(has_cells_apart) && rows.any(|row| row.trim().contains(' ')) {
        let expected = "expected square cells, in straight columns";
        return Err(Fault::new(format!(
            "the rows do not line up, so the cells may be hexagons; {expected}"
        )));
    }
    Ok(())
}

pub fn margin(row: &str) -> usize {
    row.len() - row.trim_start_matches(' ').len()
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
