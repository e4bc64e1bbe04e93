//! Drawings, in which a space may be a cell, or only stand between two.

use super::line::{CLOSERS, Line, OPENERS, count_cells, is_blank, is_numbers, symbol_of};
use crate::puzzles::maze::error::{Fault, MazeError};
use crate::puzzles::maze::rectangle::Rectangle;
use crate::puzzles::maze::symbols::{
    GOALS_IF_LONE, GROUND, GROUND_IF_ALONE, Given, is_marker, wall_family,
};
use crate::quote::excerpt;

/// How the cells of a row are set out.
#[derive(Clone, Copy)]
enum Layout {
    /// In the fields `first..=last`, as a spreadsheet saves them.
    Delimited { delimiter: char, first: usize, last: usize, is_ground_empty: bool },
    /// With any number of spaces between them.
    Words,
    /// In every `stride`th column from `indent` to `width`.
    Columns { indent: usize, width: usize, stride: usize },
}

pub fn cut<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    given: Given,
    notes: &mut Vec<String>,
) -> Result<Rectangle, MazeError> {
    let is_quoted = lines.clone().all(|(_, line)| is_blank(line) || unquoted(line).is_some());
    let lines = lines
        .map(move |(number, line)| (number, unquoted(line).filter(|_| is_quoted).unwrap_or(line)));
    let filled = lines.clone().filter(|(_, line)| !is_blank(line));
    refuse_numbers(&filled, given)?;
    let rows = filled.map(|(_, line)| line);
    let layout = delimited(&rows, given).unwrap_or_else(|| spaced(&rows, given, notes));
    let has_spaces = rows.clone().any(|row| row.contains(' '));

    let (mut rectangle, mut row, mut short_row) = (Rectangle::default(), String::new(), None);
    for (number, line) in lines {
        row.clear();
        match layout {
            _ if line.is_empty() => return Err(Fault::Gap.at(number + 1)),
            Layout::Delimited { is_ground_empty: false, .. } if is_blank(line) => continue,
            Layout::Delimited { delimiter, first, last, is_ground_empty } => {
                for field in fields(line, delimiter).take(last + 1).skip(first) {
                    let symbol = symbol_of(field).or(is_ground_empty.then_some(' '));
                    row.push(symbol.ok_or_else(|| Fault::EmptyCell.at(number))?);
                }
            }
            Layout::Words => {
                for word in line.split_whitespace() {
                    row.push(
                        symbol_of(word).ok_or_else(|| Fault::LongCell(excerpt(word)).at(number))?,
                    );
                }
            }
            Layout::Columns { indent, width, stride } => {
                // Editors drop the spaces at the end of a row, so short rows get them back.
                let padded = line.chars().chain(std::iter::repeat(' '));
                row.extend(padded.take(width).skip(indent).step_by(stride));
                if !has_spaces && row.ends_with(' ') {
                    short_row = short_row.or(Some(number));
                }
            }
        }
        rectangle.push_row(number, &row)?;
    }
    notes.extend(short_row.map(|line| format!("line {line} is short, and was filled with ground")));
    Ok(rectangle)
}

fn unquoted(line: &str) -> Option<&str> {
    let inside = line.trim().trim_end_matches([',', ';']).strip_prefix('"')?.strip_suffix('"')?;
    (!inside.contains('"')).then_some(inside)
}

/// Judges put counts and coordinates above and below a drawing. They must not become ground.
fn refuse_numbers<'a>(
    rows: &(impl Iterator<Item = Line<'a>> + Clone),
    given: Given,
) -> Result<(), MazeError> {
    let Some((_, drawn)) = rows.clone().find(|(_, row)| !is_numbers(row)) else { return Ok(()) };
    let is_stray = |(_, row): &Line| {
        let is_packed_row = !row.trim().contains(' ') && count_cells(row) == drawn.chars().count();
        let is_in_drawing = |symbol: char| {
            symbol.is_ascii_digit() && (given.names(symbol) || drawn.contains(symbol))
        };
        is_numbers(row) && !is_packed_row && !row.contains(is_in_drawing)
    };
    let stray = [rows.clone().next(), rows.clone().last()].into_iter().flatten().find(is_stray);
    stray.map_or(Ok(()), |(number, _)| Err(Fault::Numbers.at(number)))
}

fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let line = line.trim_matches(' ');
    let bracketed =
        line.strip_prefix(OPENERS).and_then(|it| it.trim_end_matches(',').strip_suffix(CLOSERS));
    bracketed.unwrap_or(line).split(delimiter).map(|field| field.trim_matches([' ', '"', '\'']))
}

fn delimited<'a>(rows: &(impl Iterator<Item = &'a str> + Clone), given: Given) -> Option<Layout> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| {
        let is_parted = |row: &str| {
            row.contains(delimiter)
                && fields(row, delimiter).all(|field| field.chars().nth(1).is_none())
        };
        !given.names(delimiter) && rows.clone().all(is_parted)
    })?;
    let filled = || {
        let all = rows.clone().flat_map(|row| fields(row, delimiter).enumerate());
        all.filter(|(_, field)| !field.is_empty())
    };
    let columns = || filled().map(|(col, _)| col);
    let is_ground =
        |field| field != "*" && (GROUND.contains(field) || GROUND_IF_ALONE.contains(field));
    let is_ground_empty = !filled().any(|(_, field)| is_ground(field));
    Some(Layout::Delimited {
        delimiter,
        first: columns().min()?,
        last: columns().max()?,
        is_ground_empty,
    })
}

fn spaced<'a>(
    rows: &(impl Iterator<Item = &'a str> + Clone),
    given: Given,
    notes: &mut Vec<String>,
) -> Layout {
    let (indent, width) = margins(rows);
    let visible =
        |row: &'a str| row.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace());
    let has_neighbours =
        |row| visible(row).zip(visible(row).skip(1)).any(|(left, right)| left.0 + 1 == right.0);
    let has_inner_space = |row: &str| row.trim().contains(' ');
    if rows.clone().any(has_neighbours) || !rows.clone().any(has_inner_space) {
        return Layout::Columns { indent, width, stride: 1 };
    }

    let cells = || rows.clone().flat_map(visible);
    let is_wall = |symbol| given.walls.contains(symbol) || wall_family(symbol).is_some();
    let is_end =
        |symbol| is_marker(symbol) || GOALS_IF_LONE.contains(symbol) || given.is_mark(symbol);
    let has_visible_ground =
        cells().any(|(_, symbol)| symbol == '-' || !(is_wall(symbol) || is_end(symbol)));
    let left = cells().map(|(col, _)| col).min().unwrap_or(0);
    let stride = cells().fold(0, |stride, (col, _)| greatest_common_divisor(stride, col - left));
    if has_visible_ground {
        return if stride > 1 {
            Layout::Columns { indent: left, width, stride }
        } else {
            Layout::Words
        };
    }
    // Spaces are the ground. If they also part the cells, every second column is empty.
    if stride % 2 == 0
        && rows.clone().nth(1).is_some()
        && cells().any(|(_, symbol)| is_wall(symbol))
    {
        let has_three_in_a_row =
            |row| visible(row).zip(visible(row).skip(2)).any(|(left, right)| left.0 + 4 == right.0);
        let is_spaced = rows.clone().any(has_three_in_a_row);
        let taken = if is_spaced { "as gaps between the cells" } else { "as ground" };
        notes.push(format!("took the empty columns {taken}; write ground as . to leave no doubt"));
        if is_spaced {
            return Layout::Columns { indent: left, width, stride: 2 };
        }
    }
    Layout::Columns { indent, width, stride: 1 }
}

/// The first column and the one past the last. A margin that is equally wide in every row is no ground.
fn margins<'a>(rows: &(impl Iterator<Item = &'a str> + Clone)) -> (usize, usize) {
    let length = |row: &str| row.chars().count();
    let margin = |trim: fn(&str) -> &str| {
        let mut widths = rows.clone().map(|row| length(row) - length(trim(row)));
        widths.next().filter(|&first| widths.all(|width| width == first))
    };
    let is_rectangle = rows.clone().map(length).min() == rows.clone().map(length).max();
    let keeps_spaces = is_rectangle && margin(str::trim_end).is_none();
    let width =
        rows.clone().map(|row| length(if keeps_spaces { row } else { row.trim_end() })).max();
    (margin(str::trim_start).unwrap_or(0), width.unwrap_or(0))
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if a == 0 { b } else { greatest_common_divisor(b % a, a) }
}
