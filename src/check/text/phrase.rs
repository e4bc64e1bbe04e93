//! A record as numbers and words. The marks between them matter only as arrows.

use super::alphabet::{Alphabet, CASELESS_NAMES, is_two_pegs};
use super::words::Word;
use crate::core::Peg;
use crate::listing::PegNames;

/// No move has this many tokens, so the rest of a longer text is not split.
const MOST_TOKENS: usize = 200;
/// Nor has it more bytes than this. A longer text is not taken apart, which would need much memory.
pub const LONGEST_MOVE: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Where it begins in its phrase.
    pub start: usize,
    pub is_number: bool,
    pub word: Word,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

#[derive(Clone, Debug)]
pub struct Phrase<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

/// A peg, and the token that names it.
#[derive(Clone, Copy)]
pub struct Mention {
    pub index: usize,
    pub peg: Peg,
}

/// What a text says about the way from one peg in it to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The first peg is the source: `A to B`, `A -> B`.
    Forwards,
    /// The first peg is the target: `to B from A`, `B <- A`.
    Backwards,
    /// No word or arrow says which it is: `A B`.
    Untold,
}

impl<'a> Phrase<'a> {
    /// Each of the `given` names is one token, even if it is `T1`.
    pub fn new(text: &'a str, given: Option<&PegNames>) -> Self {
        let (mut tokens, mut start) = (Vec::with_capacity(16), 0);
        while let Some(first) = text[start..].chars().next() {
            if tokens.len() == MOST_TOKENS {
                break;
            }
            let (before, rest) = text.split_at(start);
            if !first.is_alphanumeric() && !is_minus_sign(before, rest) {
                start += first.len_utf8();
                continue;
            }
            let name = match given {
                Some(names) => name_length(rest, &Peg::ALL.map(|peg| &names[peg])),
                None if first.is_ascii() => None,
                None => name_length(rest, &CASELESS_NAMES),
            };
            let text = &rest[..name.unwrap_or_else(|| token_length(rest))];
            let is_number = !text.contains(char::is_alphabetic);
            let word = if is_number { Word::Unknown } else { Word::of(text) };
            tokens.push(Token { text, start, is_number, word });
            start += text.len();
        }
        Self { text, tokens }
    }

    pub fn is_too_long(&self) -> bool {
        self.tokens.len() == MOST_TOKENS || self.text.len() > LONGEST_MOVE
    }

    pub fn has(&self, word: Word) -> bool {
        self.tokens.iter().any(|token| token.word == word)
    }

    pub fn has_token(&self, text: &str) -> bool {
        self.tokens.iter().any(|token| token.text == text)
    }

    /// The meaning of the token at `index`, if there is one.
    pub fn word(&self, index: usize) -> Word {
        self.tokens.get(index).map_or(Word::Unknown, |token| token.word)
    }

    /// The marks and spaces before the token at `index`.
    pub fn marks_before(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).map_or(0, |before| self.tokens[before].end());
        &self.text[start..self.tokens[index].start]
    }

    /// The indices of its numbers.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(|&index| self.tokens[index].is_number)
    }

    /// An arrow with two heads says which pegs are neighbours, and is no move: `A <-> B`.
    pub fn states_a_rule(&self) -> bool {
        self.text.contains('↔') || self.text.contains("<->")
    }

    /// The pegs that it names.
    pub fn pegs(&self, alphabet: &Alphabet) -> Vec<Mention> {
        let is_the_article =
            |token: &Token| token.text == "a" && !self.has_token("b") && !self.has_token("c");
        let tokens = self.tokens.iter().enumerate().filter(|(_, token)| !is_the_article(token));
        tokens
            .filter_map(|(index, it)| Some(Mention { index, peg: alphabet.peg(it.text)? }))
            .collect()
    }

    /// Whether the number at `index` is labelled as in `disk 2` or `disk no. 2`, but not `1st disk: 2`.
    pub fn follows_disk(&self, index: usize) -> bool {
        let mut before = self.tokens[..index].iter().rev().map(|token| token.word);
        before.find(|&word| word != Word::Filler) == Some(Word::Disk)
            && before.next() != Some(Word::Ordinal)
    }

    /// Whether a colon follows the token at `index`, as it does the peg of `A: 3 2 1`.
    pub fn is_a_label(&self, index: usize) -> bool {
        self.text[self.tokens[index].end()..].starts_with(':')
    }

    /// Whether an arrow or a word leads from one of two pegs to the other.
    pub fn joins(&self, pair: &[Mention]) -> bool {
        self.direction(pair[0].index, pair[1].index) != Direction::Untold
    }

    /// The way between the pegs at two indices.
    pub fn direction(&self, first: usize, second: usize) -> Direction {
        let between = &self.text[self.tokens[first].end()..self.tokens[second].start];
        let points_right = between.contains(['>', '→', '⇒', '⟶', '➡']);
        let points_left = between.contains(['<', '←']);
        match (label(&self.tokens[..first]), label(&self.tokens[first + 1..second])) {
            (Word::To, Word::From) => Direction::Backwards,
            (_, Word::To) => Direction::Forwards,
            _ if points_right && !points_left => Direction::Forwards,
            _ if points_left && !points_right => Direction::Backwards,
            // `from` leads to the next peg, as in `on B (from A)`, but `start` may not: `A (start) B`.
            (Word::Unknown, Word::From) if between.contains("from") => Direction::Backwards,
            _ => Direction::Untold,
        }
    }
}

/// The last of `tokens` that gives a peg its role.
fn label(tokens: &[Token]) -> Word {
    let mut words = tokens.iter().rev().map(|token| token.word);
    words.find(|word| matches!(word, Word::From | Word::To)).unwrap_or(Word::Unknown)
}

/// A minus is a sign if it begins a word and no dash follows its digits: `disk -1`, not `A -1-> B`.
fn is_minus_sign(before: &str, rest: &str) -> bool {
    let Some(unsigned) = rest.strip_prefix('-') else { return false };
    let digits = run_length(unsigned, |c| c.is_ascii_digit());
    digits > 0
        && (before.is_empty() || before.ends_with([' ', '\t', '=', '[', '(', '{']))
        && !unsigned[digits..].starts_with('-')
}

/// The length of the longest of `names` that the first tokens of `text` spell.
fn name_length(text: &str, names: &[&str]) -> Option<usize> {
    let ends_a_token = |length: usize| {
        let mut end = 0;
        while end < length {
            end += token_length(&text[end..]);
        }
        end == length
    };
    let begins_it = |name: &&str| {
        text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
            && ends_a_token(name.len())
    };
    names.iter().copied().filter(begins_it).map(str::len).max()
}

/// A token is a number, a word, or one letter of a script that has no letter case. Such scripts
/// often have no spaces either.
fn token_length(text: &str) -> usize {
    let first = text.chars().next().unwrap_or_default();
    if first == '-' || first.is_ascii_digit() {
        return number_length(text);
    }
    if !first.is_uppercase() && !first.is_lowercase() {
        return first.len_utf8();
    }
    // A capital after a small letter begins a new word, as in `toPeg`.
    let capitals = run_length(text, char::is_uppercase);
    let length = capitals + run_length(&text[capitals..], char::is_lowercase);
    match &text[..length] {
        "Na" if text.starts_with("NaN") => 3,
        word if is_two_pegs(word) => 1,
        _ => length,
    }
}

/// The length of the `12`, `-12` or `1.5` that `text` begins with.
pub fn number_length(text: &str) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    let sign = usize::from(text.starts_with('-'));
    let whole = sign + run_length(&text[sign..], is_digit);
    match text[whole..].strip_prefix('.').map(|rest| run_length(rest, is_digit)) {
        Some(decimals @ 1..) => whole + 1 + decimals,
        _ => whole,
    }
}

fn run_length(text: &str, is_in_the_run: impl Fn(char) -> bool) -> usize {
    text.find(|c| !is_in_the_run(c)).unwrap_or(text.len())
}
