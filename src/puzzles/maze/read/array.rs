//! A maze in source code or JSON.
//!
//! A *group* is a pair of brackets with none inside. Groups with only commas between them are the rows
//! of an array: `[[0, 1], [0, 0]]`. Or one group holds all the rows: `["S#", ".E"]`, `[0 1; 0 0]`, or
//! `{0, 1, 0, 0}` after a size such as `[2][2]`.

use std::ops::Range;

use super::beside::Beside;
use super::error::Fault;
use super::line::numbers;
use super::sheet::{Sheet, Split, unquoted};
use super::spacing::refuse_staggered;
use crate::lines;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// `None` if `text` has no array.
pub fn read(text: &str, beside: &mut Beside) -> Result<Option<Sheet>, Fault> {
    if !OPENERS.iter().any(|&opener| text.contains(opener)) {
        return Ok(None);
    }
    let line_at = |at: usize| lines::numbered(&text[..=at]).count();
    let mut arrays = runs(text).filter(|run| has_rows(text, run));
    let Some(span) =
        arrays.next().or_else(|| runs(text).find(|run| is_enclosed(text, run) == [true; 2]))
    else {
        return Ok(None);
    };
    if let Some(second) = arrays.next() {
        let cause = "a second array begins here; leave only the maze in the file";
        return Err(Fault::at(line_at(second.start), cause));
    }
    let (line, array) = (line_at(span.start), &text[span.clone()]);
    let mut sheet = Sheet::default();
    let size = declared_size(text[..span.start].trim_end().trim_end_matches('{'));
    if groups(array).nth(1).is_some() || is_enclosed(text, &span) == [true; 2] {
        if matches!(is_enclosed(text, &span), [true, false] | [false, true]) {
            return Err(Fault::at(line, "expected an array of rows, closed by its bracket"));
        }
        groups(array).try_for_each(|row| push_row(&mut sheet, line, inside(&array[row])))?;
    } else {
        push_rows(&mut sheet, line, inside(array), size)?;
    }
    if let Some([height, width]) = size {
        // A string's size has room for its end.
        let is_as_wide = sheet.width == width || (sheet.width < width && array.contains('"'));
        if !is_as_wide || height.checked_mul(sheet.width) != Some(sheet.cells.len()) {
            let cause =
                format!("the size is given as {height} by {width}, but the cells do not match it");
            return Err(Fault::at(line, cause));
        }
    }
    let below = line + array.matches('\n').count() - 1;
    lines::numbered(&text[..span.start]).for_each(|(number, text)| beside.add(number, text));
    lines::numbered(&text[span.end..]).for_each(|(number, text)| beside.add(below + number, text));
    Ok(Some(sheet))
}

/// The span of each group. A bracket in a string does not count.
fn groups(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let mut opener = None;
        while let Some(&byte) = bytes.get(at) {
            at += 1;
            match (byte, opener) {
                (b'[' | b'{' | b'(', _) => opener = Some(at - 1),
                (b']' | b'}' | b')', Some(start)) => return Some(start..at),
                (b'"' | b'\'', Some(_)) => at += string_length(&bytes[at..], byte),
                _ => {}
            }
        }
        None
    })
}

/// The rest of a string that `quote` has opened, or 0 if it was only an apostrophe.
fn string_length(rest: &[u8], quote: u8) -> usize {
    match memchr::memchr2(quote, b'\n', rest) {
        Some(end) if rest[end] == quote => end + 1,
        _ => 0,
    }
}

/// The span of each run of groups that have only commas, spaces or Rust's `vec!` between them.
fn runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut groups = groups(text).peekable();
    // In Java's `String[] {`, the brackets differ.
    let joins = |run: &Range<usize>, next: &Range<usize>| {
        let between = &text[run.end..next.start];
        let is_alike = text[run.start..].starts_with(&text[next.start..=next.start]);
        is_alike && !between.is_empty() && ["", "vec!"].contains(&between.trim_matches(is_glue))
    };
    std::iter::from_fn(move || {
        let mut run = groups.next()?;
        while let Some(next) = groups.next_if(|next| joins(&run, next)) {
            run.end = next.end;
        }
        Some(run)
    })
}

fn is_glue(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}

/// Whether another bracket opens just before `run`, and whether one closes just after it.
fn is_enclosed(text: &str, run: &Range<usize>) -> [bool; 2] {
    let before = text[..run.start].trim_end_matches("vec!").trim_end();
    [before.ends_with(OPENERS), text[run.end..].trim_start_matches(is_glue).starts_with(CLOSERS)]
}

fn has_rows(text: &str, run: &Range<usize>) -> bool {
    let (array, before) = (&text[run.clone()], &text[..run.start]);
    // `(0, 0) (2, 3)` are ends, and `print("a", "b")` is a call.
    if array.starts_with('(') && !before.trim_end().ends_with(['[', '(', '=']) {
        return false;
    }
    if groups(array).nth(1).is_some() {
        return true;
    }
    let items = inside(array);
    // A pair of numbers may be spread over lines too.
    let has_lines = items.contains(['\n', ';'])
        && numbers(items).nth(3).is_some()
        && !items.contains(['=', ':']);
    is_a_string(items.split(',').nth(1)) || has_lines || declared_size(before).is_some()
}

/// A string has quotes and more than one character: `"S.#"`, but not the one cell `'#'`.
fn is_a_string(item: Option<&str>) -> bool {
    item.and_then(|item| unquoted(item.trim())).is_some_and(|string| string.len() > 1)
}

fn inside(group: &str) -> &str {
    group[1..group.len() - 1].trim_matches(is_glue)
}

/// The size in `int maze[2][3] =`, if `code` ends so.
fn declared_size(code: &str) -> Option<[usize; 2]> {
    let (code, width) =
        code.trim_end().strip_suffix('=')?.trim_end().strip_suffix(']')?.rsplit_once('[')?;
    let (_, height) = code.strip_suffix(']')?.rsplit_once('[')?;
    Some([height.parse().ok()?, width.parse().ok()?])
}

fn push_rows(
    sheet: &mut Sheet,
    line: usize,
    items: &str,
    size: Option<[usize; 2]>,
) -> Result<(), Fault> {
    let has_strings = is_a_string(items.split(',').next());
    if let (Some([_, width]), false) = (size, has_strings) {
        sheet.width = width;
        return sheet.push_cells(line, items, Split::At(',')).map(drop);
    }
    let row_ends: &[char] = if has_strings { &[',', '\n'] } else { &[';', '\n'] };
    let rows = items.split(row_ends).map(|row| row.trim_matches(is_glue));
    refuse_staggered(rows.clone().filter_map(unquoted), true)?;
    rows.filter(|row| !row.is_empty()).try_for_each(|row| push_row(sheet, line, row))
}

fn push_row(sheet: &mut Sheet, line: usize, row: &str) -> Result<(), Fault> {
    match unquoted(row) {
        Some(string) if string.contains('\\') => {
            Err(Fault::at(line, "a string has a backslash; expected each cell as itself"))
        }
        Some(string) if !string.contains(['"', '\'']) => {
            sheet.push_row(line, string, Split::Nothing)
        }
        _ if row.contains(',') => sheet.push_row(line, row, Split::At(',')),
        _ if row.contains(char::is_whitespace) => sheet.push_row(line, row, Split::Spaces),
        _ => sheet.push_row(line, row, Split::Nothing),
    }
}
