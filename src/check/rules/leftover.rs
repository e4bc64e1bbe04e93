//! Facts about a text that no pattern took, which several rules ask for.

use std::cell::OnceCell;

use super::line::Place;
use super::total::{
    Label, Total, counts_the_pegs, may_be_total, stated_total, with_whole_decimals,
};
use crate::check::settings::Settings;
use crate::check::tokens::{
    Alphabet, Kind, MOST_TOKENS, Role, Token, Tone, Word, are_towers, ends_prompt, gives_direction,
    is_article, is_called_a_peg, is_suspicious, label, phrase, says, tone, without_marks,
};
use crate::core::Peg;

pub struct Leftover<'a> {
    pub tokens: Vec<Token<'a>>,
    settings: &'a Settings,
    total: OnceCell<Option<Total>>,
}

impl<'a> Leftover<'a> {
    pub fn new(text: &'a str, alphabet: &Alphabet, settings: &'a Settings) -> Self {
        Self { tokens: phrase(text, alphabet), settings, total: OnceCell::new() }
    }

    pub fn tone(&self) -> Tone {
        if self.is_picture() { Tone::Plain } else { tone(&self.tokens) }
    }

    pub fn has_words(&self) -> bool {
        self.tokens.iter().any(Token::is_other_word)
    }

    pub fn is_picture(&self) -> bool {
        are_towers(&self.tokens, self.settings.disks)
    }

    pub fn is_prompt(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.text.starts_with(['?', '？', ':', '：']))
    }

    /// The whole text, and what follows each prompt in it.
    pub fn clauses(&self) -> impl Iterator<Item = &[Token<'a>]> {
        let prompts = (0..self.tokens.len()).filter(|&at| ends_prompt(&self.tokens, at));
        [0].into_iter().chain(prompts.map(|at| at + 1)).map(|start| &self.tokens[start..])
    }

    fn last_clause(&self) -> &[Token<'a>] {
        self.clauses().last().unwrap_or(&self.tokens)
    }

    /// Whether a move beside it can be taken at its word.
    pub fn is_harmless(&self) -> bool {
        self.is_picture()
            || !(self.tokens.iter().any(is_suspicious) || self.adds_a_field(&self.tokens))
    }

    /// The same for the list's first move. A prompt may say anything, and may have lone letters.
    pub fn is_harmless_prompt(&self) -> bool {
        if self.is_picture() || self.is_prompt() {
            return true;
        }
        let clause = self.last_clause();
        let warns = clause.iter().any(|token| is_suspicious(token) && !token.is(Word::Unknown));
        !warns && !self.adds_a_field(clause)
    }

    /// Whether `tokens` give a disk or a peg that the move beside them lacks. "Using C" only names
    /// the spare peg, but the C of `A B C` is a third field.
    fn adds_a_field(&self, tokens: &[Token]) -> bool {
        let is_peg = |&at: &usize| {
            let is_number_in_prose = tokens[at].is_number() && self.has_words();
            tokens[at].peg.is_some() && !is_article(tokens, at) && !is_number_in_prose
        };
        let may_name_the_spare = self.has_words() && !tokens.iter().any(gives_direction);
        let pegs = (0..tokens.len()).filter(is_peg).count();
        names_a_disk(tokens) || pegs > usize::from(may_name_the_spare)
    }

    pub fn total(&self) -> Option<Total> {
        let find = || {
            let tokens = with_whole_decimals(&self.tokens);
            self.clauses().find_map(|clause| {
                let (prompt, clause) = tokens.split_at(tokens.len() - clause.len());
                stated_total(prompt, clause, self.settings.disks)
            })
        };
        self.total.get_or_init(find).clone()
    }

    /// The digits of its total, if that has this kind of `label`.
    pub fn total_with(&self, label: Label) -> Option<String> {
        self.total().filter(|total| total.label == label).map(|total| total.digits)
    }

    /// A number alone. But `=1=` is a drawn disk.
    pub fn bare_number(&self) -> Option<String> {
        let is_drawn = self.tokens.last()?.text.starts_with('=');
        if is_drawn || self.clauses().count() > 1 {
            return None;
        }
        lone_number(&self.tokens)
    }

    /// The 8 of "How many disks? 8", unless that is N.
    pub fn answer(&self) -> Option<String> {
        let digits = lone_number(self.last_clause())?;
        (says(&self.tokens, Word::Disks) && digits.parse() != Ok(self.settings.disks))
            .then_some(digits)
    }

    /// Its one number, if it has no other and names no peg.
    pub fn only_number(&self) -> Option<u64> {
        let tokens = with_whole_decimals(&self.tokens);
        let mut numbers = tokens.iter().filter(|token| token.is_number());
        let (first, second) = (numbers.next()?, numbers.next());
        let is_only = second.is_none() && self.pegs().is_empty() && !names_a_disk(&tokens);
        if is_only { first.text.parse().ok() } else { None }
    }

    /// Its numbers that could count moves.
    pub fn counts(&self) -> impl Iterator<Item = &'a str> {
        let tokens = with_whole_decimals(&self.tokens);
        let is_a_list = self.is_picture() || self.only_names_the_pegs();
        (0..tokens.len()).filter_map(move |at| {
            let is_count = may_be_total(&tokens, at) && !counts_the_pegs(&tokens, at);
            (is_count && !is_a_list && !self.is_peg(at)).then_some(tokens[at].text)
        })
    }

    /// The one of those that is the fewest moves, or the moves that have reached the goal.
    pub fn right_count(&self, place: Place) -> Option<String> {
        let is_made = |digits: &str| place.is_at_goal && digits.parse() == Ok(place.moves_before);
        self.counts().find(|&it| it == self.settings.optimum || is_made(it)).map(Into::into)
    }

    pub fn has_numbers(&self) -> bool {
        self.tokens.iter().any(Token::is_number)
    }

    pub fn has_stray_numbers(&self) -> bool {
        self.has_numbers() && !self.is_picture()
    }

    /// Whether it has a number that is neither N nor the right count, or is too long to tell.
    pub fn has_unknown_number(&self) -> bool {
        if self.is_picture() || self.only_names_the_pegs() {
            return false;
        }
        self.tokens.len() == MOST_TOKENS || self.numbers().any(|it| !self.settings.is_known(it))
    }

    /// Its whole numbers, other than pegs and the count of the pegs.
    fn numbers(&self) -> impl Iterator<Item = &'a str> {
        let is_whole = |at: usize| matches!(self.tokens[at].kind, Kind::Number | Kind::Signed);
        let is_about_pegs = |at: usize| self.is_peg(at) || counts_the_pegs(&self.tokens, at);
        let places = (0..self.tokens.len()).filter(move |&at| is_whole(at) && !is_about_pegs(at));
        places.map(|at| self.tokens[at].text)
    }

    pub fn has_pegs(&self) -> bool {
        self.tokens.iter().any(|token| token.peg.is_some())
    }

    /// Whether it names enough pegs for a move, other than to list all three or to state the aim.
    pub fn has_stray_pegs(&self, is_above_the_moves: bool) -> bool {
        let pegs = self.pegs();
        if pegs.len() < 2 || self.is_picture() || self.only_names_the_pegs() {
            return false;
        }
        let names_each_once = pegs.len() == 3 && Peg::ALL.iter().all(|peg| pegs.contains(peg));
        if names_each_once && !self.tokens.iter().any(Token::is_arrow) {
            return false;
        }
        // Below the moves, only a number tells "8 moves from A to C" from one more move.
        !(self.is_aim() && (is_above_the_moves || self.numbers().next().is_some()))
    }

    /// `A B C`, or `Pegs: 1, 2, 3`.
    pub fn only_names_the_pegs(&self) -> bool {
        let values = self.tokens.iter().filter(|token| token.is_value() || gives_direction(token));
        values.map(|token| token.peg).eq(Peg::ALL.map(Some))
    }

    /// Whether it names the start and then the goal.
    pub fn is_aim(&self) -> bool {
        self.pegs().into_iter().map(Some).eq(self.settings.ends)
    }

    pub fn pegs(&self) -> Vec<Peg> {
        let places = (0..self.tokens.len()).filter(|&at| self.is_peg(at));
        places.filter_map(|at| self.tokens[at].peg).collect()
    }

    /// A number is a peg only where something beside it says so.
    fn is_peg(&self, at: usize) -> bool {
        let tokens = &self.tokens;
        if tokens[at].peg.is_none() {
            return false;
        }
        if !tokens[at].is_number() {
            return !is_article(tokens, at);
        }
        // The arrow of `1 -> 2` is two tokens after the 1, since the dash is one.
        let mut neighbours = tokens[at.saturating_sub(1)..].iter().take(4);
        neighbours.any(Token::is_arrow)
            || matches!(label(tokens, at), Some(Role::From | Role::To))
            || is_called_a_peg(tokens, at)
    }
}

/// The number that is all of `tokens`, but for marks.
fn lone_number(tokens: &[Token]) -> Option<String> {
    let [only] = with_whole_decimals(&without_marks(tokens))[..] else { return None };
    only.is_number().then(|| only.text.into())
}

/// Whether it says "disks", or "n" as in `n = 3` and not as in `n/a` or `NaN`.
pub fn speaks_of_disks(tokens: &[Token]) -> bool {
    let is_value = |next: char| next.is_ascii_digit() || "=:：".contains(next);
    let mut words = tokens.iter().filter(|token| token.is(Word::Disks));
    words.any(|word| word.text.len() > 1 || word.after.trim_start().starts_with(is_value))
}

/// Whether it gives a disk's number, though that may be signed or broken.
pub fn names_a_disk(tokens: &[Token]) -> bool {
    let is_figure =
        |&at: &usize| matches!(tokens[at].kind, Kind::Number | Kind::Measure | Kind::Signed);
    (0..tokens.len()).filter(is_figure).any(|at| label(tokens, at) == Some(Role::Disk))
}
