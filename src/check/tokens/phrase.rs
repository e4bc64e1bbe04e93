//! What the known words say about a run of tokens. Deciding and the rules both ask.

use super::alphabet::leading_digits;
use super::token::{Kind, Token, without_marks};
use super::vocabulary::{Role, Word};

/// How far the wording alone shows that a phrase is a move, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// It holds something that a move seldom does.
    Suspicious,
    /// It speaks of the whole puzzle.
    Title,
    /// It has unknown words.
    Foreign,
    Plain,
}

pub fn tone(tokens: &[Token]) -> Tone {
    let tokens = without_marks(tokens);
    let names_a_disk = says(&tokens, Word::Label(Role::Disk));
    let tone_at = |(at, token): (usize, &Token)| match token.word() {
        _ if is_suspicious(token) => Tone::Suspicious,
        Some(Word::Title | Word::Disks) => Tone::Title,
        // "Move the tower from A to C."
        Some(Word::PegNoun) if !names_a_disk && is_at(&tokens, at + 1, Word::Label(Role::From)) => {
            Tone::Title
        }
        Some(Word::Unknown) if token.peg.is_none() && !is_prefix(token) => Tone::Foreign,
        _ => Tone::Plain,
    };
    tokens.iter().enumerate().map(tone_at).min().unwrap_or(Tone::Plain)
}

/// Whether ignoring `token` could change what a move says. A lone letter is more likely a
/// mistyped peg or disk than a word.
pub fn is_suspicious(token: &Token) -> bool {
    match token.kind {
        _ if token.peg.is_some() => false,
        Kind::Word(Word::Caution) => token.text.is_ascii(),
        Kind::Word(Word::Unknown) => token.text.len() == 1 && !is_prefix(token),
        kind => matches!(kind, Kind::Odd | Kind::Signed),
    }
}

/// The letter of `D3` or `P2`, which is part of the value.
fn is_prefix(token: &Token) -> bool {
    token.text.len() == 1 && leading_digits(token.after) > 0
}

pub fn says(tokens: &[Token], word: Word) -> bool {
    tokens.iter().any(|token| token.is(word))
}

pub fn is_at(tokens: &[Token], at: usize, word: Word) -> bool {
    tokens.get(at).is_some_and(|token| token.is(word))
}

pub fn gives_direction(token: &Token) -> bool {
    token.is_arrow()
        || (token.peg.is_none() && matches!(token.word(), Some(Word::Label(Role::From | Role::To))))
}

/// The role that the words around it give to the value `at`.
pub fn label(tokens: &[Token], at: usize) -> Option<Role> {
    if tokens[at].is_number() && is_at(tokens, at + 1, Word::Ordinal) {
        if is_at(tokens, at + 2, Word::Label(Role::Disk)) {
            return Some(Role::Disk);
        }
        // "3rd" is a step, but `3号` may as well be a disk or a peg.
        return tokens[at + 1].text.is_ascii().then_some(Role::Step);
    }
    let mut is_near = true;
    for (before, token) in tokens[..at].iter().enumerate().rev() {
        match token.word() {
            _ if token.is_value() => break,
            // In "the 1st disk A", "disk" belongs to the 1.
            Some(Word::Label(_)) if before > 0 && tokens[before - 1].is(Word::Ordinal) => break,
            Some(Word::Label(role)) => return (is_near || role == Role::From).then_some(role),
            _ if is_prefix(token) && "dD".contains(token.text) => {
                return is_near.then_some(Role::Disk);
            }
            None | Some(Word::Filler | Word::PegNoun) => {}
            Some(Word::Unknown) => is_near &= is_prefix(token),
            // In "we are to move A B", the "to" is not about A.
            Some(_) => break,
        }
    }
    None
}

/// Whether the value `at` is called a peg, as in `peg 2` and `tower #2`.
pub fn is_called_a_peg(tokens: &[Token], at: usize) -> bool {
    word_before(tokens, at) == Some(Word::PegNoun)
}

/// The word before the token `at`, with only marks between them.
pub fn word_before(tokens: &[Token], at: usize) -> Option<Word> {
    tokens[..at].iter().rfind(|token| token.kind != Kind::Mark)?.word()
}

/// Whether the peg's name `at` is the "a" of "a disk".
pub fn is_article(tokens: &[Token], at: usize) -> bool {
    let is_noun = |next: &Token| next.is_other_word() && !gives_direction(next);
    at > 0 && tokens[at].text == "a" && tokens.get(at + 1).is_some_and(is_noun)
}

/// Whether the token `at` ends a question, or introduces something other than a value.
pub fn ends_prompt(tokens: &[Token], at: usize) -> bool {
    let introduces = |last: usize| match tokens[last].word() {
        // "From 1 to 9:" gives a range.
        _ if tokens[last].is_value() => {
            tokens[last].is_number() && label(tokens, last) == Some(Role::To)
        }
        word => !matches!(word, Some(Word::Label(_))),
    };
    tokens[at].text.starts_with(['?', '？'])
        || (tokens[at].text.starts_with([':', '：']) && at.checked_sub(1).is_some_and(introduces))
}

/// Whether `tokens` are a picture of the towers: each disk once, in three brackets or by three pegs.
pub fn are_towers(tokens: &[Token], disks: usize) -> bool {
    let numbers = tokens.iter().filter(|token| token.is_number());
    let mut numbers: Vec<usize> = numbers.map(|token| token.text.parse().unwrap_or(0)).collect();
    numbers.sort_unstable();
    let brackets: usize = tokens.iter().map(|token| token.text.matches(['[', '(']).count()).sum();
    let pegs = tokens.iter().filter(|token| token.is_named_peg()).count();
    (brackets >= 3 || pegs == 3) && numbers.into_iter().eq(1..=disks)
}
