//! Searching a text for patterns. A prompt before a move, several moves on a line and the towers beside
//! a move are then one case: matches, and something left over.

use std::cmp::Reverse;
use std::ops::Range;

use super::alphabet::Alphabet;
use super::decide::Wording;
use super::pattern::Reading;
use super::token::{Kind, tokens};

pub struct Match<'a> {
    pub wording: &'a Wording,
    pub reading: Reading<'a>,
    pub span: Range<usize>,
}

/// The matches of `wordings` in `text`, from left to right. At each token the longest is taken.
pub fn search<'a>(
    wordings: &'a [Wording],
    text: &'a str,
    alphabet: &'a Alphabet,
) -> impl Iterator<Item = Match<'a>> {
    let mut done = 0;
    tokens(text, alphabet).filter_map(move |token| {
        let start = text.len() - token.after.len() - token.text.len();
        // "Am" is a word, and not A to M.
        let may_begin = |it: &&Wording| token.peg.is_some() || !it.pattern.begins_with_peg();
        let wordings = wordings.iter().filter(|wording| start >= done && may_begin(wording));
        let matches = wordings.flat_map(|wording| {
            let readings = wording.pattern.readings(&text[start..], alphabet).into_iter();
            readings.map(move |it| Match { wording, reading: it, span: start..start + it.length })
        });
        let whole = matches.filter(|found| !cuts_a_fraction(text, found.span.end));
        let longest = whole.min_by_key(|found| Reverse(found.span.end));
        longest.inspect(|found| done = found.span.end)
    })
}

fn cuts_a_fraction(text: &str, at: usize) -> bool {
    let last = text.get(at - 1..).filter(|_| text[at..].starts_with('.'));
    last.and_then(|last| tokens(last, &Alphabet::default()).next())
        .is_some_and(|it| it.kind == Kind::Measure)
}
