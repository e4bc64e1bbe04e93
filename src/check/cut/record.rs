//! A record is a line, a table's row or an element of a bracketed list. Its phrases are the runs of
//! tokens that may each be a move.

use std::sync::Arc;

use super::token::{Alphabet, Kind, Token, tokens};
use crate::check::words::{Role, Word};

/// No move or total has more tokens, so the rest of a phrase is not looked at.
const LONGEST_PHRASE: usize = 128;

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub line: u64,
    pub text: String,
    /// The values whose key or heading gives them a role, if `from` and `to` are among them.
    pub fields: Vec<(Role, String)>,
    /// In brackets, the key that it stands under, which may be empty.
    pub key: Option<Arc<str>>,
    pub kind: RecordKind,
    /// The fenced or bracketed list that it is in.
    pub list: Option<ListId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListId {
    pub line: u64,
    pub number: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RecordKind {
    #[default]
    Text,
    /// A table's header, which may have no move after it.
    Header,
    /// A table's row that lacks a peg, or any other line below a header with an unusual order.
    Misfit,
    /// A key and its value beside the list, which matter only if they are its total.
    Pair,
}

/// The role that a key or heading such as `Disk No.`, `toPeg` or `#` gives.
pub fn role_of_heading(heading: &str) -> Option<Role> {
    if heading.trim() == "#" {
        return Some(Role::Step);
    } else if let Word::Label(role) = Word::of(heading) {
        return Some(role);
    }
    let no_pegs = Alphabet::default();
    let words = tokens(heading, &no_pegs).filter(|token| token.kind != Kind::Mark);
    let words = words.map(|token| token.word().unwrap_or(Word::Unknown));
    let telling = words.filter(|word| !matches!(word, Word::PegNoun | Word::Filler));
    match telling.take(3).collect::<Vec<_>>()[..] {
        [Word::Label(role)] | [Word::Move, Word::Label(role)] => Some(role),
        [Word::Move] => Some(Role::Step),
        _ => None,
    }
}

/// Whether `roles` has `from` and `to`, once each.
pub fn has_both_pegs(roles: impl Iterator<Item = Role>) -> bool {
    let pegs: Vec<Role> = roles.filter(|role| matches!(role, Role::From | Role::To)).collect();
    matches!(pegs[..], [first, second] if first != second)
}

impl Record {
    pub fn new(line: u64, text: &str, kind: RecordKind) -> Self {
        Self { line, text: text.into(), kind, ..Self::default() }
    }

    /// Its tokens, in one phrase or, where a line holds several moves, a phrase for each.
    pub fn phrases<'a>(&'a self, alphabet: &Alphabet) -> impl Iterator<Item = Vec<Token<'a>>> {
        let mut rest = tokens(if self.fields.is_empty() { &self.text } else { "" }, alphabet);
        let mut held: Vec<Token> = rest.by_ref().take(LONGEST_PHRASE).collect();
        let (mut lead, unit) = repetition(&held, alphabet).unwrap_or_default();
        let unit: Vec<_> = held[lead..lead + unit].iter().map(|t| t.blanked.clone()).collect();
        for role in [Role::Disk, Role::From, Role::To] {
            if let Some((_, value)) = self.fields.iter().find(|field| field.0 == role) {
                held.push(Token::heading(role));
                held.extend(tokens(value, alphabet).take(LONGEST_PHRASE));
            }
        }
        std::iter::from_fn(move || {
            let repeats = !unit.is_empty()
                && held.iter().map(|token| &token.blanked).take(unit.len()).eq(&unit);
            let length = match std::mem::take(&mut lead) {
                0 if repeats => unit.len(),
                0 => return (!held.is_empty()).then(|| std::mem::take(&mut held)),
                lead => lead,
            };
            let phrase = held.drain(..length).collect();
            held.extend(rest.by_ref().take(length));
            Some(phrase)
        })
    }
}

/// Where a run of tokens with two pegs is at once repeated: its start and its length.
fn repetition(tokens: &[Token], alphabet: &Alphabet) -> Option<(usize, usize)> {
    let slot = if alphabet.has_numbers() { Kind::Number } else { Kind::Peg };
    // A peg may be called `from` or `to`, and then the label passes for a peg too.
    let is_slot = |token: &&Token| {
        token.kind == slot
            && !["from", "to"].iter().any(|label| token.text.eq_ignore_ascii_case(label))
    };
    let slots = |run: &[Token]| run.iter().filter(is_slot).count();
    if slots(tokens) < 4 {
        return None;
    }
    let mut runs = (0..tokens.len())
        .flat_map(|start| (2..=(tokens.len() - start) / 2).map(move |length| (start, length)));
    runs.find(|&(start, length)| {
        let (run, next) = tokens[start..].split_at(length);
        // Four numbers alone are more likely a step, a disk and two pegs.
        let is_bare = slot == Kind::Number && slots(run) == length;
        run.iter().zip(next).all(|(a, b)| a.blanked == b.blanked) && slots(run) >= 2 && !is_bare
    })
}
