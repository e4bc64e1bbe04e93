//! Sentences in another wording than the list's. The one solution shows whether they are moves.

use super::sentence::Sentence;
use crate::check::form::{Claim, both_hops};
use crate::check::text::{Direction, Mention};
use crate::core::Peg;

/// The move that is due, if the sentence names it: `Now the top disk goes from A to B`.
pub fn one_hop(sentence: &Sentence) -> Option<Vec<Claim>> {
    let Sentence { phrase, form, .. } = sentence;
    let (claim, pegs) = (Claim::from(sentence.place.due?), last_pegs(sentence, 2));
    let &[first, second] = pegs else { return None };
    let words = phrase.tokens.len() - phrase.numbers().count();
    let named = match phrase.direction(first.index, second.index) {
        Direction::Backwards => [second.peg, first.peg],
        // Two numbers with few words may be a row of drawn towers.
        Direction::Untold if form.alphabet.is_numbers() && words < 3 => return None,
        _ => [first.peg, second.peg],
    };
    (named == claim.pegs() && has_true_numbers(sentence, pegs, claim)).then(|| vec![claim])
}

/// Both hops of the disk that is due, if it names them: `Move disk 1 from A to B and then to C`.
pub fn two_hops(sentence: &Sentence) -> Option<Vec<Claim>> {
    let claim = Claim::from(sentence.place.due?);
    let [from, to] = both_hops(&sentence.phrase, &sentence.form.alphabet)?;
    let is_due = from == claim.from && has_true_numbers(sentence, last_pegs(sentence, 3), claim);
    is_due.then(|| vec![claim, Claim { from: Peg::B, to, ..claim }])
}

/// Numbered pegs may have other numbers before them.
fn last_pegs<'a>(Sentence { pegs, form, .. }: &'a Sentence, wanted: usize) -> &'a [Mention] {
    if form.alphabet.is_numbers() { &pegs[pegs.len().saturating_sub(wanted)..] } else { pegs }
}

/// Besides the `pegs`, it has no number but the disk that is `due`, and perhaps a step before that.
fn has_true_numbers(sentence: &Sentence, pegs: &[Mention], due: Claim) -> bool {
    let Sentence { phrase, form, place, .. } = sentence;
    let mut numbers: Vec<usize> = phrase.numbers().collect();
    numbers.retain(|&index| pegs.iter().all(|peg| peg.index != index));
    // `B -> C Total: 9` is a move and a total that lack a line end between them.
    let is_after_the_pegs = |index: usize| pegs.iter().all(|peg| peg.index < index);
    if numbers.iter().any(|&it| is_after_the_pegs(it) && !phrase.follows_disk(it)) {
        return false;
    }
    let may_have_a_step = numbers.len() > usize::from(form.has_disks());
    let is_a_step = |index: usize| {
        let is_near = phrase.tokens[index].text.parse().is_ok_and(|it: u64| it <= place.moves + 2);
        is_near && !phrase.follows_disk(index)
    };
    let steps = usize::from(may_have_a_step && is_a_step(numbers[0]));
    numbers[steps..].iter().all(|&index| phrase.tokens[index].text.parse().ok() == due.disk)
}
