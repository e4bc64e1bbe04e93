//! What a text that no pattern took amounts to.

use super::finding::Finding;
use super::near::is_nearly;
use super::total::stated_total;
use crate::check::decide::Style;
use crate::check::doubt::Doubt;
use crate::check::error::Fault;
use crate::check::phrase::{
    Tone, are_towers, ends_prompt, gives_direction, is_article, is_called_a_peg, is_suspicious,
    label, says, tone,
};
use crate::check::settings::Settings;
use crate::check::token::{Kind, MOST_TOKENS, Token, phrase, without_marks};
use crate::check::words::{Role, Word};
use crate::core::Peg;
use crate::quote::excerpt;

/// A prompt or two may stand before a move.
const MOST_CLAUSES: usize = 4;

pub struct Leftover<'a> {
    tokens: Vec<Token<'a>>,
    style: &'a Style,
    settings: &'a Settings,
}

impl<'a> Leftover<'a> {
    pub fn new(text: &'a str, style: &'a Style, settings: &'a Settings) -> Self {
        Self { tokens: phrase(text, &style.alphabet), style, settings }
    }

    /// What it is as a line of its own. If that is a move's form, `fault` is why it is no move.
    pub fn alone(&self, has_moves: bool, fault: Option<Fault>) -> Finding {
        if let Some(total) = self.total() {
            Finding::Total(total)
        } else if let Some(count) = self.count() {
            Finding::Count(count.into())
        } else if self.is_blank() {
            Finding::Blank
        } else if self.is_nearly_a_move() {
            Finding::Broken(self.style.unlike_the_others())
        } else if self.may_be_a_move() {
            let suspicious = self.tokens.iter().find(|token| is_suspicious(token));
            Finding::Suspect(match (fault, suspicious) {
                _ if self.style.given.is_some() => Fault::NotTheTemplate,
                (Some(fault), _) => fault,
                (_, Some(token)) => Fault::Misplaced(excerpt(token.text)),
                _ if self.pegs().len() == 2 => Fault::MoveOrRemark,
                _ => Fault::NotTwoPegs,
            })
        } else {
            self.remark(has_moves)
        }
    }

    /// What it is beside a move, unless that is nothing to speak of.
    pub fn beside_a_move(&self, has_moves: bool) -> Option<Finding> {
        let total = self.total().map(Finding::Total);
        let count = self.count().map(|count| Finding::Count(count.into()));
        total.or(count).or(Some(self.remark(has_moves)).filter(|it| !matches!(it, Finding::Remark)))
    }

    /// Whether the move beside it can be taken at its word.
    pub fn is_harmless(&self, may_be_prompt: bool) -> bool {
        if self.is_picture() || (may_be_prompt && self.is_prompt()) {
            return true;
        }
        let tokens = self.clauses().last().filter(|_| may_be_prompt).unwrap_or(&self.tokens);
        // "Using C" names the spare peg, but the C of `A B C` is a third field.
        let names_the_spare = self.has_words() && !tokens.iter().any(gives_direction);
        let pegs =
            (0..tokens.len()).filter(|&at| tokens[at].peg.is_some() && !is_article(tokens, at));
        let pegs = pegs.filter(|&at| !(tokens[at].is_number() && self.has_words())).count();
        let mut outside_prompt =
            tokens.iter().filter(|it| !(may_be_prompt && it.is(Word::Unknown)));
        !outside_prompt.any(is_suspicious)
            && !names_a_disk(tokens)
            && pegs <= usize::from(names_the_spare)
    }

    pub fn total(&self) -> Option<String> {
        self.clauses().find_map(stated_total)
    }

    pub fn tone(&self) -> Tone {
        if self.is_picture() { Tone::Plain } else { tone(&self.tokens) }
    }

    pub fn has_words(&self) -> bool {
        self.tokens.iter().any(Token::is_other_word)
    }

    pub fn has_numbers(&self) -> bool {
        self.tokens.iter().any(Token::is_number)
    }

    pub fn has_stray_numbers(&self) -> bool {
        self.has_numbers() && !self.is_picture()
    }

    pub fn has_pegs(&self) -> bool {
        self.tokens.iter().any(|token| token.peg.is_some())
    }

    pub fn is_prompt(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.text.starts_with(['?', '？', ':', '：']))
    }

    /// `A B C`, or `Pegs: 1, 2, 3`.
    pub fn only_names_the_pegs(&self) -> bool {
        let values = self.tokens.iter().filter(|token| token.is_value() || gives_direction(token));
        values.map(|token| token.peg).eq(Peg::ALL.map(Some))
    }

    pub fn is_picture(&self) -> bool {
        are_towers(&self.tokens, self.settings.disks)
    }

    /// Why it is no move, in a text that has none.
    pub fn shortcoming(&self) -> Option<Fault> {
        let is_directed = self.tokens.iter().any(gives_direction);
        match self.pegs().len() {
            _ if self.is_picture() => Some(Fault::Towers),
            1 | 3 if is_directed => Some(Fault::NotTwoPegs),
            _ => self.style.given.as_ref().map(|_| Fault::NotTheTemplate),
        }
    }

    /// The whole line, and what follows each prompt in it.
    fn clauses(&self) -> impl Iterator<Item = &[Token<'a>]> {
        let prompts = (0..self.tokens.len()).filter(|&at| ends_prompt(&self.tokens, at));
        [0].into_iter().chain(prompts.map(|at| at + 1)).map(|start| &self.tokens[start..])
    }

    /// A number alone, or the 8 of "How many disks? 8", where the first line has joined its prompt.
    fn count(&self) -> Option<&'a str> {
        let answer = self.clauses().last()?;
        let is_drawn = answer.last()?.text.starts_with('=');
        let [number] = without_marks(answer)[..] else { return None };
        let is_asked_for =
            says(&self.tokens, Word::Disks) && number.text.parse() != Ok(self.settings.disks);
        let is_alone = answer.len() == self.tokens.len() && !is_drawn;
        (number.is_number() && (is_alone || is_asked_for)).then_some(number.text)
    }

    /// Dots stand for moves that were left out.
    fn is_blank(&self) -> bool {
        let is_text = |character: char| character.is_alphanumeric() || character == '\u{fffd}';
        !matches!(self.tokens[..], [Token { text: "..." | "…", .. }])
            && self.tokens.len() < MOST_TOKENS
            && !self.tokens.iter().any(|token| token.text.contains(is_text))
    }

    pub fn is_nearly_a_move(&self) -> bool {
        let is_about_the_pegs = self.is_picture() || self.only_names_the_pegs();
        let Some(main) = self.style.main().filter(|_| !is_about_the_pegs) else { return false };
        let (pattern, alphabet) = (&main.pattern, &self.style.alphabet);
        let mut clauses = self.clauses().take(MOST_CLAUSES).filter(|it| !speaks_of_disks(it));
        clauses
            .any(|clause| is_nearly(pattern, clause, alphabet, clause.len() == self.tokens.len()))
    }

    /// Two neighbouring pegs, a disk and two pegs, or a move's words with one peg too few.
    fn may_be_a_move(&self) -> bool {
        let tokens = &self.tokens;
        let is_familiar = |it: &Token| it.text.len() < 3 || !it.is(Word::Unknown);
        let is_terse = tokens.iter().all(|token| token.text.is_ascii() && is_familiar(token));
        let may_be_a_move = match self.pegs()[..] {
            [from, to] if from != to => {
                names_a_disk(tokens) || ([from, to].contains(&Peg::B) && !self.is_aim())
            }
            [_] | [_, _] | [_, _, _, _, ..] => is_terse && tokens.iter().any(gives_direction),
            _ => false,
        };
        may_be_a_move && !says(tokens, Word::Title) && !speaks_of_disks(tokens)
    }

    fn remark(&self, has_moves: bool) -> Finding {
        let numbers = (0..self.tokens.len()).filter(|&at| {
            matches!(self.tokens[at].kind, Kind::Number | Kind::Signed) && !self.is_peg(at)
        });
        let numbers: Vec<&str> = numbers.map(|at| self.tokens[at].text).collect();
        let pegs = self.pegs();
        let only_names_them = pegs.len() == 3
            && Peg::ALL.iter().all(|peg| pegs.contains(peg))
            && !self.tokens.iter().any(Token::is_arrow);
        let states_the_aim = self.is_aim() && (!has_moves || !numbers.is_empty());
        if self.is_picture() || self.only_names_the_pegs() {
            Finding::Remark
        } else if pegs.len() > 1 && !only_names_them && !states_the_aim {
            Finding::Doubtful(Doubt::Pegs)
        } else if self.tokens.len() == MOST_TOKENS
            || !numbers.iter().all(|number| self.settings.is_known(number))
        {
            Finding::Doubtful(Doubt::Number)
        } else {
            Finding::Remark
        }
    }

    /// Whether it names the start and then the goal.
    fn is_aim(&self) -> bool {
        self.pegs().into_iter().map(Some).eq(self.settings.ends)
    }

    fn pegs(&self) -> Vec<Peg> {
        let places = (0..self.tokens.len()).filter(|&at| self.is_peg(at));
        places.filter_map(|at| self.tokens[at].peg).collect()
    }

    /// A number is a peg only where something beside it says so.
    fn is_peg(&self, at: usize) -> bool {
        let tokens = &self.tokens;
        if !tokens[at].is_number() || tokens[at].peg.is_none() {
            return tokens[at].peg.is_some() && !is_article(tokens, at);
        }
        let is_beside_arrow = tokens[at.saturating_sub(1)..].iter().take(4).any(Token::is_arrow);
        let is_labelled = matches!(label(tokens, at), Some(Role::From | Role::To));
        is_beside_arrow || is_labelled || is_called_a_peg(tokens, at)
    }
}

/// Whether it says "disks", or "n" as in `n = 3` and not as in `n/a` or `NaN`.
fn speaks_of_disks(tokens: &[Token]) -> bool {
    let is_value = |next: char| next.is_ascii_digit() || "=:：".contains(next);
    let mut words = tokens.iter().filter(|token| token.is(Word::Disks));
    words.any(|word| word.text.len() > 1 || word.after.trim_start().starts_with(is_value))
}

/// Whether it gives a disk's number, though that may be signed or broken.
fn names_a_disk(tokens: &[Token]) -> bool {
    let is_figure =
        |&at: &usize| matches!(tokens[at].kind, Kind::Number | Kind::Measure | Kind::Signed);
    (0..tokens.len()).filter(is_figure).any(|at| label(tokens, at) == Some(Role::Disk))
}
