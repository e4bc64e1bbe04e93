//! Records in another wording than the list's. The one solution shows whether they are moves.

use crate::check::form::{Claim, Form, both_hops};
use crate::check::text::{Direction, Mention, Phrase};
use crate::core::{Move, Peg};

/// A record, and the move that is due where it stands.
pub struct OtherWords<'a> {
    pub phrase: &'a Phrase<'a>,
    pub pegs: &'a [Mention],
    pub form: &'a Form,
    pub due: Move,
    /// The number of that move.
    pub step: u64,
}

impl OtherWords<'_> {
    /// `Now the top disk goes from A to B`
    pub fn one_hop(&self) -> Option<Vec<Claim>> {
        let (claim, pegs) = (Claim::from(self.due), self.last_pegs(2));
        let &[first, second] = pegs else { return None };
        let words = self.phrase.tokens.len() - self.phrase.numbers().count();
        let named = match self.phrase.direction(first.index, second.index) {
            Direction::Backwards => [second, first],
            // Two numbers with few words may be a row of drawn towers.
            Direction::Untold if self.form.alphabet.is_numbers() && words < 3 => return None,
            _ => [first, second],
        };
        (named.map(|it| it.peg) == claim.pegs() && self.has_true_numbers(pegs)).then(|| vec![claim])
    }

    /// `Move disk 1 from A to B and then to C`
    pub fn two_hops(&self) -> Option<Vec<Claim>> {
        let claim = Claim::from(self.due);
        let [from, to] = both_hops(self.phrase, &self.form.alphabet)?;
        let is_due = from == claim.from && self.has_true_numbers(self.last_pegs(3));
        is_due.then(|| vec![claim, Claim { from: Peg::B, to, ..claim }])
    }

    /// Numbered pegs may have other numbers before them.
    fn last_pegs(&self, wanted: usize) -> &[Mention] {
        let others = if self.form.alphabet.is_numbers() {
            self.pegs.len().saturating_sub(wanted)
        } else {
            0
        };
        &self.pegs[others..]
    }

    /// Besides the `pegs`, it has no number but the disk, and perhaps a step before that.
    fn has_true_numbers(&self, pegs: &[Mention]) -> bool {
        let value = |index: usize| self.phrase.tokens[index].text.parse::<u64>();
        let mut numbers: Vec<usize> = self.phrase.numbers().collect();
        numbers.retain(|&index| pegs.iter().all(|peg| peg.index != index));
        // `B -> C Total: 9` is a move and a total that lack a line end between them.
        let is_after_the_pegs = |index: usize| pegs.iter().all(|peg| peg.index < index);
        if numbers.iter().any(|&it| is_after_the_pegs(it) && !self.phrase.follows_disk(it)) {
            return false;
        }
        let may_have_a_step = numbers.len() > usize::from(self.form.has_disks());
        let is_a_step = |index: usize| {
            !self.phrase.follows_disk(index) && value(index).is_ok_and(|it| it <= self.step + 1)
        };
        let steps = usize::from(may_have_a_step && is_a_step(numbers[0]));
        numbers[steps..].iter().all(|&index| value(index) == Ok(self.due.disk as u64))
    }
}
