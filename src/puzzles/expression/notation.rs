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
