//! Counting solutions without listing them.
//!
//! Every solution has a queen on each of the board's four edges; call those its *border*. Turning or
//! flipping the board turns one border's solutions into another's, so only one border of each class
//! is searched, which is about an eighth of the work. Borders are independent, and shared among all
//! cores.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::batches::completions;
use super::{Queens, Rows, Solutions, Square, symmetries};

/// The queens on the first and last columns and rows, sorted. One in a corner is there twice.
type Border = [Square; 4];

impl Queens {
    /// The number of solutions. `progress` is told how many parts are done, and of how many.
    pub fn count(self, progress: impl Fn(usize, usize) + Sync) -> u128 {
        if self.0 < 2 {
            return 1;
        }
        self.sum(progress, |allowed, class_size| class_size * completions(&allowed))
    }

    /// The number of solutions that differ under rotation and reflection.
    pub fn count_unique(self, progress: impl Fn(usize, usize) + Sync) -> u128 {
        if self.0 < 2 {
            return 1;
        }
        // Burnside's lemma: count each solution once for every symmetry that leaves it unchanged,
        // and divide by 8. Only a symmetric border can have symmetric solutions.
        let weighted = self.sum(progress, |allowed, class_size| {
            if class_size == 8 {
                return 8 * completions(&allowed);
            }
            let unchanged = Solutions::within(allowed).map(|solution| {
                solution.images().filter(|image| *image == solution).count() as u128
            });
            class_size * unchanged.sum::<u128>()
        });
        weighted / 8
    }

    /// Adds up `weigh` over one border of each class, given as the rows that it leaves each column.
    fn sum(
        self,
        progress: impl Fn(usize, usize) + Sync,
        weigh: impl Fn(Vec<Rows>, u128) -> u128 + Sync,
    ) -> u128 {
        let classes: Vec<_> =
            self.borders().filter_map(|border| Some((border, self.class_size(border)?))).collect();
        let done = AtomicUsize::new(0);
        progress(0, classes.len());
        let weights = classes.par_iter().map(|&(border, class_size)| {
            let weight = weigh(self.allowed(border), class_size);
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, classes.len());
            weight
        });
        weights.sum()
    }

    fn borders(self) -> impl Iterator<Item = Border> {
        let (n, last) = (self.0, self.0 - 1);
        let pairs = move || (0..n).flat_map(move |a| (0..n).map(move |b| (a, b)));
        pairs()
            .flat_map(move |(a, b)| {
                pairs().map(move |(c, d)| [(0, a), (last, b), (c, 0), (d, last)])
            })
            .filter(|border| border.iter().all(|&queen| !is_attacked(queen, border)))
            .map(sorted)
    }

    /// How many borders are images of `border`, if it is the one that stands for them.
    fn class_size(self, border: Border) -> Option<u128> {
        let images = || symmetries(self.0).map(|turn| sorted(border.map(turn)));
        images()
            .all(|image| image >= border)
            .then(|| 8 / images().filter(|&image| image == border).count() as u128)
    }

    fn allowed(self, border: Border) -> Vec<Rows> {
        (0..self.0).map(|col| self.rows_where(|row| !is_attacked((col, row), &border))).collect()
    }
}

fn sorted(mut border: Border) -> Border {
    border.sort_unstable();
    border
}

/// Whether a queen of `border` that stands elsewhere attacks the square.
fn is_attacked((col, row): Square, border: &Border) -> bool {
    border.iter().any(|&(queen_col, queen_row)| {
        let (across, down) = (col.abs_diff(queen_col), row.abs_diff(queen_row));
        (across, down) != (0, 0) && (across == 0 || down == 0 || across == down)
    })
}
