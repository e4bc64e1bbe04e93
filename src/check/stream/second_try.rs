//! A reply may try one list and then mend it, so an illegal move is not always the end.

use crate::check::cut::Record;
use crate::check::problems::{Fault, Quote, ReadError};

/// How far to look. It is more than any reply holds, and keeps an endless list from being read for ever.
const MOST_RECORDS: usize = 100_000;

/// Watches the records that follow an illegal move.
#[derive(Debug)]
pub struct SecondTry {
    /// Where the first try went wrong.
    notes: Vec<String>,
    records: usize,
    /// The first words outside any list.
    prose: Option<Quote>,
}

impl SecondTry {
    pub fn new(notes: Vec<String>) -> Self {
        Self { notes, records: 0, prose: None }
    }

    pub fn may_still_come(&self) -> bool {
        self.records < MOST_RECORDS
    }

    /// Takes the next record. If it is in a list that follows prose, gives the error that says so.
    pub fn take(&mut self, record: &Record) -> Option<ReadError> {
        self.records += 1;
        if record.list.is_some() {
            let error = Fault::BetweenLists.quoting(self.prose.take()?);
            return Some(error.with_notes(self.notes.clone()));
        }
        if self.prose.is_none() && record.text.contains(char::is_alphabetic) {
            self.prose = Some(record.quote());
        }
        None
    }
}
