//! A cut only takes moves out of a line. The other pieces are joined again, so that a remark is read
//! whole, as it would be if the list had a line for each move.

use std::ops::Range;

use super::Form;
use crate::check::text::{Record, RecordKind, Start};

impl Form {
    /// The length of the first record of `bytes`. `None` if there is none, or more bytes are needed.
    ///
    /// A piece is taken out only beside another move. So `A->B is not allowed` stays a sentence.
    pub fn first_record(&self, bytes: &[u8], has_ended: bool, start: Start) -> Option<usize> {
        if !self.cut.splits_lines() {
            return self.cut.first_piece(bytes, has_ended);
        }
        let mut last_move: Option<Range<usize>> = None;
        let (mut joined, mut has_words) = (0, false);
        loop {
            let end = joined + self.cut.first_piece(&bytes[joined..], has_ended)?;
            let piece = Record::new(&self.cut, &bytes[joined..end], start.line);
            let is_a_move = !self.read(&piece).is_empty();
            let is_json = piece.kind == RecordKind::Member
                || (piece.kind == RecordKind::Fields && !has_words);
            has_words |= !piece.is_blank();
            let goes_on_with_the_list = start.is_mid_line && (is_a_move || piece.is_blank());
            if joined == 0
                && (is_json || goes_on_with_the_list || piece.kind == RecordKind::Comment)
            {
                return Some(end);
            }
            match last_move {
                _ if is_json => return Some(joined),
                Some(first) if is_a_move && first.start == 0 => return Some(first.end),
                Some(first) if is_a_move => return Some(first.start),
                _ if piece.is_blank() => {}
                _ => last_move = is_a_move.then_some(joined..end),
            }
            if piece.ends_after > 0 || (has_ended && end == bytes.len()) {
                return Some(end);
            }
            joined = end;
        }
    }
}
