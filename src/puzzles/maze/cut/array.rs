//! An array pasted from a program: of rows, of strings, or flat.

use std::ops::Range;

use super::comments::quoted_length;
use super::line::{CLOSERS, Line, MARKS, OPENERS, is_separator, words};
use super::split::{rows_of, symbol_of};
use crate::puzzles::maze::error::{Fault, MazeError};

pub struct Array<'a> {
    pub rows: Vec<Line<'a>>,
    /// Whether each row was a string, to be split as a line is.
    pub has_strings: bool,
    /// The size that a flat array declares, as in `m[2][3] = {0, 1, 0, 0, 0, 0}`.
    pub declared: Option<[usize; 2]>,
    pub span: Range<usize>,
}

/// A place in a program's text, which only moves forwards.
#[derive(Clone)]
struct Cursor<'a> {
    code: &'a str,
    at: usize,
    line: usize,
}

/// The one array of several rows in `code`, or else the first of one row, if there is any.
pub fn find(code: &str) -> Result<Option<Array<'_>>, MazeError> {
    let (mut cursor, mut found) = (Cursor { code, at: 0, line: 1 }, None::<Array>);
    while let Some(start) = memchr::memchr3(b'[', b'{', b'(', cursor.rest().as_bytes()) {
        cursor.take(start);
        let (line, mut end) = (cursor.line, cursor.clone());
        let Some(array) = end.array()? else {
            cursor.take(1);
            continue;
        };
        cursor = end;
        match found.as_ref().map(Array::has_several_rows) {
            Some(true) if array.has_several_rows() => return Err(Fault::SecondArray.at(line)),
            Some(_) if !array.has_several_rows() => {}
            _ => found = Some(array),
        }
    }
    Ok(found)
}

impl Array<'_> {
    fn has_several_rows(&self) -> bool {
        self.rows.len() > 1 || self.declared.is_some()
    }
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a str {
        &self.code[self.at..]
    }

    fn take(&mut self, length: usize) -> Line<'a> {
        let taken = (self.line, &self.rest()[..length]);
        self.line += memchr::memchr_iter(b'\n', taken.1.as_bytes()).count();
        self.at += length;
        taken
    }

    /// Ignores what may stand between two rows.
    fn skip_filler(&mut self) {
        let rest =
            self.rest().trim_start_matches(|it: char| it.is_whitespace() || ",;".contains(it));
        self.take(self.rest().len() - rest.trim_start_matches("vec!").len());
    }

    /// Takes the array that the bracket here opens, if it opens one.
    fn array(&mut self) -> Result<Option<Array<'a>>, MazeError> {
        let (start, before) = (self.at, &self.code[..self.at]);
        // After a name, a round bracket holds a function's arguments.
        let is_call = self.take(1).1 == "(" && before.ends_with(char::is_alphanumeric);
        self.skip_filler();
        let (mut declared, inside) = (None, self.rest());
        let rows = if inside.strip_prefix(OPENERS).is_some_and(begins_with_cell) {
            self.bracketed_rows()?
        } else if is_call || !begins_with_cell(inside) {
            return Ok(None);
        } else if is_whole_row(inside) {
            self.strings()
        } else {
            let Some((line, cells)) = self.cells() else { return Ok(None) };
            let rows: Vec<_> =
                (line..).zip(cells.lines()).flat_map(|it| rows_of(it, true)).collect();
            let sides = declared_sides(before);
            declared = sides.and_then(|it| Some([it[0].parse().ok()?, it[1].parse().ok()?]));
            match rows[..] {
                _ if declared.is_some() => vec![(line, cells)],
                [(_, first), _, ..] if words(first).nth(1).is_some() => rows,
                _ if sides.is_some() => return Err(Fault::Flat.at(line)),
                _ => return Ok(None),
            }
        };
        if !self.rest().starts_with(CLOSERS) {
            return Ok(None);
        }
        self.take(1);
        let strings = rows.iter().map(|&(line, row)| Some((line, whole_string(row.trim())?)));
        let strings: Option<Vec<Line>> = strings.collect();
        let (has_strings, rows) = (strings.is_some(), strings.unwrap_or(rows));
        Ok(Some(Array { rows, has_strings, declared, span: start..self.at }))
    }

    fn bracketed_rows(&mut self) -> Result<Vec<Line<'a>>, MazeError> {
        let mut rows = Vec::new();
        while !self.rest().starts_with(CLOSERS) {
            // At the end of the text, the last row is the place.
            let last = if self.rest().is_empty() { rows.last() } else { None };
            let fault = Fault::NotAnArray.at(last.map_or(self.line, |row: &Line| row.0));
            let opener = self.rest().starts_with(OPENERS).then(|| self.take(1));
            rows.push(opener.and_then(|_| self.cells()).ok_or(fault)?);
            self.take(1);
            self.skip_filler();
        }
        Ok(rows)
    }

    fn strings(&mut self) -> Vec<Line<'a>> {
        let mut rows = Vec::new();
        while let Some(length) = quoted_length(self.rest()) {
            rows.push(self.take(length));
            self.skip_filler();
        }
        rows
    }

    /// Takes all up to the next bracket that is in no string, if that is a closing one.
    fn cells(&mut self) -> Option<Line<'a>> {
        let (rest, mut at) = (self.rest(), 0);
        loop {
            at += rest.as_bytes()[at..].iter().position(|byte| {
                matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'"' | b'\'')
            })?;
            match rest.as_bytes()[at] {
                b']' | b'}' | b')' => return Some(self.take(at)),
                b'"' | b'\'' => at += quoted_length(&rest[at..]).unwrap_or(1),
                _ => return None,
            }
        }
    }
}

/// A string, a number, or one mark by itself.
fn begins_with_cell(text: &str) -> bool {
    let mut symbols = text.trim_start().trim_start_matches('-').chars();
    symbols.next().is_some_and(|first| {
        let is_mark = (MARKS.contains(first) || "#.".contains(first))
            && symbols.next().is_some_and(is_separator);
        is_mark || first.is_ascii_digit() || "\"'".contains(first)
    })
}

/// Whether `text` begins with a string that is more than one cell.
fn is_whole_row(text: &str) -> bool {
    quoted_length(text).is_some_and(|end| end > 2 && symbol_of(&text[1..end - 1]).is_none())
}

/// What is inside `text`, if that is one such string.
fn whole_string(text: &str) -> Option<&str> {
    let is_one = is_whole_row(text) && quoted_length(text) == Some(text.len());
    is_one.then(|| &text[1..text.len() - 1])
}

/// The R and C of `m[R][C] =`.
fn declared_sides(before: &str) -> Option<[&str; 2]> {
    let mut sides =
        before.trim_end().strip_suffix('=')?.trim_end().strip_suffix(']')?.rsplitn(3, '[');
    let (cols, rows) = (sides.next()?, sides.next()?.trim_end().strip_suffix(']')?);
    Some([rows.trim(), cols.trim()])
}
