//! What a phrase amounts to: a move, a total, a title, or a move gone wrong.
//!
//! A move is two pegs, with at most a step number and a disk number. Labels and arrows give the
//! values their roles. Where there are none, the order is step, disk, from, to.

use super::Claim;
use super::error::Fault;
use super::phrase::{Kind, Phrase, Value};
use super::words::{self, Role, Word};
use crate::core::{Hop, Peg, PegNames};

impl Phrase<'_> {
    /// The digits of the total, if the phrase states one and nothing else.
    pub(super) fn as_total(&self) -> Option<String> {
        if !self.says(Word::Total) || self.says(Word::Unknown) || self.doubt.is_some() {
            return None;
        }
        let mut total = None;
        for value in &self.values {
            match (value.kind, value.lead.role, &mut total) {
                (Kind::Number(digits), None, None) => total = Some(digits.to_string()),
                // Thousands, as in 59,048.
                (Kind::Number(digits), None, Some(total)) if digits.len() == 3 => *total += digits,
                _ => return None,
            }
        }
        total
    }

    pub(super) fn as_move(&self, names: Option<&PegNames>) -> Result<Claim, Fault> {
        let places = self.places_of_pegs(names).ok_or_else(|| not_two_pegs(names))?;
        let [first, second] =
            [self.peg(places[0], places, names)?, self.peg(places[1], places, names)?];
        if let Some(doubt) = &self.doubt {
            return Err(Fault::Doubtful(doubt.clone()));
        }
        let (from, to) =
            if self.runs_forwards(places)? { (first, second) } else { (second, first) };
        let (disk, bare) = self.disk(places)?;
        Ok(Claim { disk, from, to, bare })
    }

    /// Whether it has a word that only titles have.
    pub(super) fn has_title_word(&self) -> bool {
        self.says(Word::Title) || self.says(Word::Disks)
    }

    /// Whether it is too like a move to be passed over as a title. `reading` is from `as_move`.
    pub(super) fn resembles_a_move(&self, reading: &Result<Claim, Fault>) -> bool {
        let pegs = self.values.iter().filter(|value| value.digits().is_none()).count();
        let numbers = self.values.len() - pegs;
        let labelled = self.values.iter().any(|value| value.is_peg() && value.lead.role.is_some());
        if self.has_title_word() {
            // "Solution from A to C" is a title, but "Answer: A to B" may be the first move.
            let possible = |claim: &Claim| Hop::between(claim.from, claim.to).is_some();
            let holds_a_move =
                labelled && numbers > 0 && (!self.counts_disks || self.says(Word::Move));
            return holds_a_move || (!self.counts_disks && reading.as_ref().is_ok_and(possible));
        }
        // Dates and the like have longer numbers.
        let terse = self.prose == 0
            && !self.says(Word::Total)
            && self.values.iter().filter_map(Value::digits).all(|digits| digits.len() < 4);
        labelled
            || pegs > 1
            || (pegs == 1 && self.prose < 2)
            || (numbers > 0 && (self.says(Word::Move) || self.says(Word::Label(Role::Disk))))
            || (terse && (numbers > 1 || self.says(Word::Unknown)))
    }

    /// Which two values are the pegs. Where fewer are marked as pegs, the last numbers stand in.
    fn places_of_pegs(&self, names: Option<&PegNames>) -> Option<[usize; 2]> {
        let places = || 0..self.values.len();
        let marked: Vec<usize> = places().filter(|&at| self.values[at].is_peg()).collect();
        let unlabelled: Vec<usize> = places().filter(|&at| self.is_unlabelled_number(at)).collect();
        match (&marked[..], &unlabelled[..]) {
            _ if matches!(self.lead.role, Some(Role::From | Role::To)) => None,
            (&[first, second], _) | (&[], &[.., first, second]) => Some([first, second]),
            (&[peg], &[.., number]) if names.is_some() || self.values[peg].digits().is_some() => {
                // In "move 1 from 2" and "move 1 to peg 2" the 1 is a disk, and a peg is missing.
                let lead = self.values[peg].lead;
                let [first, second] = [peg.min(number), peg.max(number)];
                let possible = first == peg || !(lead.peg_noun || lead.role == Some(Role::From));
                possible.then_some([first, second])
            }
            _ => None,
        }
    }

    fn is_unlabelled_number(&self, at: usize) -> bool {
        !self.values[at].is_peg() && self.role(at).is_none()
    }

    fn role(&self, at: usize) -> Option<Role> {
        let value = &self.values[at];
        value.lead.role.or((at == 0 && value.punctuated).then_some(Role::Step))
    }

    fn peg(&self, at: usize, places: [usize; 2], names: Option<&PegNames>) -> Result<Peg, Fault> {
        let digits = match self.values[at].kind {
            Kind::Peg(peg) => return Ok(peg),
            Kind::Number(digits) => digits,
        };
        let counted_from =
            |first: u8| Peg::ALL.into_iter().find(|&peg| digits.parse() == Ok(first + peg as u8));
        let has_numeric_name = names.is_some_and(|names| {
            Peg::ALL.iter().any(|&peg| names[peg].bytes().all(|byte| byte.is_ascii_digit()))
        });
        let is_triple = self.values.iter().filter(|value| value.bracketed).count() == 3
            && self.values.iter().rev().take(3).all(|value| value.bracketed && !value.is_peg());
        if has_numeric_name {
            words::peg(digits, names).ok_or_else(|| not_two_pegs(names))
        } else if places.iter().any(|&place| self.values[place].lead.peg_noun) {
            counted_from(1).ok_or(Fault::PegOutOfRange)
        } else if is_triple {
            counted_from(0).ok_or(Fault::TripleOutOfRange)
        } else if places.iter().all(|&place| self.values[place].digits().is_some()) {
            Err(Fault::BareNumbers)
        } else {
            Err(not_two_pegs(names))
        }
    }

    /// Whether the disk goes from the first peg to the second.
    fn runs_forwards(&self, places: [usize; 2]) -> Result<bool, Fault> {
        let [first, second] = places.map(|at| self.values[at].lead);
        let forwards =
            first.role == Some(Role::From) || second.role == Some(Role::To) || second.right_arrow;
        let backwards =
            first.role == Some(Role::To) || second.role == Some(Role::From) || second.left_arrow;
        match (forwards, backwards) {
            // Words that we do not know might turn it round, as in "put on B the disk at A".
            (false, false) if !self.says(Word::Unknown) => Ok(true),
            (true, false) | (false, true) => Ok(forwards),
            _ => Err(Fault::NoDirection),
        }
    }

    /// The disk, and whether its number is bare, so that it might be a step's.
    fn disk(&self, places: [usize; 2]) -> Result<(Option<usize>, bool), Fault> {
        let with_role = |role| -> Vec<usize> {
            (0..self.values.len())
                .filter(|at| !places.contains(at) && self.role(*at) == role)
                .collect()
        };
        let [steps, disks, unlabelled] = [Some(Role::Step), Some(Role::Disk), None].map(with_role);
        let (disk, bare) = match (steps.len(), &disks[..], &unlabelled[..]) {
            (0 | 1, [], []) => return Ok((None, false)),
            (0 | 1, &[disk], []) | (0, &[disk], [_]) | (1, [], &[disk]) => (disk, false),
            (0, [], &[_, disk]) if disk < places[0] => (disk, false),
            (0, [], &[disk]) => {
                let as_we_write_it =
                    self.says(Word::Move) && self.role(places[0]) == Some(Role::From);
                (disk, !as_we_write_it)
            }
            _ => return Err(Fault::StrayNumber),
        };
        let number = self.values[disk].digits().and_then(|digits| digits.parse().ok());
        Ok((Some(number.ok_or(Fault::StrayNumber)?), bare))
    }
}

impl<'a> Value<'a> {
    fn digits(&self) -> Option<&'a str> {
        match self.kind {
            Kind::Number(digits) => Some(digits),
            Kind::Peg(_) => None,
        }
    }

    /// Whether it is a peg's name, or a number that is said to be a peg.
    fn is_peg(&self) -> bool {
        self.digits().is_none()
            || self.lead.peg_noun
            || matches!(self.lead.role, Some(Role::From | Role::To))
    }
}

fn not_two_pegs(names: Option<&PegNames>) -> Fault {
    Fault::NotTwoPegs(names.map_or("A/B/C, L/M/R or left/middle/right".into(), |names| {
        crate::quote::excerpt(&Peg::ALL.map(|peg| &names[peg]).join("/"))
    }))
}
