//! Bytes to lines, which end in LF, CRLF or CR. Programs on Windows write CR CR LF by mistake, so
//! all the CRs before an LF are one ending with it.

/// Cuts text that arrives in pieces into lines.
#[derive(Debug)]
pub struct LineSplitter {
    longest: usize,
    /// The start of a line whose end has not arrived, or else the line that was last given.
    held: Vec<u8>,
    is_held_whole: bool,
    /// The CRs since the last line. What follows them will show how many endings they are.
    returns: usize,
}

/// A line is longer than the limit.
#[derive(Debug)]
pub struct TooLong;

impl LineSplitter {
    /// For lines of at most `longest` bytes.
    pub fn new(longest: usize) -> Self {
        Self { longest, held: Vec::new(), is_held_whole: false, returns: 0 }
    }

    /// Whether the next byte begins a line.
    pub fn is_between_lines(&self) -> bool {
        (self.held.is_empty() || self.is_held_whole) && self.returns == 0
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
        if self.takes_empty_line(bytes) {
            return Ok(Some(&[]));
        }
        let (text, rest) =
            bytes.split_at(memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len()));
        if self.held.len() + text.len() > self.longest {
            return Err(TooLong);
        }
        let ending = line_ending(rest);
        if ending.is_none() && !rest.is_empty() {
            self.returns = 1;
        }
        *bytes = &rest[ending.unwrap_or(rest.len().min(1))..];
        if !rest.is_empty() && self.held.is_empty() {
            return Ok(Some(text));
        }
        self.held.extend_from_slice(text);
        self.is_held_whole = !rest.is_empty();
        Ok(self.is_held_whole.then_some(&self.held))
    }

    /// Takes the rest of an ending that began with a CR. Returns whether an empty line is in it.
    fn takes_empty_line(&mut self, bytes: &mut &[u8]) -> bool {
        if self.returns == 0 {
            return false;
        }
        while let [b'\r', rest @ ..] = bytes {
            (self.returns, *bytes) = (self.returns + 1, rest);
        }
        match bytes {
            [] => return false,
            [b'\n', rest @ ..] => (self.returns, *bytes) = (0, rest),
            _ => self.returns -= 1,
        }
        self.returns > 0
    }
}

/// The length of the line ending that `bytes` begin with. `None` also if it is too soon to say.
#[inline]
pub fn line_ending(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        [b'\r', b'\r', b'\n', ..] => Some(3),
        [b'\r', next, ..] if *next != b'\r' => Some(1),
        _ => None,
    }
}

/// The same lines, numbered from 1, for a text that is all there.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}
