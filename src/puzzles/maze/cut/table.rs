//! Grids of digits, a row a line: packed, or parted by spaces, commas, semicolons or tabs.

use super::line::{CLOSERS, Line, OPENERS, is_separator, symbol_of, words};
use crate::puzzles::maze::error::{Fault, MazeError};
use crate::puzzles::maze::rectangle::Rectangle;
use crate::puzzles::maze::symbols::Given;
use crate::quote::excerpt;

/// A blank line may part two mazes, so it is refused unless the grid `has_size` or is in brackets.
pub fn cut<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    has_size: bool,
    given: Given,
    notes: &mut Vec<String>,
) -> Result<Rectangle, MazeError> {
    let (mut rectangle, mut row) = (Rectangle::default(), String::new());
    let (mut open_brackets, mut declarations) = (0_usize, 0);
    let (mut is_after_gap, mut empty_row, mut noted_row) = (false, None, None);
    for (number, whole) in lines {
        let value = whole.split_once('=').map(|(_, value)| value).filter(|it| it.contains(OPENERS));
        let (line, has_begun) = (value.unwrap_or(whole), rectangle.height > 0);
        // Rows may be declared one by one.
        if value.is_some() && rectangle.height > declarations {
            return Err(Fault::SecondArray.at(number));
        }
        declarations += usize::from(value.is_some());
        if line.trim_matches(is_separator).is_empty() {
            if line.contains(CLOSERS) {
                is_after_gap = has_begun;
            } else if line.contains([',', ';', '\t']) {
                empty_row = Some(number).filter(|_| has_begun);
            } else {
                is_after_gap |= has_begun && open_brackets == 0 && !has_size;
            }
        } else if is_after_gap {
            return Err(Fault::Gap.at(number));
        } else if has_begun && has_decimal_commas(line) {
            return Err(Fault::DecimalComma.at(number));
        } else {
            noted_row = noted_row.or(empty_row);
            for text in rows_on(line, given) {
                cells(text, &mut row).map_err(|fault| fault.at(number))?;
                rectangle.push_row(number, &row)?;
            }
        }
        let count =
            |brackets: &[u8; 3]| line.bytes().filter(|byte| brackets.contains(byte)).count();
        open_brackets = (open_brackets + count(b"[{(")).saturating_sub(count(b"]})"));
    }
    notes.extend(
        noted_row.map(|line| format!("passed over an empty row at line {line}, and read one maze")),
    );
    Ok(rectangle)
}

fn has_decimal_commas(line: &str) -> bool {
    let is_decimal = |field: &str| matches!(field.trim().trim_matches('"'), "0,0" | "1,0");
    line.contains(';') && line.split(';').all(is_decimal)
}

/// `/` ends a row. So does a semicolon, as in MATLAB's `0 1; 1 0`, if something else parts the cells.
fn rows_on<'a>(line: &'a str, given: Given) -> impl Iterator<Item = &'a str> + use<'a> {
    let by_semicolon =
        line.contains(';') && line.split(';').any(|part| words(part).nth(1).is_some());
    // The slash in a spreadsheet's N/A belongs to a lost cell.
    let by_slash = line.contains('/') && !given.names('/') && !line.contains(['N', 'n', '!']);
    line.split(move |symbol| (symbol == '/' && by_slash) || (symbol == ';' && by_semicolon))
        .map(|row| row.trim_matches(is_separator))
        .filter(|row| !row.is_empty())
}

/// Makes `row` the symbols of `text`, which neither begins nor ends with a separator.
fn cells(text: &str, row: &mut String) -> Result<(), Fault> {
    row.clear();
    if !text.contains(is_separator) {
        row.push_str(text);
        return Ok(());
    }
    for field in text.split([',', ';']) {
        let before = row.len();
        for word in words(field) {
            row.push(symbol_of(word).ok_or_else(|| Fault::LongCell(excerpt(word)))?);
        }
        if row.len() == before {
            return Err(Fault::EmptyCell);
        }
    }
    Ok(())
}
