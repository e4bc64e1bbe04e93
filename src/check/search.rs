//! Searching a text for patterns. A prompt before a move, several moves on a line and the towers beside
//! a move are then one case: matches, and something left over.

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
        let mut longest: Option<Match> = None;
        for wording in wordings.iter().filter(|_| start >= done) {
            // "Am" is a word, and not A to M.
            if token.peg.is_none() && wording.pattern.begins_with_peg() {
                continue;
            }
            for reading in wording.pattern.readings(&text[start..], alphabet) {
                let end = start + reading.length;
                if longest.as_ref().is_none_or(|it| it.span.end < end)
                    && !cuts_a_fraction(text, end)
                {
                    longest = Some(Match { wording, reading, span: start..end });
                }
            }
        }
        longest.inspect(|found| done = found.span.end)
    })
}

fn cuts_a_fraction(text: &str, at: usize) -> bool {
    let last = text.get(at - 1..).filter(|_| text[at..].starts_with('.'));
    last.and_then(|last| tokens(last, &Alphabet::default()).next())
        .is_some_and(|it| it.kind == Kind::Measure)
}
