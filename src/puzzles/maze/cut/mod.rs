//! Text to a rectangle of symbols and the lines outside it. Nothing here knows wall from ground.

mod array;
mod comments;
mod digits;
mod line;
mod map;
mod run;
mod size;
mod split;

use super::cell::MAX_CELLS;
use super::error::{Fault, MazeError};
use super::rectangle::{Outside, Rectangle};
use crate::lines;
use array::Array;
use line::{Line, OPENERS, count_cells, has_words, is_blank, numbers, words};
pub use size::second_maze;
use split::{Split, rows_of};

/// How images begin, once the bytes that are not UTF-8 are replaced.
const IMAGE_SIGNATURES: &str = "\u{fffd}PNG \u{fffd}\u{fffd}\u{fffd}\u{fffd}\0 GIF87a GIF89a RIFF II*\0 MM\0* %PDF- <svg <?xml";

/// The user has `named` some symbols, which are then no punctuation.
pub fn cut(text: &str, named: &str, notes: &mut Vec<String>) -> Result<Rectangle, MazeError> {
    let text = text.trim_start_matches('\u{feff}');
    let has_zero_bytes = text.bytes().take(16).any(|byte| byte == 0);
    let is_bitmap = has_zero_bytes && text.starts_with("BM");
    if is_bitmap || IMAGE_SIGNATURES.split(' ').any(|signature| text.starts_with(signature)) {
        return Err(Fault::Image.into());
    } else if has_zero_bytes {
        return Err(Fault::Encoding.into());
    }
    // The selector that asks for an emoji in colour is not a cell.
    let plain = text.contains('\u{fe0f}').then(|| text.replace('\u{fe0f}', ""));
    let text = plain.as_deref().unwrap_or(text);
    if let Some(rectangle) = map::cut(text) {
        return rectangle;
    }
    let has_brackets =
        memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_some() && !named.contains(OPENERS);
    if has_brackets || (text.trim_start().starts_with("//") && !named.contains('/')) {
        let code = comments::removed(text, comments::is_cell_of_array);
        if let Some(array) = array::find(&code)? {
            return cut_array(&code, array, named, notes);
        } else if is_blank(&code) && text.contains([',', '0']) {
            return Err(Fault::AllComments.into());
        }
    }
    if is_too_tall(text) {
        return Err(Fault::TooLarge.into());
    }
    cut_lines(text, named, notes)
}

/// Whether the rows that are like the middle one are past the limit already. Keeping a line takes
/// many times the memory of a narrow row, so this is asked first.
fn is_too_tall(text: &str) -> bool {
    if text.len() <= MAX_CELLS {
        return false;
    }
    let second_half =
        (text.len() / 2..text.len()).find_map(|at| text.get(at..)).unwrap_or_default();
    let Some((_, middle)) = lines::numbered(second_half).nth(1) else { return false };
    let cells = if middle.contains(".0") { words(middle).count() } else { count_cells(middle) };
    let rows = lines::numbered(text).filter(|(_, line)| line.len() == middle.len()).count();
    !has_words(middle) && rows * cells > MAX_CELLS
}

fn cut_array(
    code: &str,
    array: Array,
    named: &str,
    notes: &mut Vec<String>,
) -> Result<Rectangle, MazeError> {
    let Array { rows, has_strings, declared, span } = array;
    if let Some((line, _)) = rows.iter().find(|(_, row)| has_strings && row.contains('\\')) {
        return Err(Fault::Escape.at(*line));
    }
    let has_digits = rows.first().is_some_and(|(_, row)| row.contains(['0', '1']));
    let is_drawing = has_strings && !(has_digits && digits::width_of_digits(&rows).is_some());
    let split = if is_drawing { Split::of_drawing(&rows, named, notes) } else { Split::Words };
    let mut rectangle = fill(rows.iter().copied(), split)?;
    if let Some(given @ [height, width]) = declared {
        if height.checked_mul(width) != Some(rectangle.width) {
            return Err(Fault::Size { given, found: [1, rectangle.width] }.at(rows[0].0));
        }
        rectangle = Rectangle { width, height, ..rectangle };
    }
    // What shares a line with the array's brackets, or leads up to them, declares it.
    let line_at = |at| 1 + memchr::memchr_iter(b'\n', &code.as_bytes()[..at]).count();
    let (first, last) = (line_at(span.start), line_at(span.end));
    let beside =
        (1..).zip(code[..span.start].lines()).chain((last..).zip(code[span.end..].lines()));
    let declares =
        |(line, text): Line| line == first || line == last || text.trim_end().ends_with('=');
    rectangle.outside = beside.filter_map(|line| outside(line, declares(line))).collect();
    // A pretty printer puts each number of the other values on a line of its own.
    if code.trim_start().starts_with('{') {
        rectangle.outside.iter_mut().for_each(|line| line.numbers.clear());
    }
    size::take(&mut rectangle, first)?;
    Ok(rectangle)
}

fn cut_lines(text: &str, named: &str, notes: &mut Vec<String>) -> Result<Rectangle, MazeError> {
    let has_comments = !named.contains('/') && memchr::memchr(b'/', text.as_bytes()).is_some();
    let code = has_comments.then(|| comments::removed(text, |_| true));
    // A line that was only a comment is no gap.
    let pairs = lines::numbered(code.as_deref().unwrap_or(text)).zip(lines::numbered(text));
    let kept = pairs.filter(|(code, whole)| !is_blank(code.1) || code == whole);
    let mut lines: Vec<Line> =
        kept.map(|((number, line), _)| (number, row_in(line, named))).collect();
    let width = digits::width_of_digits(&lines);
    if let (Some(width), false) = (width, named.contains('#')) {
        comments::remove_from_digits(&mut lines, width);
    }
    let mut run = run::rows(&lines, width, named);
    let has_size = lines[..run.start].iter().any(|line| numbers(line.1).is_some());
    if let Some(width) = width {
        size::leave_out_surplus(&lines, &mut run, width);
    }
    let rows = &mut lines[run.clone()];
    let mut rectangle = if width.is_some() {
        refuse_gaps(rows, has_size, notes)?;
        let has_named_slash = named.contains('/');
        fill(rows.iter().flat_map(|&line| rows_of(line, has_named_slash)), Split::Words)?
    } else {
        cut_drawing(rows, named, notes)?
    };
    let beside = lines[..run.start].iter().chain(&lines[run.end..]);
    // Neither `maze = """` nor Excel's `sep=;` is worth a note.
    let declares = |text: &str| text.trim_end_matches(line::is_separator).ends_with('=');
    rectangle.outside = beside.filter_map(|&line| outside(line, declares(line.1))).collect();
    size::take(&mut rectangle, lines.get(run.start).map_or(0, |line| line.0))?;
    Ok(rectangle)
}

fn cut_drawing(
    rows: &mut [Line],
    named: &str,
    notes: &mut Vec<String>,
) -> Result<Rectangle, MazeError> {
    if rows.iter().all(|(_, row)| is_blank(row) || unquoted(row).is_some()) {
        for (_, row) in &mut *rows {
            *row = unquoted(row).unwrap_or(row);
        }
    }
    if let Some((number, _)) = rows.iter().find(|(_, row)| row.is_empty()) {
        return Err(Fault::Gap.at(number + 1));
    }
    let split = Split::of_drawing(rows, named, notes);
    let has_spaces = rows.iter().any(|(_, row)| row.contains(' '));
    if let (Split::Columns { width, .. }, false) = (split, has_spaces) {
        let short = rows.iter().find(|(_, row)| row.chars().count() < width).map(|row| row.0);
        notes.extend(short.map(|line| format!("line {line} is short, and was filled with ground")));
    }
    let skips_blanks = matches!(split, Split::Fields { allows_empty: false, .. });
    fill(rows.iter().copied().filter(|(_, row)| !(skips_blanks && is_blank(row))), split)
}

/// A blank line may separate two mazes, so it is refused unless the grid `has_size`.
fn refuse_gaps(rows: &[Line], has_size: bool, notes: &mut Vec<String>) -> Result<(), MazeError> {
    let (mut empty_row, mut is_after_gap) = (None, false);
    for (index, &(number, row)) in rows.iter().enumerate() {
        let is_decimal = |field: &str| matches!(field.trim().trim_matches('"'), "0,0" | "1,0");
        if is_blank(row) && row.contains([',', ';', '\t']) {
            empty_row = empty_row.or(Some(number));
        } else if is_blank(row) {
            is_after_gap = !has_size;
        } else if is_after_gap {
            return Err(Fault::Gap.at(number));
        } else if index > 0 && row.contains(';') && row.split(';').all(is_decimal) {
            return Err(Fault::DecimalComma.at(number));
        }
    }
    if let Some(line) = empty_row {
        notes.push(format!("ignored an empty row at line {line}, and read one maze"));
    }
    Ok(())
}

fn fill<'a>(rows: impl Iterator<Item = Line<'a>>, split: Split) -> Result<Rectangle, MazeError> {
    let (mut rectangle, mut cells) = (Rectangle::default(), String::new());
    for (line, row) in rows {
        cells.clear();
        split.cells(row, &mut cells).map_err(|fault| fault.at(line))?;
        rectangle.push_row(line, &cells)?;
    }
    Ok(rectangle)
}

fn outside((line, text): Line, is_declaration: bool) -> Option<Outside> {
    let numbers = numbers(text).unwrap_or_default();
    words(text).next().map(|_| Outside { line, text: text.trim().into(), numbers, is_declaration })
}

/// `line` without a remark or a name. Rows may be declared one by one, as in `top = [0, 0, 1]`, but two
/// numbers are more likely an end.
fn row_in<'a>(line: &'a str, named: &str) -> &'a str {
    let line = if named.contains('#') { line } else { comments::before_remark(line) };
    let Some((_, value)) = line.split_once('=') else { return line };
    let is_row = value.trim_start().starts_with(OPENERS) && words(value).nth(2).is_some();
    if is_row && !has_words(value) { value } else { line }
}

fn unquoted(line: &str) -> Option<&str> {
    let string = line.trim().trim_end_matches([',', ';']);
    (comments::quoted_length(string)? == string.len()).then(|| &string[1..string.len() - 1])
}
