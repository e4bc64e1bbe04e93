//! A stack in one block of memory, which never grows.

use super::Stack;

/// A stack with room for a fixed number of values.
///
/// ```
/// use hanoi_adj::stack::{FixedStack, Full, Stack};
///
/// let mut stack = FixedStack::new(1);
/// assert_eq!(stack.push('a'), Ok(()));
/// assert_eq!(stack.push('b'), Err(Full('b')));
/// assert_eq!(stack.pop(), Some('a'));
/// assert_eq!(stack.pop(), None);
/// ```
#[derive(Clone, Debug)]
pub struct FixedStack<T> {
    values: Vec<T>,
    capacity: usize,
}

/// A push onto a full stack. It gives the value back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the stack is full")]
pub struct Full<T>(pub T);

impl<T> FixedStack<T> {
    /// An empty stack with room for `capacity` values.
    pub fn new(capacity: usize) -> Self {
        Self { values: Vec::with_capacity(capacity), capacity }
    }
}

impl<T> Stack<T> for FixedStack<T> {
    type Error = Full<T>;

    fn push(&mut self, value: T) -> Result<(), Full<T>> {
        if self.values.len() == self.capacity {
            return Err(Full(value));
        }
        self.values.push(value);
        Ok(())
    }

    fn pop(&mut self) -> Option<T> {
        self.values.pop()
    }

    fn iter<'a>(&'a self) -> impl Iterator<Item = &'a T>
    where
        T: 'a,
    {
        self.values.iter().rev()
    }

    fn len(&self) -> usize {
        self.values.len()
    }
}
