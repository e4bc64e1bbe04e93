//! Where a list begins in the sample.

use super::sample::Sample;
use super::shapes::both_hops;
use super::{Form, Opening};
use crate::check::text::{Phrase, Quote, Record};
use crate::core::{Hop, Move};

/// Twice as many moves as a title has when it lists the hops.
const MOVES_OF_A_LIST: usize = 2 * Hop::ALL.len();

impl Form {
    /// Finds the opening. `pieces` is the sample under this form's cut.
    pub(super) fn open(&mut self, pieces: &Sample, solution: &[Move]) {
        if !self.cut.splits_lines() {
            self.opening = self.opening_of(pieces, solution);
            return;
        }
        let mut sample = pieces.joined(self);
        self.opening.first = self.move_below_titles(&sample, solution);
        if self.opening.first.is_some() {
            sample = pieces.joined(self);
        }
        self.opening = self.opening_of(&sample, solution);
    }

    /// The first move that begins a line, if those above it only list the hops: `Allowed: A->B, B->A`.
    fn move_below_titles(&self, sample: &Sample, solution: &[Move]) -> Option<Quote> {
        let records = &sample.records;
        let moves: Vec<usize> = self.moves_in(sample).take(MOVES_OF_A_LIST).collect();
        let mut pairs = moves.iter().zip(solution.iter().cycle());
        if pairs.all(|(&at, &due)| self.reads_as(&records[at], due)) {
            return None;
        }
        let begins_a_line = |&&at: &&usize| at == 0 || records[at - 1].line < records[at].line;
        moves.iter().take(Hop::ALL.len() + 1).find(begins_a_line).map(|&at| records[at].quote())
    }

    pub(super) fn opening_of(&self, sample: &Sample, solution: &[Move]) -> Opening {
        let records = &sample.records;
        let first_two: Vec<usize> = self.moves_in(sample).take(2).collect();
        let (Some(&first), Some(&last)) = (first_two.first(), first_two.last()) else {
            return Opening::default();
        };
        let are_right =
            first_two.iter().zip(solution).all(|(&at, &due)| self.reads_as(&records[at], due));
        // The single moves of `A>B>C`, `A>B`, `C>B>A`, `B>C` only seem to begin the solution.
        let goes_back = |record: &Record| {
            let hops = both_hops(&Phrase::new(record.words(), None), &self.alphabet);
            hops.is_some_and(|[_, to]| solution.first().is_some_and(|made| made.hop.from() == to))
        };
        let says_size = |record: &Record| record.text.to_lowercase().contains("size");
        let stand_together = |(index, next): (usize, usize)| {
            let Record { ends_after, next: after, .. } = records[index];
            next == index + 1 && ends_after < 2 && after.line == records[next].line
        };
        Opening {
            first: Some(records[first].quote()),
            records_above: first,
            begins_right: are_right && !records[first..last].iter().any(goes_back),
            has_runs: self.moves_in(sample).zip(self.moves_in(sample).skip(1)).any(stand_together),
            has_sizes: records[first.saturating_sub(1)..=first].iter().any(says_size),
            is_translated: self.pattern.read(&records[first].text, &self.alphabet).is_empty(),
        }
    }

    /// The indices of the records that have this form.
    pub(super) fn moves_in(&self, sample: &Sample) -> impl Iterator<Item = usize> {
        (0..sample.records.len()).filter(|&index| !self.read(&sample.records[index]).is_empty())
    }

    pub(super) fn reads_as(&self, record: &Record, made: Move) -> bool {
        self.read(record).iter().any(|claim| claim.describes(made))
    }
}
