//! Counting the pairs of words, one from each of two lists, that share no bit.
//!
//! *Split* both lists on a bit. The words that have it on the right need only meet those that lack it
//! on the left, which saves a quarter of the pairs when half have it. So the most contested bits go
//! first.
//!
//! Once the right list is a small *block*, turn it on its side: for each bit, the set of entries that
//! lack it. A left word's partners are the intersection of those sets over its own bits. With the
//! intersections for every six bits in a table, that is a few ANDs and a popcount for the whole block.

use std::array;

/// A set of a block's entries, in as many lanes as fill a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Entries([u64; LANES]);

const LANES: usize = 8;
const BLOCK: usize = 64 * LANES;
/// With six bits a table, all the tables fit the processor's first cache.
const TABLE_BITS: usize = 6;
const PATTERNS: usize = 1 << TABLE_BITS;
/// Enough for the diagonals between the widest halves.
const MOST_TABLES: usize = 7;

/// For each pattern of some bits, the entries that have none of them.
type Table = [Entries; PATTERNS];

/// Each word has `bits` bits, and the lowest are the most contested. It reorders both lists.
pub fn count_disjoint(left: &mut [u64], right: &mut [u64], bits: usize) -> u64 {
    #[expect(clippy::large_stack_arrays, reason = "28 KB, once a thread")]
    let mut tables = [[Entries([0; LANES]); PATTERNS]; MOST_TABLES];
    split(left, right, 0..bits, &mut tables)
}

/// Only the `bits` in this range can still be shared.
fn split(
    left: &mut [u64],
    right: &mut [u64],
    bits: std::ops::Range<usize>,
    tables: &mut [Table],
) -> u64 {
    if left.is_empty() || bits.is_empty() {
        return left.len() as u64 * right.len() as u64;
    }
    if right.len() <= BLOCK {
        let tables = &mut tables[..bits.len().div_ceil(TABLE_BITS)];
        // This compiles the block's code for each kind of processor, and picks one as it runs.
        return pulp::Arch::new().dispatch(Block { left, right, first_bit: bits.start, tables });
    }
    let (right_without, right_with) = partition(right, bits.start);
    let (left_without, _) = partition(left, bits.start);
    let rest = bits.start + 1..bits.end;
    split(left_without, right_with, rest.clone(), tables) + split(left, right_without, rest, tables)
}

/// The words without `bit`, and those with it.
fn partition(words: &mut [u64], bit: usize) -> (&mut [u64], &mut [u64]) {
    let mut without = 0;
    for index in 0..words.len() {
        // Always swapping spares a branch that would be a coin toss.
        let word = words[index];
        words.swap(index, without);
        without += usize::from((word >> bit) & 1 == 0);
    }
    words.split_at_mut(without)
}

struct Block<'a> {
    left: &'a [u64],
    right: &'a [u64],
    first_bit: usize,
    tables: &'a mut [Table],
}

#[expect(clippy::inline_always, reason = "only inlined code gets the wider instructions")]
impl pulp::WithSimd for Block<'_> {
    type Output = u64;

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> u64 {
        let lacking = on_its_side(self.right, self.first_bit);
        // No word has the last bit, so this is every entry.
        let all = lacking[63];
        for (table, lacking) in self.tables.iter_mut().zip(lacking.chunks_exact(TABLE_BITS)) {
            table[0] = all;
            for (bit, lacking) in lacking.iter().enumerate() {
                for lower in 0..1 << bit {
                    table[(1 << bit) + lower] = intersection(&table[lower], lacking);
                }
            }
        }
        let mut pairs = [0; LANES];
        for word in self.left {
            let (mut partners, mut bits) = (all, word >> self.first_bit);
            for table in &*self.tables {
                partners =
                    intersection(&partners, &table[usize::from(bits.to_le_bytes()[0]) % PATTERNS]);
                bits >>= TABLE_BITS;
            }
            for (pairs, lane) in pairs.iter_mut().zip(partners.0) {
                *pairs += u64::from(lane.count_ones());
            }
        }
        pairs.iter().sum()
    }
}

#[expect(clippy::inline_always, reason = "as for the block")]
#[inline(always)]
fn intersection(one: &Entries, other: &Entries) -> Entries {
    Entries(array::from_fn(|lane| one.0[lane] & other.0[lane]))
}

/// For each bit from `first_bit` on, the `words` that lack it.
#[expect(clippy::inline_always, reason = "as for the block")]
#[inline(always)]
fn on_its_side(words: &[u64], first_bit: usize) -> [Entries; 64] {
    let mut rows = [Entries([0; LANES]); 64];
    for (row, words) in rows.iter_mut().zip(words.chunks(LANES)) {
        for (lane, word) in row.0.iter_mut().zip(words) {
            *lane = !(word >> first_bit);
        }
    }
    // Each lane is a square of 64 by 64 bits. Swap its upper right and lower left quarters, then do
    // the same within every quarter, and so on down to single bits.
    let mut low_bits = u64::MAX;
    for side in [32, 16, 8, 4, 2, 1] {
        low_bits ^= low_bits << side;
        for square in rows.chunks_exact_mut(2 * side) {
            let (uppers, lowers) = square.split_at_mut(side);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                let changed: [u64; LANES] =
                    array::from_fn(|lane| ((upper.0[lane] >> side) ^ lower.0[lane]) & low_bits);
                upper.0 = array::from_fn(|lane| upper.0[lane] ^ (changed[lane] << side));
                lower.0 = array::from_fn(|lane| lower.0[lane] ^ changed[lane]);
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::{BLOCK, count_disjoint};

    #[test]
    fn it_counts_as_trying_every_pair_does() {
        let mut state = 1_u64;
        let mut random = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            state >> 26
        };
        for (length, bits) in [(0, 38), (1, 7), (BLOCK, 38), (BLOCK + 1, 2), (5 * BLOCK, 38)] {
            let mut list = |length| -> Vec<u64> {
                (0..length).map(|_| random() & random() & ((1 << bits) - 1)).collect()
            };
            let (mut left, mut right) = (list(300), list(length));
            let partners =
                |one: &u64| right.iter().filter(|&other| one & other == 0).count() as u64;
            let expected: u64 = left.iter().map(partners).sum();
            assert_eq!(count_disjoint(&mut left, &mut right, bits), expected, "{length}");
        }
    }
}
