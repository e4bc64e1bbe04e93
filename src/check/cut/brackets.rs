//! A parser of nested lists as JSON, Python and C write them, which takes a line at a time.
//!
//! An innermost bracket is a record. In a list that has no inner brackets, each line is one.

use std::sync::Arc;

use actson::feeder::SliceJsonFeeder;

use super::record::{Record, RecordKind, begins_comment, is_size, role_of_heading};
use crate::check::problems::{DEEPEST, Fault, LONGEST_MOVE, ReadError};

const PAIRS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];

#[derive(Debug, Default)]
pub struct Brackets {
    open: Vec<Open>,
    /// How many have been opened.
    opened: u64,
    in_comment: bool,
}

/// A bracket that is open, with what it has held since its last record.
#[derive(Debug, Default)]
struct Open {
    bracket: char,
    line: u64,
    number: u64,
    key: Arc<str>,
    /// Whether it is inside a list, rather than outermost or the value of a key.
    is_element: bool,
    /// Whether records have come out of it, so that it is not one itself.
    has_given: bool,
    is_object: bool,
    /// The key that waits for its value.
    next_key: Option<String>,
    pairs: Vec<(String, String)>,
    text: String,
    text_line: u64,
    /// Its own bytes, blanks included.
    size: usize,
}

/// Where a list opens in `line`. Any other bracket is punctuation, as in `[3] A to B`.
pub fn start_of_list(line: &str) -> Option<usize> {
    let mut brackets = memchr::memchr3_iter(b'[', b'{', b'(', line.as_bytes());
    let start = brackets.find(|&at| {
        opens_list(line[..at].trim_end(), &line[at..=at], line[at + 1..].trim_start())
    })?;
    (!line[..start].contains("# ") && !line[..start].contains("//")).then_some(start)
}

fn opens_list(before: &str, bracket: &str, inside: &str) -> bool {
    let is_value = matches!(before, "" | "," | ";") || before.ends_with(['=', ':']);
    if bracket == "(" {
        return is_value && inside.starts_with('(') && inside.trim_end().ends_with("))");
    }
    let runs_on = inside.is_empty() || begins_comment(inside);
    let has_strings = inside.starts_with(['"', '\'']) && is_value;
    let is_empty = inside.starts_with(']')
        && inside[1..].trim().len() <= 1
        && (before.is_empty() || (before.ends_with('=') && !before.contains(']')));
    inside.starts_with(['[', '{', '(']) || runs_on || has_strings || is_empty
}

impl Brackets {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// If a record begins next, the number of the bracket around it, or 0 when there is none.
    pub fn context(&self) -> Option<u64> {
        let Some(open) = self.open.last() else { return Some(0) };
        (open.has_given && open.text.is_empty() && !open.is_object && !self.in_comment)
            .then_some(open.number)
    }

    pub fn end(&self) -> Result<(), ReadError> {
        match self.open.last() {
            Some(open) => Err(Fault::Unmatched(open.bracket).at(open.line)),
            None => Ok(()),
        }
    }

    /// Parses `rest` until a record or the outermost list ends, or else to its end.
    pub fn next(&mut self, line: u64, rest: &mut &str) -> Result<Vec<Record>, ReadError> {
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            let mut records = Vec::new();
            let is_numbering = rest[length..].starts_with(|c: char| c.is_ascii_digit());
            match (first, self.open.last_mut()) {
                _ if self.in_comment => {
                    let end = rest.find("*/");
                    length = end.map_or(rest.len(), |end| end + 2);
                    self.in_comment = end.is_none();
                }
                ('[' | '{' | '(', _) => records.extend(self.push(first, line)?),
                (']' | '}' | ')', _) => records = self.close(first, line)?,
                ('#', _) if !is_numbering => length = rest.len(),
                ('/', _) if rest.starts_with("//") => length = rest.len(),
                ('/', _) if rest.starts_with("/*") => (length, self.in_comment) = (2, true),
                (_, Some(open)) => length = open.take(first, rest, line),
                (_, None) => {}
            }
            *rest = &rest[length..];
            if !records.is_empty() || self.open.is_empty() {
                return Ok(records);
            }
        }
        Ok(Vec::new())
    }

    /// The record that the end of a line completes.
    pub fn end_line(&mut self) -> Result<Option<Record>, ReadError> {
        let Some(open) = self.open.last_mut() else { return Ok(None) };
        if open.has_given || !(open.is_element || open.is_object || has_only_values(&open.text)) {
            return Ok(if open.is_object { None } else { open.flush() });
        }
        if open.size > LONGEST_MOVE {
            return Err(Fault::RunsOn.at(open.line));
        }
        if !open.text.is_empty() {
            open.text.push(' ');
        }
        Ok(None)
    }

    fn push(&mut self, bracket: char, line: u64) -> Result<Option<Record>, ReadError> {
        if self.open.len() == DEEPEST {
            return Err(Fault::TooDeep.at(line));
        }
        self.opened += 1;
        let mut inner = Open { bracket, line, number: self.opened, size: 1, ..Open::default() };
        let mut before = None;
        if let Some(outer) = self.open.last_mut() {
            inner.is_element = !outer.is_object;
            inner.key = outer.next_key.take().map_or_else(|| outer.key.clone(), Into::into);
            // A constructor's name, as in `Move(1, A, B)`, says nothing.
            let kept = outer.text.trim_end_matches(char::is_alphabetic).len();
            outer.text.truncate(if bracket == '(' { kept } else { outer.text.len() });
            before = outer.flush();
            outer.has_given = true;
        }
        self.open.push(inner);
        Ok(before)
    }

    fn close(&mut self, bracket: char, line: u64) -> Result<Vec<Record>, ReadError> {
        let open = self.open.pop().filter(|open| PAIRS.contains(&(open.bracket, bracket)));
        let mut open = open.ok_or_else(|| Fault::Unmatched(bracket).at(line))?;
        open.end_pair();
        if open.pairs.is_empty() {
            if !open.has_given && (open.is_element || !open.text.trim().is_empty()) {
                open.text.insert(0, open.bracket);
                open.text.push(bracket);
                return Ok(vec![open.record()]);
            }
            return Ok(open.flush().into_iter().collect());
        }
        let spelled = |(key, value): &(String, String)| format!("{key}: {value}");
        let mut records = Vec::new();
        if open.has_given && !self.open.iter().any(|outer| outer.is_element) && !open.is_element {
            // An object around the list: any of its pairs may be the total.
            let pair = |pair| Record::new(line, &spelled(pair), RecordKind::Pair);
            records.extend(open.pairs.iter().map(pair));
        }
        open.text = open.pairs.iter().map(spelled).collect::<Vec<_>>().join(", ");
        let record = open.record();
        let values = open.pairs.iter().map(|(key, value)| (role_of_heading(key), &value[..]));
        let size = open.pairs.iter().find(|(key, _)| is_size(key)).map(|(_, value)| &value[..]);
        let record = record.with_fields(&values.collect::<Vec<_>>(), size);
        if record.fields.is_some() || !open.has_given {
            records.push(record);
        }
        Ok(records)
    }
}

impl Open {
    const MOST_PAIRS: usize = 1000;

    /// Takes the string or the character that `rest` begins with, and gives its length.
    fn take(&mut self, first: char, rest: &str, line: u64) -> usize {
        if self.text.is_empty() {
            self.text_line = line;
        }
        let opens_string = !self.text.ends_with(char::is_alphanumeric);
        let string = if opens_string { string_literal(first, rest) } else { None };
        match (first, string) {
            (_, Some(literal)) => {
                let inside = &literal[1..literal.len() - 1];
                let unescaped = inside.contains('\\').then(|| unescape(literal));
                self.text += &unescaped.flatten().unwrap_or_else(|| inside.to_string());
            }
            (':', _) if self.bracket == '{' && self.next_key.is_none() => {
                (self.next_key, self.is_object) = (Some(self.text.trim().into()), true);
                self.text.clear();
            }
            (',', _) if self.is_object => self.end_pair(),
            (',' | ' ' | '\t', _) if self.text.is_empty() => {}
            _ => self.text.push(first),
        }
        let length = string.map_or(first.len_utf8(), str::len);
        self.size += length;
        length
    }

    fn end_pair(&mut self) {
        let has_room = self.pairs.len() < Self::MOST_PAIRS;
        if let (Some(key), true) = (self.next_key.take(), has_room) {
            self.pairs.push((key, self.text.trim().into()));
        }
        if self.is_object {
            self.text.clear();
        }
    }

    fn flush(&mut self) -> Option<Record> {
        let record = Record { line: self.text_line, ..self.record() };
        if !record.text.contains(char::is_alphanumeric) {
            return None;
        }
        self.has_given = true;
        Some(record)
    }

    fn record(&mut self) -> Record {
        let (text, key) = (std::mem::take(&mut self.text), Some(self.key.clone()));
        Record { line: self.line, text, key, ..Record::default() }
    }
}

/// Pretty printers give each value of a move its own line. Two letters are a whole move.
fn has_only_values(text: &str) -> bool {
    let mut values = text.split(',').map(str::trim).filter(|value| !value.is_empty()).take(9);
    values.all(|value| value.len() != 2 && value.chars().all(char::is_alphanumeric))
}

/// The quoted string that `text` begins with, if it closes on this line.
fn string_literal(quote: char, text: &str) -> Option<&str> {
    let mut escaped = false;
    let inside = text.strip_prefix(['"', '\''])?;
    let length = inside.find(|character| {
        let is_end = character == quote && !escaped;
        escaped = character == '\\' && !escaped;
        is_end
    })?;
    Some(&text[..length + 2])
}

/// The text of a string `literal`, if it is JSON.
fn unescape(literal: &str) -> Option<String> {
    let mut parser = actson::JsonParser::new(SliceJsonFeeder::new(literal.as_bytes()));
    parser.next_event().ok()??;
    parser.current_str().ok().map(String::from)
}
