//! The ways to cut a text into pieces, so that a piece holds one move.
//!
//! Where a piece ends depends only on its own bytes and those just after it. The fast path relies
//! on that.

use memchr::memmem;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Deserializer, Map, Value};

use super::fields::{self, Heading};

/// How far to look for the end of a JSON object or a `/*` comment. A longer object is not one move.
const LOOK_AHEAD: usize = 4096;

#[derive(Clone, Debug)]
pub enum Cut {
    /// Lines, whose cells are named by a heading.
    Table(Heading),
    Lines,
    /// The innermost brackets, and the items between them: `[[1,0,1],[1,1,2]]`.
    Brackets,
    /// What commas, semicolons, tabs or full stops separate: `A -> B, B -> C`.
    Items,
    /// This many words at a time: one for `A->B B->C`, and three for `A -> B B -> C`.
    Words(usize),
}

impl Cut {
    pub fn splits_lines(&self) -> bool {
        !matches!(self, Self::Table(_) | Self::Lines)
    }

    /// The length of the first piece of `bytes`, with the spaces and line ends after it. `None` if
    /// there is no piece, or more bytes are needed to tell.
    pub fn first_piece(&self, bytes: &[u8], has_ended: bool) -> Option<usize> {
        if !has_ended && bytes.len() < LOOK_AHEAD {
            return None;
        }
        let length = match self.text_length(bytes) {
            Some(length) => length + self.space_length(&bytes[length..]),
            None if has_ended => bytes.len(),
            None => return None,
        };
        let may_split_an_ending = !has_ended && length == bytes.len() && bytes.ends_with(b"\r");
        (length > 0 && !may_split_an_ending).then_some(length)
    }

    /// In a table, a tab at the start of a line belongs to that line.
    fn space_length(&self, bytes: &[u8]) -> usize {
        match self {
            Self::Table(_) => count_while(bytes, |byte| b"\r\n".contains(byte)),
            _ => count_while(bytes, u8::is_ascii_whitespace),
        }
    }

    fn text_length(&self, bytes: &[u8]) -> Option<usize> {
        if self.space_length(bytes.get(..1)?) > 0 {
            return Some(0);
        }
        if is_comment(bytes) {
            return self.comment_length(bytes);
        }
        match self {
            Self::Table(_) | Self::Lines => line_length(bytes),
            Self::Brackets => bracket_length(bytes),
            Self::Items => item_length(bytes),
            Self::Words(words) => words_length(bytes, *words),
        }
    }

    fn comment_length(&self, bytes: &[u8]) -> Option<usize> {
        let closer =
            if bytes.starts_with(b"/*") { memmem::find(ahead(bytes), b"*/") } else { None };
        match (closer, self) {
            (None, _) => line_length(bytes),
            (Some(at), Self::Lines) => Some(at + line_length(&bytes[at..])?),
            (Some(at), _) => Some(at + 2),
        }
    }
}

/// A `#` before a number or a separator is short for "number".
pub fn is_comment(bytes: &[u8]) -> bool {
    match bytes {
        [b'#', next, ..] => !next.is_ascii_digit() && !b",;\t".contains(next),
        _ => bytes.starts_with(b"//") || bytes.starts_with(b"/*"),
    }
}

fn ahead(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(LOOK_AHEAD)]
}

fn count_while(bytes: &[u8], is_wanted: fn(&u8) -> bool) -> usize {
    bytes.iter().take_while(|byte| is_wanted(byte)).count()
}

fn line_length(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}

fn item_length(bytes: &[u8]) -> Option<usize> {
    let ends_an_item = |pair: &[u8]| b",;\t\n\r".contains(&pair[0]) || pair == b". ";
    let end = bytes.windows(2).position(ends_an_item)?;
    Some(end + usize::from(!bytes[end].is_ascii_whitespace()))
}

fn words_length(bytes: &[u8], words: usize) -> Option<usize> {
    let mut end = 0;
    for _ in 0..words {
        end += count_while(&bytes[end..], |byte| b" \t".contains(byte));
        end += bytes[end..].iter().position(u8::is_ascii_whitespace)?;
    }
    Some(end)
}

fn bracket_length(bytes: &[u8]) -> Option<usize> {
    let is_opener = |byte: &u8| b"([{".contains(byte);
    if let Some(length) = json_length(ahead(bytes)) {
        return Some(length);
    }
    if is_opener(&bytes[0]) {
        let next = 1 + bytes[1..].iter().position(|byte| b"([{}])".contains(byte))?;
        return Some(if is_opener(&bytes[next]) { 1 } else { next + 1 });
    }
    let end = bytes.iter().position(|byte| is_opener(byte) || b",\n\r".contains(byte))?;
    Some(end + usize::from(bytes[end] == b','))
}

/// The length of a JSON object that is a move, or of a `"key": value` that is not a list. Brackets
/// inside those do not count.
fn json_length(bytes: &[u8]) -> Option<usize> {
    if bytes.starts_with(b"{") {
        let (object, length) = json_value::<Map<String, Value>>(bytes)?;
        return fields::is_a_move(&object).then_some(length);
    }
    if !bytes.starts_with(b"\"") {
        return None;
    }
    let (_, key_length) = json_value::<IgnoredAny>(bytes)?;
    let value = bytes[key_length..].trim_ascii_start().strip_prefix(b":")?;
    let (parsed, value_length) = json_value::<Value>(value)?;
    (!fields::has_a_list(&parsed)).then_some(bytes.len() - value.len() + value_length)
}

/// The JSON value that `bytes` begin with, and its length.
fn json_value<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, usize)> {
    let mut values = Deserializer::from_slice(bytes).into_iter();
    let value = values.next()?.ok()?;
    Some((value, values.byte_offset()))
}
