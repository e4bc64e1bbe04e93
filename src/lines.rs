//! Bytes to lines, which end in LF, CRLF or CR.

/// Cuts text that arrives in pieces into lines.
#[derive(Debug)]
pub struct LineSplitter {
    longest: usize,
    /// The start of a line whose end has not arrived, or else the line that was last given.
    held: Vec<u8>,
    is_held_whole: bool,
    after_carriage_return: bool,
}

/// A line is longer than the limit.
#[derive(Debug)]
pub struct TooLong;

impl LineSplitter {
    /// For lines of at most `longest` bytes.
    pub fn new(longest: usize) -> Self {
        Self { longest, held: Vec::new(), is_held_whole: false, after_carriage_return: false }
    }

    /// Whether the next byte begins a line.
    pub fn is_between_lines(&self) -> bool {
        (self.held.is_empty() || self.is_held_whole) && !self.after_carriage_return
    }

    /// Takes the next line off the front of `bytes`, or keeps them all if it does not end there.
    ///
    /// # Errors
    /// As soon as the line is too long.
    pub fn next<'a, 'b: 'a>(
        &'a mut self,
        bytes: &mut &'b [u8],
    ) -> Result<Option<&'a [u8]>, TooLong> {
        if std::mem::take(&mut self.is_held_whole) {
            self.held.clear();
        }
        if !bytes.is_empty() && std::mem::take(&mut self.after_carriage_return) {
            *bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
        }
        let (text, rest) =
            bytes.split_at(memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len()));
        if self.held.len() + text.len() > self.longest {
            return Err(TooLong);
        }
        let ending = line_ending(rest);
        self.after_carriage_return |= rest == b"\r";
        *bytes = &rest[ending.unwrap_or(rest.len())..];
        if !rest.is_empty() && self.held.is_empty() {
            return Ok(Some(text));
        }
        self.held.extend_from_slice(text);
        self.is_held_whole = !rest.is_empty();
        Ok(self.is_held_whole.then_some(&self.held))
    }
}

/// The length of the line ending that `bytes` begin with. After a last CR, it is too soon to say.
#[inline]
pub fn line_ending(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\r', b'\n', ..] => Some(2),
        [b'\n', ..] | [b'\r', _, ..] => Some(1),
        _ => None,
    }
}

/// The lines of a whole text, numbered from 1. CR CR LF, which programs on Windows write by
/// mistake, is one ending.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}
