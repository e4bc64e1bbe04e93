//! Text to a rectangle of symbols, free of titles, size lines, brackets, quotes and separators.

mod array;
mod comments;
mod drawing;
mod line;
mod map;
mod size;
mod table;
mod titles;
mod token;

use super::error::{Fault, MazeError};
use super::rectangle::Rectangle;
use super::symbols::Given;
use crate::lines;
use line::{Line, OPENERS, has_only_markers, is_blank, is_numbers, opens_array};
use size::Size;

/// How images begin, once the bytes that are not UTF-8 are replaced.
const IMAGE_SIGNATURES: [&str; 10] = [
    "\u{fffd}PNG",
    "\u{fffd}\u{fffd}\u{fffd}\u{fffd}\0",
    "GIF87a",
    "GIF89a",
    "RIFF",
    "II*\0",
    "MM\0*",
    "%PDF-",
    "<svg",
    "<?xml",
];

pub fn cut(text: &str, given: Given, notes: &mut Vec<String>) -> Result<Rectangle, MazeError> {
    let text = text.trim_start_matches('\u{feff}');
    let has_zero_bytes = text.bytes().take(16).any(|byte| byte == 0);
    let is_bitmap = has_zero_bytes && text.starts_with("BM");
    if is_bitmap || IMAGE_SIGNATURES.iter().any(|signature| text.starts_with(signature)) {
        return Err(Fault::Image.into());
    }
    if has_zero_bytes {
        return Err(Fault::Encoding.into());
    }
    // The selector that asks for an emoji in colour is not a cell.
    let plain = text.contains('\u{fe0f}').then(|| text.replace('\u{fe0f}', ""));
    let text = plain.as_deref().unwrap_or(text);
    if let Some(rectangle) = map::cut(text) {
        return rectangle;
    }
    if let Some(array) = array::find(text, given)? {
        return array.cut(given, notes);
    }
    if is_table(text, given) {
        let code = comments::removed(text, given);
        // A line that was only a comment is no gap.
        let lines = (lines::numbered(&code).zip(lines::numbered(text)))
            .filter(|((_, code), (_, whole))| !is_blank(code) || code == whole)
            .map(|(line, _)| line);
        let (size, rows) = rows_among(lines, given, notes);
        size::ensure_agrees(size, table::cut(rows, size.is_some(), given, notes)?)
    } else {
        let (size, rows) = rows_among(lines::numbered(text), given, notes);
        size::ensure_agrees(size, drawing::cut(rows, given, notes)?)
    }
}

/// The lines without titles and the size.
fn rows_among<'a, Lines: Iterator<Item = Line<'a>> + Clone>(
    lines: Lines,
    given: Given,
    notes: &mut Vec<String>,
) -> (Option<Size>, impl Iterator<Item = Line<'a>> + Clone + use<'a, Lines>) {
    let (first, last) = titles::span_of_grid(lines.clone(), given, notes);
    let grid = lines.skip_while(move |line| line.0 < first).take_while(move |line| line.0 <= last);
    let size = Size::above(grid.clone(), given);
    let header_end = size.map_or(0, |size| size.line);
    (size, grid.skip_while(move |&(number, line)| number <= header_end || is_blank(line)))
}

/// Whether it is a grid of 0 and 1, in which spaces only part the cells, rather than a drawing.
fn is_table(text: &str, given: Given) -> bool {
    let lines = lines::numbered(text).map(|(_, line)| line);
    let is_content = |line: &&str| {
        !(is_blank(line) || titles::has_words(line) || comments::is_one(line) || opens_array(line))
    };
    let mut is_table_so_far = false;
    for (index, line) in lines.filter(is_content).enumerate() {
        let has_digits = line.contains(['0', '1']);
        let has_other_digits =
            line.contains(|digit| matches!(digit, '2'..='9') && !given.names(digit));
        let may_be_header =
            (index < 2 && size::numbers(line).is_some()) || (is_numbers(line) && has_other_digits);
        let could_be_either =
            has_only_markers(&line.replace(|digit| matches!(digit, '2'..='9'), ""));
        if !may_be_header && !could_be_either {
            return has_digits;
        }
        is_table_so_far |= has_digits || line.contains(OPENERS);
    }
    is_table_so_far
}
