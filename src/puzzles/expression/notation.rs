//! The three ways to write an expression.

/// Where operators stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Between their operands: `1 + 2`.
    Infix,
    /// Before them: `+ 1 2`.
    Prefix,
    /// After them: `1 2 +`.
    Postfix,
}

impl Notation {
    /// The two operands of an operator, from the `top` of the stack and the one `below` it. Prefix is
    /// read from the right, so there the left one comes last.
    pub(super) fn left_and_right<T>(self, top: T, below: T) -> (T, T) {
        if self == Self::Prefix { (top, below) } else { (below, top) }
    }
}
