//! What in a record makes it one move, and which of its digits may change.

use std::ops::{Range, RangeInclusive};

use crate::check::matching::Reading;
use crate::check::tokens::{Alphabet, Kind, tokens};

/// The text that makes a record one move, wherever in the list it stands.
#[derive(Debug)]
pub struct MemoKey {
    matched: String,
    step: Option<String>,
    /// The times and dates beside the match.
    measures: Vec<String>,
}

impl MemoKey {
    /// For the `reading` that takes the `span` of `text`.
    pub fn new(text: &str, span: Range<usize>, reading: Reading, alphabet: &Alphabet) -> Self {
        let beside =
            tokens(&text[..span.start], alphabet).chain(tokens(&text[span.end..], alphabet));
        let measures = beside.filter(|token| token.kind == Kind::Measure);
        Self {
            measures: measures.map(|token| token.text.into()).collect(),
            matched: text[span].into(),
            step: reading.step.map(Into::into),
        }
    }

    /// How many other digits may stand in place of `number` and leave the record the same move.
    /// `None` if it must stay as it is.
    pub fn free_lengths(&self, number: &str) -> Option<RangeInclusive<usize>> {
        let is_step = self.step.as_deref() == Some(number);
        if self.matched.matches(number).count() != usize::from(is_step) {
            return None;
        }
        let measures = || self.measures.iter().filter(|measure| measure.contains(number));
        if measures().any(|measure| is_clock_or_date(measure)) {
            // `12:30:24` is a time, but `12:30:2` is three numbers.
            return Some(number.len()..=number.len());
        }
        if measures().any(|measure| measure.ends_with(&format!(".{number}"))) {
            // `3.25` is a fraction, but `3.0` is the number 3.
            return Some(2..=usize::MAX);
        }
        Some(1..=usize::MAX)
    }
}

fn is_clock_or_date(measure: &str) -> bool {
    measure.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count() > 2
}
