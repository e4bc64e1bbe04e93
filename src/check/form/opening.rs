//! Where a list begins in the sample.

use super::sample::Sample;
use super::shapes::both_hops;
use super::{Form, Opening};
use crate::check::text::{Phrase, Record};
use crate::core::Move;

impl Form {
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
        let stand_together = |(index, next): (usize, usize)| {
            let Record { ends_after, next: after, .. } = records[index];
            next == index + 1 && ends_after < 2 && after.line == records[next].line
        };
        Opening {
            first: Some(records[first].quote()),
            records_above: first,
            begins_right: are_right && !records[first..last].iter().any(goes_back),
            has_runs: self.moves_in(sample).zip(self.moves_in(sample).skip(1)).any(stand_together),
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
