//! One pass over a phrase, which gathers its pegs and numbers with what is said about each.

use super::words::{self, Role, Token, Word};
use crate::core::{Peg, PegNames};

/// More values than any move or total has; reading stops there.
const MOST_VALUES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Peg(Peg),
    Number(&'a str),
}

/// What stands before a value.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "any mix of them can be written")]
pub(super) struct Lead {
    pub(super) role: Option<Role>,
    /// "peg" or the like.
    pub(super) peg_noun: bool,
    after_for: bool,
    pub(super) right_arrow: bool,
    pub(super) left_arrow: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Value<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) lead: Lead,
    pub(super) bracketed: bool,
    /// It is followed as a step number is in `3:`, `3.` and `3)`.
    pub(super) punctuated: bool,
}

#[derive(Debug, Default)]
pub(super) struct Phrase<'a> {
    pub(super) values: Vec<Value<'a>>,
    /// What stands after the last value.
    pub(super) lead: Lead,
    /// The kinds of word that it has.
    said: Vec<Word>,
    /// Unknown words of three letters or more.
    pub(super) prose: usize,
    /// The first thing that a move cannot hold.
    pub(super) doubt: Option<String>,
    /// It speaks of "3 disks".
    pub(super) counts_disks: bool,
    bracketed: bool,
    /// The last word, unless a value has come since.
    last_word: Option<Word>,
}

impl<'a> Phrase<'a> {
    /// Reads `text`. A peg may be named like a word of the vocabulary; with `words_first` that is the
    /// word, except after "from" or "to".
    pub(super) fn read(text: &'a str, names: Option<&PegNames>, words_first: bool) -> Self {
        let mut phrase = Self::default();
        let (mut rest, mut previous) = (text, Token::Symbol(' '));
        let joined = |token| !matches!(token, Token::Symbol(_));
        while let Some((token, after)) = words::first_token(rest, joined(previous), names)
            && phrase.values.len() < MOST_VALUES
        {
            let digit_follows = after.starts_with(|c: char| c.is_ascii_digit());
            match (previous, token) {
                (_, Token::Word("d" | "D")) if digit_follows => {
                    phrase.word(Word::Label(Role::Disk));
                }
                (_, Token::Word("n" | "N"))
                    if after.trim_start_matches([' ', '"']).starts_with(['=', ':']) =>
                {
                    phrase.word(Word::Disks);
                }
                (Token::Number(_), Token::Word("st" | "nd" | "rd" | "th")) => phrase.ordinal(),
                (_, Token::Word(word)) => phrase.name_or_word(word, names, words_first),
                (_, Token::Number(digits)) => phrase.number(digits, after),
                (Token::Symbol(_), Token::Symbol(sign @ ('-' | '−')))
                | (Token::Number(_), Token::Symbol(sign @ '.'))
                    if digit_follows =>
                {
                    phrase.doubt(&sign.to_string());
                }
                (_, Token::Symbol(symbol)) => phrase.symbol(symbol),
            }
            // Data frames write whole numbers as 1.0.
            let is_whole = |end: &&str| {
                matches!(token, Token::Number(_)) && !end.starts_with(|c: char| c.is_ascii_digit())
            };
            (rest, previous) = (after.strip_prefix(".0").filter(is_whole).unwrap_or(after), token);
        }
        // A line that ends in a colon introduces something.
        if text.trim_end().ends_with(':') {
            phrase.said.push(Word::Title);
        }
        phrase
    }

    pub(super) fn says(&self, word: Word) -> bool {
        self.said.contains(&word)
    }

    fn name_or_word(&mut self, text: &str, names: Option<&PegNames>, words_first: bool) {
        let lower = text.to_lowercase();
        let word = Word::of(&lower);
        let peg_is_due = matches!(self.lead.role, Some(Role::From | Role::To));
        let may_be_peg = word == Word::Unknown || !words_first || peg_is_due;
        if may_be_peg && let Some(peg) = words::peg(&lower, names) {
            return self.value(Kind::Peg(peg), false);
        }
        if word == Word::Unknown
            && let Some(pegs) = words::code(&lower, names)
        {
            return pegs.into_iter().for_each(|peg| self.value(Kind::Peg(peg), false));
        }
        // A lone letter is more likely a mistyped peg or disk than a word.
        if word == Word::Doubt || (word == Word::Unknown && text.len() == 1) {
            self.doubt(text);
        }
        self.prose += usize::from(word == Word::Unknown && text.len() > 2);
        self.word(word);
    }

    fn word(&mut self, word: Word) {
        let just_before = self
            .values
            .last()
            .filter(|value| self.last_word.is_none() && value.lead.role.is_none());
        let counts = word == Word::Label(Role::Disk)
            && just_before.is_some_and(|value| value.lead.after_for);
        let (just_before, word) =
            (just_before.map(|value| value.kind), if counts { Word::Disks } else { word });
        if !self.says(word) {
            self.said.push(word);
        }
        self.last_word = Some(word);
        match (just_before, word) {
            (Some(Kind::Number(_)), Word::Disks) => {
                self.values.pop();
                (self.counts_disks, self.last_word) = (true, Some(Word::Filler));
            }
            // The article in "move a disk".
            (Some(Kind::Peg(Peg::A)), Word::Label(Role::Disk)) if self.says(Word::Move) => {
                self.values.pop();
            }
            _ => {}
        }
        match word {
            Word::PegNoun => self.lead.peg_noun = true,
            Word::Filler => {}
            Word::Label(role) => (self.lead.role, self.lead.peg_noun) = (Some(role), false),
            // In "we need to move A B", the "to" is not about A.
            _ => (self.lead.role, self.lead.peg_noun) = (None, false),
        }
    }

    fn number(&mut self, digits: &'a str, after: &str) {
        // As in "problem 3" and "N = 2", it is part of a title.
        if matches!(self.last_word, Some(Word::Title | Word::Disks)) {
            self.last_word = Some(Word::Filler);
        } else {
            self.value(Kind::Number(digits), after.starts_with([':', '.', ')', ']']));
        }
    }

    fn ordinal(&mut self) {
        if let Some(number) = self.values.last_mut() {
            number.lead.role = Some(Role::Step);
        }
    }

    fn value(&mut self, kind: Kind<'a>, punctuated: bool) {
        let after_for = self.last_word == Some(Word::For);
        let lead = Lead { after_for, ..std::mem::take(&mut self.lead) };
        self.values.push(Value { kind, lead, bracketed: self.bracketed, punctuated });
        self.last_word = None;
    }

    fn symbol(&mut self, symbol: char) {
        match symbol {
            '>' | '→' | '⇒' | '⟶' | '⟹' | '↦' | '➔' | '➜' | '➡' => {
                self.lead.right_arrow = true;
            }
            '<' | '←' | '⇐' | '⟵' | '⟸' | '↤' | '⬅' => self.lead.left_arrow = true,
            '[' | '(' => self.bracketed = true,
            ']' | ')' => self.bracketed = false,
            '#' if self.lead.role.is_none() && !self.lead.peg_noun => {
                self.lead.role = Some(Role::Step);
            }
            '\t' => {}
            // Any other arrow might point either way.
            '?' | '\u{fffd}' | '\u{2190}'..='\u{21ff}' | '\u{27f0}'..='\u{27ff}' | '\0'..'\x20' => {
                self.doubt(&symbol.to_string());
            }
            _ => {}
        }
    }

    fn doubt(&mut self, text: &str) {
        self.doubt.get_or_insert_with(|| text.into());
    }
}
