//! The lines of a board, as sets of bits.

/// A set of rows: bit 0 is the first.
pub type Rows = u32;

/// A set of diagonals: the rising ones in the low 64 bits, and the falling ones in the high.
pub type Diagonals = u128;

/// A queen's column and row, from 0.
pub type Square = (usize, usize);

/// The two diagonals through a square.
pub fn diagonals((col, row): Square) -> Diagonals {
    (1 << (col + row)) | (1 << (96 + col - row))
}

/// Removes the lowest of `rows`, and gives it as a set of one.
pub fn take_lowest(rows: &mut Rows) -> Rows {
    let lowest = *rows & rows.wrapping_neg();
    *rows ^= lowest;
    lowest
}

pub fn each_row(mut rows: Rows) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (rows != 0).then(|| take_lowest(&mut rows).trailing_zeros() as usize)
    })
}

/// Visits every way to choose `size` of the `rows`.
pub fn for_each_subset(rows: Rows, size: usize, visit: &mut impl FnMut(Rows)) {
    fn extend(
        chosen: Rows,
        mut rest: Rows,
        spare: usize,
        size: usize,
        visit: &mut impl FnMut(Rows),
    ) {
        if size == 0 {
            return visit(chosen);
        }
        for skipped in 0..=spare {
            let next = take_lowest(&mut rest);
            extend(chosen | next, rest, spare - skipped, size - 1, visit);
        }
    }
    extend(0, rows, rows.count_ones() as usize - size, size, visit);
}
