//! A maze with one row to a line: a grid of digits, a drawing, or a spreadsheet's cells.
//!
//! The rows are one block. Any other line between two of them may separate two mazes, and a line
//! beside them may be a row with a note. Both are errors, so that no row is added or lost in silence.

use std::ops::Range;

use super::beside::Beside;
use super::doubtful;
use super::error::Fault;
use super::line::LineKind::{Blank, Numbers, Row, Text};
use super::line::{Layout, has_large_numbers, is_blank, is_separator, numbers, string_in};
use super::options::Options;
use super::sheet::{EMOJI_SELECTOR, Sheet, no_maze};
use super::spacing::{self, margin};
use crate::lines;

const NOT_A_ROW: &str = "this is not like the rows above and below it; expected one maze";
const EMPTY_ROW: &str = "this row is empty; remove it, or write each of its cells of ground";
const BLANK_ROW: &str = "this blank row may be ground, or only space beside the text; remove one";
const WALL_OR_COMMENT: &str =
    "a # before a word may be a wall or a comment; begin comments with //";
const SPACING: &str =
    "every second column is blank, and may be only spacing; write the ground as .";
const ROW_WITH_TEXT: &str =
    "this may be a row with other text; remove the text, or put a blank line beside it";

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    written: &'a str,
    /// Without its comments.
    code: &'a str,
}

/// `code` is the text that was `written`, without its comments.
pub fn read(
    written: &str,
    code: &str,
    options: &Options,
    beside: &mut Beside,
) -> Result<Sheet, Fault> {
    if code.contains('/') && written.bytes().all(|it| b"01SE/ ,\r\n".contains(&it)) {
        let rows = code.replace('/', "\n");
        return read(&rows, &rows, options, beside);
    }
    let lines = lines::numbered(written).zip(lines::numbered(code));
    let lines = lines.map(|((number, written), (_, code))| Line { number, written, code });
    let layout = Layout::new(lines.clone().map(|line| line.code), options).ok_or_else(no_maze)?;
    let mut size = Vec::new();
    let block = find_block(lines.clone(), &layout, &mut size)?;
    let is_empty = |number| lines::numbered(written).take(number).last() == Some((number, ""));
    let empty_lines = [block.start - 1, block.end].map(|it| layout.is_drawn() && is_empty(it));
    let sheet = fill(lines.clone().skip(block.start - 1).take(block.len()), &layout, empty_lines)?;
    for line in lines.filter(|line| !block.contains(&line.number)) {
        beside.add(line.number, line.code);
        // In a drawing, what looks like a comment may begin with a wall.
        let text = if layout.is_drawn() { line.written } else { line.code };
        let is_next_to_it = line.number + 1 == block.start || line.number == block.end;
        if is_next_to_it && may_be_a_row(text, &sheet, &layout) {
            return Err(Fault::at(line.number, ROW_WITH_TEXT));
        }
    }
    check_size(&size, &sheet)?;
    Ok(sheet)
}

/// The lines that are rows. The first few numbers above them go into `size`.
fn find_block<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    layout: &Layout,
    size: &mut Vec<usize>,
) -> Result<Range<usize>, Fault> {
    let (mut rows, mut above) = (None::<[Line; 2]>, Blank);
    for line in lines {
        let kind = layout.kind(line.written, line.code);
        let has_a_hash =
            || line.written.strip_prefix(line.code).is_some_and(|it| it.trim().starts_with('#'));
        match (above, kind, rows) {
            (Row, Text | Numbers, Some([_, last])) if is_blank(last.code) => {
                return Err(Fault::at(last.number, BLANK_ROW));
            }
            (Text | Numbers, Row, None) if is_blank(line.code) => {
                return Err(Fault::at(line.number, BLANK_ROW));
            }
            (_, Row, _) if layout.is_drawn() && has_a_hash() => {
                return Err(Fault::at(line.number, WALL_OR_COMMENT));
            }
            (_, Row, None) => rows = Some([line, line]),
            (Row, Row, Some([first, _])) => rows = Some([first, line]),
            (Blank, Row, _) => return Err(Fault::at(line.number - 1, EMPTY_ROW)),
            (_, Row, Some([_, last])) => return Err(Fault::at(last.number + 1, NOT_A_ROW)),
            (_, Numbers, None) if size.len() < 3 => size.extend(numbers(line.code).take(3)),
            _ => {}
        }
        above = kind;
    }
    // In a narrow grid, the size `3 2` or the ends `1 1 3 1` look like a row. The other rows tell.
    let [first, last] = rows.ok_or_else(no_maze)?;
    let others = last.number - first.number;
    let is_the_size =
        size.is_empty() && has_large_numbers(first.code) && numbers(first.code).eq([others, 2]);
    let is_the_ends = size.len() > 1 && size[0] == others && has_large_numbers(last.code);
    Ok(first.number + usize::from(is_the_size)..last.number + usize::from(!is_the_ends))
}

fn fill<'a>(
    rows: impl Iterator<Item = Line<'a>> + Clone,
    layout: &Layout,
    empty_lines: [bool; 2],
) -> Result<Sheet, Fault> {
    let with_margin = |line: Line<'a>| string_in(line.code).unwrap_or(line.code);
    spacing::refuse_staggered(rows.clone().map(with_margin), layout.is_drawn())?;
    let mut sheet = Sheet::default();
    let rows = rows.map(|line| (line.number, layout.cells(line.code)));
    if layout.is_drawn() {
        let length = |row: &str| row.chars().count() - row.matches(EMOJI_SELECTOR).count();
        sheet.width = rows.clone().map(|(_, row)| length(row)).max().unwrap_or(0);
        let (number, first) = rows.clone().next().unwrap_or_default();
        let sticks_out = rows.clone().skip(1).all(|(_, row)| margin(row) > margin(first));
        if sticks_out && length(first) < sheet.width {
            return Err(Fault::at(number, "this row may have lost its margin; line it up"));
        }
        rows.clone().try_for_each(|(number, row)| sheet.push_drawn_row(number, row))?;
    } else {
        rows.clone().try_for_each(|(number, row)| sheet.push_row(number, row, layout.split))?;
    }
    let is_spaced = layout.is_drawn() && spacing::drop_spacing(&mut sheet);
    let has_a_border = layout.blanks_are_ground && doubtful::crop(&mut sheet, empty_lines);
    if layout.is_drawn() && sheet.has(' ') {
        if is_spaced && !has_a_border {
            return Err(Fault::new(SPACING));
        }
        spacing::refuse_wide_walls(&rows.map(|(_, row)| row))?;
    }
    Ok(sheet)
}

/// Whether `line` begins or ends like a row: `..#  <- a dead end`.
fn may_be_a_row(line: &str, sheet: &Sheet, layout: &Layout) -> bool {
    let is_a_cell =
        |c: char| "SE#".contains(c) || !(c.is_ascii() || c.is_alphabetic()) || sheet.has(c);
    let is_between = |c: char| is_separator(c) || "\"'".contains(c);
    let is_like_a_row = |end: &str| {
        // The `S` of `Start` is no cell.
        let is_in_a_word =
            line.strip_prefix(end).is_some_and(|it| it.starts_with(char::is_alphabetic));
        let end = if is_in_a_word { end.trim_end_matches(char::is_alphabetic) } else { end };
        let cells = end.chars().filter(|&c| !is_between(c)).count();
        // Where the ground is spaces, a row may be short, or nearly empty.
        let is_sparse = cells > 1 || (cells == 1 && end.len() >= sheet.width);
        cells >= sheet.width || (layout.blanks_are_ground && is_sparse)
    };
    let mut runs = line.split(|c| !is_a_cell(c) && !is_between(c));
    line.contains(char::is_alphabetic)
        && runs.next().into_iter().chain(runs.next_back()).any(is_like_a_row)
}

/// One or two numbers above a maze are its size, and one means a square. With a 0 they may be an end,
/// and a 1 may count mazes.
fn check_size(size: &[usize], sheet: &Sheet) -> Result<(), Fault> {
    let (height, width) = (sheet.height(), sheet.width);
    let (a, b) = match *size {
        [both] if both > 1 && [both, both] != [height, width] => (both, both),
        [a, b] if a.min(b) > 0 && [a, b] != [height, width] && [b, a] != [height, width] => (a, b),
        _ => return Ok(()),
    };
    let sizes = format!("the size is given as {a} by {b}, but the grid is {height} by {width}");
    Err(Fault::new(sizes + "; correct it, or remove it"))
}
