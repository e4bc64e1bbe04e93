//! A record that does not fit the pattern, and what the pegs in it may mean.

use crate::check::form::Form;
use crate::check::text::{Mention, Phrase, Word};
use crate::core::{Move, Peg};

/// Where a record stands.
pub struct Place {
    /// How many records with text are above it.
    pub index: usize,
    pub is_above: bool,
    /// Whether the list is neither at its goal nor has broken a rule.
    pub is_under_way: bool,
    /// How many moves the list has had.
    pub moves: u64,
    /// What a right total would say here.
    pub count: u64,
    /// The best move of a list that is under way, or else the first move of another.
    pub due: Option<Move>,
}

pub struct Sentence<'a> {
    pub phrase: Phrase<'a>,
    pub pegs: Vec<Mention>,
    /// Whether its pegs are just the start and the goal: `From A to C`.
    pub is_the_aim: bool,
    pub place: &'a Place,
    pub form: &'a Form,
}

impl<'a> Sentence<'a> {
    /// `ends` are the pegs of the start and the goal, where those are whole towers.
    pub fn new(
        phrase: Phrase<'a>,
        place: &'a Place,
        form: &'a Form,
        ends: [Option<Peg>; 2],
    ) -> Self {
        // Neither `3 disks` nor `A <-> B` names a peg of a move.
        let mut pegs = phrase.pegs(&form.alphabet);
        pegs.retain(|it| {
            !phrase.tokens[it.index].is_number || phrase.word(it.index + 1) != Word::Disks
        });
        if pegs.len() > 1 && phrase.states_a_rule() {
            pegs.clear();
        }
        let is_the_aim = matches!(pegs[..], [from, to] if [Some(from.peg), Some(to.peg)] == ends);
        Self { phrase, pegs, is_the_aim, place, form }
    }

    /// Whether a move that the list lacks may be hidden in it, as in `Then on to C`.
    pub fn names_pegs(&self) -> bool {
        // With a template, only a move that runs into the total can be missed.
        let may_be_missed = self.form.allows_other_wordings() || self.phrase.has(Word::Count);
        // A title may name one peg, and nothing is missing above a right beginning.
        let is_a_title =
            self.place.is_above && (self.pegs.len() < 2 || self.form.opening.begins_right);
        may_be_missed && !self.pegs.is_empty() && !is_a_title && !self.is_the_aim
    }

    /// Drawn towers are rows of numbers, or have the pegs as labels: `A: 3 2`, `A  B  C`.
    pub fn is_a_drawing(&self) -> bool {
        let Self { phrase, pegs, .. } = self;
        if self.form.alphabet.is_numbers() {
            let words = phrase.tokens.len() - phrase.numbers().count();
            return pegs.len() < 2 || words <= usize::from(phrase.text.contains([':', '=']));
        }
        pegs.iter().all(|it| phrase.is_a_label(it.index))
            || (pegs.len() > 2 && self.ways().is_empty())
    }

    /// Each two pegs that an arrow or a word joins.
    pub fn ways(&self) -> Vec<[Peg; 2]> {
        let pairs = self.pegs.windows(2).filter(|pair| self.phrase.joins(pair));
        pairs.map(|pair| [pair[0].peg, pair[1].peg]).collect()
    }

    pub fn is_a_heading(&self) -> bool {
        let names_a_column =
            |word| matches!(word, Word::From | Word::To | Word::Disk | Word::Move | Word::Count);
        self.place.is_above && self.phrase.tokens.iter().all(|token| names_a_column(token.word))
    }

    /// Whether its one `number` counts the moves so far, or the one that comes next. Above the moves
    /// only `Step 1` does so.
    pub fn is_a_running_count(&self, number: &str) -> bool {
        let Self { phrase, pegs, place, .. } = self;
        let is_so_far =
            number.parse().is_ok_and(|it: u64| it == place.moves || it == place.moves + 1);
        let is_a_step = phrase.has(Word::Move) && !phrase.has(Word::Count);
        // A numbered peg may be the count itself.
        let names_no_peg =
            pegs.len() < 2 && pegs.iter().all(|it| phrase.tokens[it.index].is_number);
        is_so_far && names_no_peg && place.is_under_way && (is_a_step || !place.is_above)
    }
}
