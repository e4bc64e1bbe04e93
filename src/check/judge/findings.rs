//! What a text came to: its lists, and the lines that may have been misread.

use super::lists::Lists;
use crate::check::form::Form;
use crate::check::options::Options;
use crate::check::text::Quote;

pub struct Findings<'a> {
    pub form: &'a Form,
    pub options: &'a Options,
    pub lists: Lists,
    pub suspects: Suspects,
    /// How many records with text were read in full.
    pub records: usize,
    /// How many of them were moves in other words than the pattern's.
    pub other_wordings: u64,
    /// The first record that is neither a move, a heading nor a total.
    pub first_other: Option<Quote>,
}

/// The first line of each kind.
#[derive(Default)]
pub struct Suspects {
    /// It was taken for a move, but has a word or a mark that no other move has.
    pub lone_wording: Option<Quote>,
    /// It was taken for a move only because it names the one that was due.
    pub other_words: Option<Quote>,
    /// It may be a move, and stands above or below a list.
    pub move_outside: Option<Quote>,
    /// It may be a move, and stands between two others.
    pub move_inside: Option<Quote>,
    /// It names pegs where a move may be missing.
    pub names_pegs: Option<Quote>,
}
