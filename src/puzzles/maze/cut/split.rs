//! How a row splits into cells. That is chosen once, for all the rows.

use super::comments::quoted_length;
use super::line::{CLOSERS, Line, OPENERS, is_blank, is_separator, words};
use crate::puzzles::maze::error::Fault;
use crate::quote::excerpt;

/// Ground that is written out, so that a space or an empty field need not be.
const PLACEHOLDERS: [char; 9] = ['.', '_', '·', 'O', 'o', '-', '□', '░', '⬜'];

#[derive(Clone, Copy, PartialEq)]
pub enum Split {
    /// With separators between them, or with none at all: `0, 1, 0` or `010`.
    Words,
    /// In the fields `first..=last`, as a spreadsheet saves them.
    Fields { delimiter: char, first: usize, last: usize, allows_empty: bool },
    /// In every `stride`th column from `indent` to `width`. A space is a cell.
    Columns { indent: usize, width: usize, stride: usize },
}

impl Split {
    /// For the `rows` of a drawing. The user has `named` some symbols, which are then no delimiters.
    pub fn of_drawing(rows: &[Line], named: &str, notes: &mut Vec<String>) -> Self {
        let rows = filled(rows);
        let has_placeholder = || rows.iter().any(|row| row.contains(PLACEHOLDERS));
        let parts_all =
            |&it: &char| !named.contains(it) && rows.iter().all(|row| is_parted_by(row, it));
        if let Some(delimiter) = [',', ';', '\t'].into_iter().find(parts_all) {
            let columns = rows.iter().flat_map(|row| fields(row, delimiter).enumerate());
            let columns = columns.filter(|(_, field)| !field.is_empty()).map(|(column, _)| column);
            let (first, last) = (columns.clone().min().unwrap_or(1), columns.max().unwrap_or(0));
            return Self::Fields { delimiter, first, last, allows_empty: !has_placeholder() };
        }
        if rows.iter().all(|row| quoted_length(row.trim_start()) == Some(3)) {
            return Self::Words;
        }
        let (indent, width) = margins(&rows);
        let packed = Self::Columns { indent, width, stride: 1 };
        let has_spaces = || rows.iter().any(|row| row.trim().contains(' '));
        if rows.iter().any(|row| has_run(row, 2, 1)) || !has_spaces() {
            return packed;
        }
        let columns = || rows.iter().flat_map(|row| visible_columns(row));
        let indent = columns().min().unwrap_or(0);
        let stride = columns().map(|column| column - indent).fold(0, greatest_common_divisor);
        let is_full = rows.iter().all(|it| words(it).count() == (width - indent).div_ceil(stride));
        if has_placeholder() || (is_full && rows.len() > 1 && width - indent > 2 * stride) {
            return if stride > 1 { Self::Columns { indent, width, stride } } else { Self::Words };
        } else if stride < 2 || rows.len() == 1 {
            return packed;
        }
        // Spaces are the ground. If they also part the cells, the columns between those are empty.
        let stride = if stride % 2 == 0 { 2 } else { stride };
        let is_spaced = rows.iter().any(|row| has_run(row, 3, stride));
        let taken = if is_spaced { "as gaps between the cells" } else { "as ground" };
        notes.push(format!("took the empty columns {taken}; write ground as . to leave no doubt"));
        if is_spaced { Self::Columns { indent, width, stride } } else { packed }
    }

    /// Adds the symbols of `row` to `cells`.
    pub fn cells(self, row: &str, cells: &mut String) -> Result<(), Fault> {
        match self {
            Self::Words => return split_words(row, cells),
            Self::Fields { delimiter, first, last, allows_empty } => {
                for field in fields(row, delimiter).take(last + 1).skip(first) {
                    let symbol = symbol_of(field).or(allows_empty.then_some(' '));
                    cells.push(symbol.ok_or(Fault::EmptyCell)?);
                }
            }
            Self::Columns { indent: 0, width, stride: 1 } if row.chars().count() == width => {
                cells.push_str(row);
            }
            // Editors drop the spaces at the end of a row, so short rows get them back.
            Self::Columns { indent, width, stride } => {
                let padded = row.chars().chain(std::iter::repeat(' ')).take(width);
                cells.extend(padded.skip(indent).step_by(stride));
            }
        }
        Ok(())
    }
}

/// The rows on a line of digits. `/` ends one. So does a semicolon, as in MATLAB's `0 1; 1 0`, if
/// something else parts the cells.
pub fn rows_of((number, line): Line, has_named_slash: bool) -> impl Iterator<Item = Line> {
    let is_matlab = line.contains(';') && line.split(';').any(|part| words(part).nth(1).is_some());
    // The slash in a spreadsheet's N/A belongs to a lost cell.
    let has_slash = line.contains('/') && !has_named_slash && !line.contains(['N', 'n', '!']);
    let end = is_matlab.then_some(';').or(has_slash.then_some('/')).unwrap_or('\n');
    line.split(end).filter(|row| !row.chars().all(is_separator)).map(move |row| (number, row))
}

/// The symbol that `word` is: its only character, or the digit of a number such as `1.0`.
#[inline]
pub fn symbol_of(word: &str) -> Option<char> {
    let mut symbols = word.chars();
    let first = symbols.next()?;
    let is_decimal = || {
        word.contains(['.', '+'])
            && first.to_digit(10).is_some_and(|digit| word.parse() == Ok(f64::from(digit)))
    };
    (symbols.as_str().is_empty() || is_decimal()).then_some(first)
}

fn split_words(row: &str, cells: &mut String) -> Result<(), Fault> {
    let packed = row.trim_matches(is_separator);
    let is_one_word = is_all_digits(packed) || !packed.contains(is_separator);
    if is_one_word && packed.chars().nth(1).is_some() {
        cells.push_str(packed);
        return Ok(());
    }
    let (mut rest, before, mut delimiters) = (row, cells.len(), 0);
    while let Some(first) = rest.chars().next() {
        let (word, length) = match rest.as_bytes() {
            // Nearly every cell of a large grid is like this.
            &[digit @ (b'0' | b'1'), gap @ (b' ' | b'\t' | b',' | b';'), ..] if delimiters <= 1 => {
                cells.push(char::from(digit));
                (rest, delimiters) = (&rest[2..], usize::from(matches!(gap, b',' | b';')));
                continue;
            }
            _ => match quoted_length(rest).filter(|&it| it < row.trim().len() || it <= 3) {
                Some(length) => (&rest[1..length - 1], length),
                None if is_separator(first) => {
                    delimiters += usize::from(first == ',' || first == ';');
                    rest = &rest[first.len_utf8()..];
                    continue;
                }
                None => rest.find(is_separator).map_or((rest, rest.len()), |at| (&rest[..at], at)),
            },
        };
        rest = &rest[length..];
        if word.is_empty() {
            continue;
        }
        if delimiters > 1 && cells.len() > before {
            return Err(Fault::EmptyCell);
        }
        cells.push(symbol_of(word).ok_or_else(|| {
            if word.contains('\\') { Fault::Escape } else { Fault::LongCell(excerpt(word)) }
        })?);
        delimiters = 0;
    }
    Ok(())
}

/// With no early way out, this goes many bytes at a time.
fn is_all_digits(text: &str) -> bool {
    text.bytes().fold(true, |all, byte| all & byte.is_ascii_digit())
}

fn filled<'a>(rows: &[Line<'a>]) -> Vec<&'a str> {
    rows.iter().map(|&(_, row)| row).filter(|row| !is_blank(row)).collect()
}

fn fields(row: &str, delimiter: char) -> impl Iterator<Item = &str> + Clone {
    let is_padding = move |symbol: char| symbol != delimiter && " \t".contains(symbol);
    let row = row.trim_matches(is_padding);
    let bracketed =
        row.strip_prefix(OPENERS).and_then(|it| it.trim_end_matches(',').strip_suffix(CLOSERS));
    bracketed.unwrap_or(row).split(delimiter).map(|field| field.trim_matches([' ', '"', '\'']))
}

fn is_parted_by(row: &str, delimiter: char) -> bool {
    row.contains(delimiter) && fields(row, delimiter).all(|field| field.chars().nth(1).is_none())
}

fn visible_columns(row: &str) -> impl Iterator<Item = usize> {
    row.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace()).map(|(column, _)| column)
}

/// Whether `row` has so many `symbols` one after another, each `stride` columns on.
fn has_run(row: &str, symbols: usize, stride: usize) -> bool {
    let mut ends = visible_columns(row).zip(visible_columns(row).skip(symbols - 1));
    ends.any(|(first, last)| last - first == stride * (symbols - 1))
}

/// The first column and the one past the last. A margin that is equally wide in every row is no ground.
fn margins(rows: &[&str]) -> (usize, usize) {
    let lengths = |trim: fn(&str) -> &str| rows.iter().map(move |row| trim(row).chars().count());
    let whole: Vec<usize> = lengths(|row| row).collect();
    let [left, right] = [str::trim_start as fn(&str) -> &str, str::trim_end].map(|trim| {
        let mut widths = whole.iter().zip(lengths(trim)).map(|(whole, trimmed)| whole - trimmed);
        widths.next().filter(|&first| widths.all(|width| width == first))
    });
    let keeps_spaces = right.is_none() && whole.iter().all(|&length| length == whole[0]);
    let width = if keeps_spaces { whole.first().copied() } else { lengths(str::trim_end).max() };
    (left.unwrap_or(0), width.unwrap_or(0))
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if a == 0 { b } else { greatest_common_divisor(b % a, a) }
}
