//! Listing the half boards on a given set of rows.
//!
//! A half is itself a join, of two narrower *strips*. The strips are few enough to be listed once,
//! and kept by their rows.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::board::{Diagonals, Rows, diagonals, each_row, for_each_subset};

/// Queens in a few neighbouring columns, as the diagonals on which they might meet others.
#[derive(Clone, Copy, Default)]
struct Strip {
    /// Those that reach the other strip of this half.
    seam: u64,
    /// Those that reach the other half.
    crossing: u64,
}

type StripsByRows = FxHashMap<Rows, Vec<Strip>>;

/// The ways to fill the columns at one edge of the board.
pub struct Halves {
    narrow: StripsByRows,
    wide: StripsByRows,
    narrow_width: usize,
    bits: usize,
}

impl Halves {
    /// For the columns `cols`, where the middle has left the `free` rows and `taken` some diagonals.
    pub fn new(n: usize, cols: Range<usize>, free: Rows, taken: Diagonals) -> Self {
        let crossing = diagonals_between(n, 0..cols.len(), n - cols.len()..n);
        let narrow_width = cols.len() / 2;
        let (narrow, wide) =
            (cols.start..cols.start + narrow_width, cols.start + narrow_width..cols.end);
        let seam = diagonals_between(n, narrow.clone(), wide.clone());
        let strips = |cols: Range<usize>| {
            let queen = |square| {
                let both = diagonals(square);
                (both, Strip { seam: word(both, &seam), crossing: word(both, &crossing) })
            };
            let columns: Vec<Vec<_>> =
                cols.map(|col| (0..n).map(|row| queen((col, row))).collect()).collect();
            let mut strips = StripsByRows::default();
            fill(&columns, free, taken, Strip::default(), &mut |left_over, strip| {
                strips.entry(free & !left_over).or_default().push(strip);
            });
            strips
        };
        Self { narrow: strips(narrow), wide: strips(wide), narrow_width, bits: crossing.len() }
    }

    /// How many bits the word of a half has.
    pub fn bits(&self) -> usize {
        self.bits
    }

    /// Makes `words` the halves on `rows`, each as the diagonals on which it reaches the other half.
    pub fn list(&self, rows: Rows, words: &mut Vec<u64>) {
        let mut length = 0;
        for_each_subset(rows, self.narrow_width, &mut |narrow_rows| {
            let Some(narrow) = self.narrow.get(&narrow_rows) else { return };
            let Some(wide) = self.wide.get(&(rows & !narrow_rows)) else { return };
            words.resize(words.len().max(length + narrow.len() * wide.len()), 0);
            length += join(narrow, wide, &mut words[length..]);
        });
        words.truncate(length);
    }
}

/// Writes the pairs of strips that fit together, and says how many they are.
fn join(narrow: &[Strip], wide: &[Strip], words: &mut [u64]) -> usize {
    let mut length = 0;
    for one in narrow {
        for other in wide {
            // Every pair is written and only some are kept, since a branch here would be a coin toss.
            words[length] = one.crossing | other.crossing;
            length += usize::from(one.seam & other.seam == 0);
        }
    }
    length
}

/// Visits each way to add a queen in every one of `columns` to `strip`, with the rows left over.
fn fill(
    columns: &[Vec<(Diagonals, Strip)>],
    free: Rows,
    taken: Diagonals,
    strip: Strip,
    visit: &mut impl FnMut(Rows, Strip),
) {
    let Some((column, later)) = columns.split_first() else { return visit(free, strip) };
    for row in each_row(free) {
        let (both, queen) = column[row];
        if both & taken == 0 {
            let strip =
                Strip { seam: strip.seam | queen.seam, crossing: strip.crossing | queen.crossing };
            fill(later, free ^ (1 << row), taken | both, strip, visit);
        }
    }
}

/// The diagonals that run through both sets of columns, each as a set of one, the longest first.
fn diagonals_between(n: usize, one: Range<usize>, other: Range<usize>) -> Vec<Diagonals> {
    let length = |diagonal: Diagonals, cols: &Range<usize>| {
        cols.clone().filter(|&col| (0..n).any(|row| diagonals((col, row)) & diagonal != 0)).count()
    };
    let meetings = |diagonal| length(diagonal, &one) * length(diagonal, &other);
    let all = (0..Diagonals::BITS).map(|bit| 1 << bit);
    let mut between: Vec<Diagonals> = all.filter(|&diagonal| meetings(diagonal) > 0).collect();
    between.sort_by_cached_key(|&diagonal| Reverse(meetings(diagonal)));
    between
}

/// A bit for each of the `wanted` diagonals that `set` has.
fn word(set: Diagonals, wanted: &[Diagonals]) -> u64 {
    wanted.iter().enumerate().map(|(bit, diagonal)| u64::from(set & diagonal != 0) << bit).sum()
}
