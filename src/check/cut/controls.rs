//! What a program sends to a terminal besides its text: colours, cursor moves and erasing.

use std::borrow::Cow;

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};

const ESCAPE: char = '\x1b';

/// `text` without its control sequences. One that never ends stays, so that it hides no move.
pub fn without_controls(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once(ESCAPE) else { return text.into() };
    let mut kept = String::from(first);
    for part in rest.split(ESCAPE) {
        match sequence_length(part) {
            Some(length) => kept += &part[length..],
            None => kept.extend([ESCAPE].into_iter().chain(part.chars())),
        }
    }
    kept.into()
}

/// How much of the `text` after an escape belongs to that escape.
fn sequence_length(text: &str) -> Option<usize> {
    let (mut parser, mut sequence) = (Parser::<DefaultCharAccumulator>::new(), Sequence::default());
    parser.advance(&mut sequence, ESCAPE as u8);
    for (at, byte) in text.bytes().take_while(u8::is_ascii).enumerate() {
        parser.advance(&mut sequence, byte);
        if sequence.has_ended {
            return Some(at + 1);
        }
    }
    None
}

#[derive(Default)]
struct Sequence {
    has_ended: bool,
}

impl Perform for Sequence {
    /// `ESC [ 2 J` clears the screen, and `ESC [ 31 m` is red.
    fn csi_dispatch(&mut self, _: &Params, _: &[u8], _: bool, _: u8) {
        self.has_ended = true;
    }

    /// `ESC c` clears it too, and `ESC 7` saves the cursor.
    fn esc_dispatch(&mut self, _: &[u8], _: bool, _: u8) {
        self.has_ended = true;
    }
}
