//! Where a comment begins. A `#` may also mean "number".

use super::alphabet::{Alphabet, leading_digits};
use super::phrase::gives_direction;
use super::token::{Token, phrase, tokens};
use super::vocabulary::{AFTER_NUMBER_SIGN, Word};

/// `text` up to its `#` or `//`. But `#3` is a number where a move could still have one, and
/// `# of moves` is a label where no peg has come yet.
pub fn without_comment<'a>(text: &'a str, alphabet: &Alphabet) -> &'a str {
    if memchr::memchr2(b'#', b'/', text.as_bytes()).is_none() {
        return text;
    }
    let (mut pegs, mut may_be_label, mut last_word) = (0, true, None);
    for token in tokens(text, alphabet) {
        let is_hash = token.text.starts_with('#');
        let follows_label = matches!(last_word, Some(Word::Label(_) | Word::PegNoun | Word::Move));
        let follows_count = matches!(last_word, Some(Word::Total | Word::Moves | Word::Move));
        let is_numbering = leading_digits(token.after) > 0 && (pegs < 2 || follows_label);
        let is_label = || may_be_label && means_number(token.after, follows_count);
        if token.text.starts_with("//") || (is_hash && !is_numbering && !is_label()) {
            return &text[..text.len() - token.after.len() - token.text.len()];
        }
        pegs += usize::from(token.peg.is_some());
        may_be_label &= token.peg.is_none() && !is_hash;
        last_word = token.word();
    }
    text
}

/// Whether a `#` with this text `after` it stands for "number", as in `# of moves: 8`. In
/// `Moves #: 8` it `follows_count`.
pub fn means_number(after: &str, follows_count: bool) -> bool {
    let no_pegs = Alphabet::default();
    let is_label = tokens(after, &no_pegs).next().is_some_and(|first| {
        let ends_label = follows_count && (first.is_number() || first.text.starts_with([':', '=']));
        ends_label || first.is(Word::Moves) || AFTER_NUMBER_SIGN.has(first.text)
    });
    if !is_label {
        return false;
    }
    let words = phrase(after, &no_pegs);
    let has_digit = |token: &Token| token.text.contains(|it: char| it.is_ascii_digit());
    words.iter().any(has_digit) && !words.iter().any(gives_direction)
}
