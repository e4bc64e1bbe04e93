//! Counting solutions without listing them, by joining half boards.
//!
//! Cut a solution down the middle. Its left half has some of the rows, and its right half has the
//! others. So for one choice of rows, list the left halves and the right halves, each once. Two of
//! them make a solution unless they share a diagonal:
//!
//! ```text
//! . . | Q .
//! Q . | . .      The left half has rows 2 and 4, and the right half rows 1 and 3.
//! . . | . Q      No diagonal that crosses the cut has a queen on both sides.
//! . Q | . .
//! ```
//!
//! Backtracking builds the same right halves again for every left half. Here a half is one word,
//! with a bit for each diagonal that crosses the cut (`halves.rs`), and what is left is to count the
//! pairs of words that share no bit (`pairs.rs`), which can be done hundreds at a time.
//!
//! An odd board has a middle column, whose queen is placed first. A large board has several, so that
//! the halves stay narrow enough for memory. The middle and the choice of rows make a *part*. Parts
//! are shared among the cores, and the board's two mirrors make up to four of them alike.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::board::{Diagonals, Rows, diagonals, each_row, for_each_subset};
use super::halves::Halves;
use super::pairs::count_disjoint;

/// The most columns in a half. One more would take ten times the memory.
pub const WIDEST_HALF: usize = 10;
/// Each thread holds the halves of one part, which take up to 3 MB.
const MOST_THREADS: usize = 48;
/// Wider middles are too many to count before starting.
const WIDEST_COUNTED_MIDDLE: usize = 4;

/// A board of side `n`, cut into two halves of `half` columns and the middle between them.
#[derive(Clone, Copy)]
pub struct Cut {
    n: usize,
    half: usize,
}

impl Cut {
    pub fn new(n: usize, widest_half: usize) -> Self {
        Self { n, half: widest_half.min(n / 2) }
    }

    pub fn count(self, progress: &(impl Fn(usize, usize) + Sync)) -> u128 {
        let (parts, done) = (self.parts(), AtomicUsize::new(0));
        progress(0, parts);
        let mut solutions = 0;
        self.for_each_middle(&mut Vec::new(), 0, &mut |middle, taken| {
            let free = self.free_rows(middle);
            let left = Halves::new(self.n, 0..self.half, free, taken);
            let right = Halves::new(self.n, self.n - self.half..self.n, free, taken);
            let (choices, next) = (self.choices_of_rows(middle), AtomicUsize::new(0));
            solutions += sum_on_every_core(|| {
                let (mut lefts, mut rights, mut sum) = (Vec::new(), Vec::new(), 0);
                while let Some(&(rows, alike)) = choices.get(next.fetch_add(1, Relaxed)) {
                    left.list(rows, &mut lefts);
                    right.list(free & !rows, &mut rights);
                    sum += alike * u128::from(count_disjoint(&mut lefts, &mut rights, left.bits()));
                    progress(done.fetch_add(1, Relaxed) + 1, parts);
                }
                sum
            });
        });
        solutions
    }

    /// How many parts there are, or else at most.
    fn parts(self) -> usize {
        let width = self.n - 2 * self.half;
        if width > WIDEST_COUNTED_MIDDLE {
            let mut choices: usize = 0;
            for_each_subset((1 << (2 * self.half)) - 1, self.half, &mut |_| choices += 1);
            return (self.n - width + 1..=self.n).fold(choices, usize::saturating_mul);
        }
        let mut parts = 0;
        self.for_each_middle(&mut Vec::new(), 0, &mut |middle, _| {
            parts += if self.middles(middle).skip(1).any(|image| image == middle) {
                self.choices_of_rows(middle).len()
            } else {
                (1..=self.half).fold(1, |ways, chosen| ways * (self.half + chosen) / chosen)
            };
        });
        parts
    }

    /// Visits the ways to finish `middle` that come first among their mirror images, each with the
    /// diagonals that it takes.
    fn for_each_middle(
        self,
        middle: &mut Vec<usize>,
        taken: Diagonals,
        visit: &mut impl FnMut(&[usize], Diagonals),
    ) {
        let col = self.half + middle.len();
        if col == self.n - self.half {
            if self.middles(middle).all(|image| image >= *middle) {
                visit(middle, taken);
            }
            return;
        }
        let is_safe = |&row: &usize| diagonals((col, row)) & taken == 0;
        for row in each_row(self.free_rows(middle)).filter(is_safe) {
            middle.push(row);
            self.for_each_middle(middle, taken | diagonals((col, row)), visit);
            middle.pop();
        }
    }

    fn free_rows(self, middle: &[usize]) -> Rows {
        (0..self.n).filter(|row| !middle.contains(row)).map(|row| 1 << row).sum()
    }

    /// `middle` as it is, upside down, from right to left, and both.
    fn middles(self, middle: &[usize]) -> impl Iterator<Item = Vec<usize>> {
        let flipped: Vec<usize> = middle.iter().map(|row| self.n - 1 - row).collect();
        let backwards = |rows: &[usize]| rows.iter().rev().copied().collect();
        [middle.to_vec(), flipped.clone(), backwards(middle), backwards(&flipped)].into_iter()
    }

    /// The left half's rows in each part that comes first among its mirror images, with how many
    /// parts it stands for.
    fn choices_of_rows(self, middle: &[usize]) -> Vec<(Rows, u128)> {
        let free = self.free_rows(middle);
        let flip = |rows: Rows| rows.reverse_bits() >> (Rows::BITS as usize - self.n);
        let keeps_middle: Vec<bool> = self.middles(middle).map(|image| image == middle).collect();
        let mut choices = Vec::new();
        for_each_subset(free, self.half, &mut |rows| {
            let images = [rows, flip(rows), free & !rows, flip(free & !rows)];
            let rivals = || images.iter().zip(&keeps_middle).filter(|(_, keeps)| **keeps);
            if rivals().all(|(&image, _)| image >= rows) {
                let symmetries = rivals().filter(|(image, _)| **image == rows).count();
                choices.push((rows, 4 / symmetries as u128));
            }
        });
        choices
    }
}

/// Adds up `work` as done by one thread a core. If threads are refused, this one does it all.
fn sum_on_every_core(work: impl Fn() -> u128 + Sync) -> u128 {
    let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..cores).filter_map(spawn).collect();
        let sums = helpers.into_iter().map(thread::ScopedJoinHandle::join);
        let sums = sums.map(|sum| sum.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        work() + sums.sum::<u128>()
    })
}

#[cfg(test)]
mod tests {
    use super::Cut;
    use crate::puzzles::queens::Queens;

    #[test]
    fn a_middle_of_any_width_gives_the_count_of_backtracking() {
        for n in 2..=9 {
            let listed = Queens::new(n).unwrap().solutions().count() as u128;
            for widest_half in 1..=n / 2 {
                assert_eq!(Cut::new(n, widest_half).count(&|_, _| {}), listed, "{n} {widest_half}");
            }
        }
    }

    #[test]
    fn progress_never_passes_its_total() {
        for widest_half in 1..=4 {
            Cut::new(9, widest_half).count(&|done, parts| assert!(done <= parts, "{done} {parts}"));
        }
    }
}
