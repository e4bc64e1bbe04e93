//! Last in, first out: the [`Stack`] trait and its two implementations.

mod fixed;
mod linked;

pub use fixed::{FixedStack, Full};
pub use linked::LinkedStack;

/// A pile of values of which only the top one can be taken.
pub trait Stack<T> {
    /// Why a push can fail.
    type Error;

    /// Puts `value` on top.
    ///
    /// # Errors
    /// When the stack has no room for it.
    fn push(&mut self, value: T) -> Result<(), Self::Error>;

    /// Takes the top value off, or gives `None` when the stack is empty.
    fn pop(&mut self) -> Option<T>;

    /// The values from the top down.
    fn iter<'a>(&'a self) -> impl Iterator<Item = &'a T>
    where
        T: 'a;

    /// How many values the stack holds.
    fn len(&self) -> usize;

    /// The top value, or `None` when the stack is empty.
    fn peek(&self) -> Option<&T> {
        self.iter().next()
    }

    /// Whether the stack holds nothing.
    fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// At most `most` entries of a stack, given from the top down and returned from the bottom up,
/// after `...` if there are more. The whole of a deep stack would make a trace quadratic.
pub(crate) fn top_of<'a, Text: From<&'a str>>(
    mut entries: impl Iterator<Item = Text>,
    most: usize,
) -> Vec<Text> {
    let mut top = Vec::with_capacity(most + 1);
    top.extend(entries.by_ref().take(most));
    if entries.next().is_some() {
        top.push("...".into());
    }
    top.reverse();
    top
}
