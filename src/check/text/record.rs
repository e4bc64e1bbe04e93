//! One piece of the text, which may be a move.

use std::borrow::Cow;
use std::fmt;

use super::cut::{Cut, is_comment};
use super::fields::{json_member, json_move, unescaped};
use super::phrase::LONGEST_MOVE;
use super::source::Start;
use crate::lines::count_lines;
use crate::quote::excerpt;
use crate::spaces::is_invisible;

#[derive(Clone, Debug)]
pub struct Record<'a> {
    /// Without control characters, or spaces at its ends.
    pub text: Cow<'a, str>,
    pub kind: RecordKind,
    /// The same in plain words, where it has keys, a heading or JSON's escapes.
    plain: Option<String>,
    /// Where a comment that follows code begins, or else the end of the text.
    comment_start: usize,
    pub line: u64,
    /// Where the next record begins.
    pub next: Start,
    /// How many lines end in the space after it.
    pub ends_after: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    /// It has no letter or digit.
    Blank,
    Comment,
    /// Keys or a heading say which of its values are the pegs.
    Fields,
    /// One key of a larger JSON object, with its value: `"total": 8`.
    Member,
    Text,
}

impl<'a> Record<'a> {
    pub fn new(cut: &Cut, bytes: &'a [u8], line: u64) -> Self {
        let (before_space, space) = bytes.split_at(bytes.trim_ascii_end().len());
        let has_controls = before_space.iter().any(u8::is_ascii_control);
        let text = match std::str::from_utf8(before_space) {
            Ok(text) if !has_controls => text.trim_matches(is_invisible).into(),
            _ => Cow::Owned(cleaned(before_space)),
        };
        let (kind, plain) = meaning(cut, &text, bytes);
        let ends_after = count_lines(space);
        let next_line =
            line + ends_after + if has_controls { count_lines(before_space) } else { 0 };
        let next = Start { line: next_line, is_mid_line: ends_after == 0 };
        let comment_start = if plain.is_some() { text.len() } else { comment_start(&text) };
        Self { text, kind, plain, comment_start, line, next, ends_after }
    }

    pub fn is_blank(&self) -> bool {
        self.kind == RecordKind::Blank
    }

    /// What it says, without a comment that follows code: `[1, 0, 1],  # the smallest disk`.
    pub fn words(&self) -> &str {
        self.plain.as_deref().unwrap_or(&self.text[..self.comment_start])
    }

    /// The comment that [`Self::words`] leaves out.
    pub fn comment(&self) -> &str {
        &self.text[self.comment_start..]
    }

    pub fn quote(&self) -> Quote {
        Quote { line: self.line, text: excerpt(&self.text) }
    }
}

fn cleaned(bytes: &[u8]) -> String {
    let is_a_control = |character: char| character.is_ascii_control() && !character.is_whitespace();
    String::from_utf8_lossy(bytes).replace(is_a_control, "").trim_matches(is_invisible).into()
}

/// A row is read from its `bytes`, because a tab at either end of them marks an empty cell.
fn meaning(cut: &Cut, text: &str, bytes: &[u8]) -> (RecordKind, Option<String>) {
    if !text.contains(char::is_alphanumeric) {
        return (RecordKind::Blank, None);
    }
    if is_comment(text.as_bytes()) {
        return (RecordKind::Comment, None);
    }
    if bytes.len() > LONGEST_MOVE {
        return (RecordKind::Text, None);
    }
    let fields = match cut {
        Cut::Table(heading) => heading.reword(&String::from_utf8_lossy(bytes)),
        _ => json_move(text),
    };
    if fields.is_some() {
        return (RecordKind::Fields, fields);
    }
    match json_member(text) {
        Some(words) => (RecordKind::Member, Some(words)),
        None => (RecordKind::Text, unescaped(text)),
    }
}

fn comment_start(text: &str) -> usize {
    let follows_code = |at: &usize| {
        is_comment(&text.as_bytes()[*at..])
            && text[..*at].trim_end().ends_with([',', ';', ']', '}', ')'])
    };
    let mut signs = (0..text.len()).filter(|&at| matches!(text.as_bytes()[at], b'#' | b'/'));
    signs.find(follows_code).unwrap_or(text.len())
}

/// A record, as a message names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: u64,
    pub text: String,
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} ('{}')", self.line, self.text)
    }
}
