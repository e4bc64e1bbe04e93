//! Searching a text for patterns. A prompt before a move, several moves on a line and the towers beside
//! a move are then one case: matches, and something left over.

use std::cmp::Reverse;
use std::ops::Range;

use super::pattern::{Pattern, Reading};
use crate::check::tokens::{Alphabet, Kind, tokens};

/// Where a text has the pattern of a `wording`.
pub struct Match<'a, Wording> {
    pub wording: &'a Wording,
    pub reading: Reading<'a>,
    pub span: Range<usize>,
}

/// The matches of `wordings` in `text`, from left to right. At each token the longest is taken.
pub fn search<'a, Wording: AsRef<Pattern>>(
    wordings: &'a [Wording],
    text: &'a str,
    alphabet: &'a Alphabet,
) -> impl Iterator<Item = Match<'a, Wording>> {
    let mut done = 0;
    tokens(text, alphabet).filter_map(move |token| {
        let start = text.len() - token.after.len() - token.text.len();
        if start < done {
            return None;
        }
        // "Am" is a word, and not A to M.
        let may_begin = |it: &&Wording| token.peg.is_some() || !it.as_ref().begins_with_peg();
        let matches = wordings.iter().filter(may_begin).flat_map(|wording| {
            let readings = wording.as_ref().readings(&text[start..], alphabet).into_iter();
            readings.map(move |it| Match { wording, reading: it, span: start..start + it.length })
        });
        let whole = matches.filter(|found| !cuts_a_fraction(text, found.span.end));
        let longest = whole.min_by_key(|found| Reverse(found.span.end))?;
        done = longest.span.end;
        Some(longest)
    })
}

/// Whether a match that ends `at` would take the 2 of `2.5`.
fn cuts_a_fraction(text: &str, at: usize) -> bool {
    if !text[at..].starts_with('.') {
        return false;
    }
    let Some(from_last_digit) = text.get(at - 1..) else { return false };
    tokens(from_last_digit, &Alphabet::default()).next().is_some_and(|it| it.kind == Kind::Measure)
}
