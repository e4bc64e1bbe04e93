//! Bytes to lines, which end in LF, CRLF or CR.

use super::Stop;
use super::error::Fault;

pub(super) const LONGEST: usize = 64 << 20;

#[derive(Debug, Default)]
pub(super) struct Splitter {
    /// The start of a line whose end has not arrived.
    unfinished: Vec<u8>,
    finished: u64,
    after_carriage_return: bool,
}

impl Splitter {
    /// Gives `read` each line that ends in `bytes`, with its number.
    pub(super) fn feed(
        &mut self,
        bytes: &[u8],
        mut read: impl FnMut(u64, &[u8]) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            let mut text = &bytes[start..end];
            start = end + 1;
            let is_cr = bytes[end] == b'\r';
            let was_cr = std::mem::replace(&mut self.after_carriage_return, is_cr);
            self.check_length(text)?;
            if !self.unfinished.is_empty() {
                self.unfinished.extend_from_slice(text);
                text = &self.unfinished;
            } else if was_cr && !is_cr && text.is_empty() {
                continue;
            }
            self.finished += 1;
            read(self.finished, text)?;
            self.unfinished.clear();
        }
        self.check_length(&bytes[start..])?;
        self.unfinished.extend_from_slice(&bytes[start..]);
        Ok(())
    }

    fn check_length(&self, text: &[u8]) -> Result<(), Stop> {
        if self.unfinished.len() + text.len() > LONGEST {
            return Err(Fault::TooLong.at(self.finished + 1).into());
        }
        Ok(())
    }
}
