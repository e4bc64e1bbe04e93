//! A stack as a chain of nodes, each of which owns the one below.

use std::convert::Infallible;
use std::fmt;

use super::Stack;

/// A stack with no limit. Every push and pop takes constant time.
///
/// ```
/// use hanoi_adj::stack::{LinkedStack, Stack};
///
/// let mut stack = LinkedStack::new();
/// let Ok(()) = stack.push('a'); // It cannot fail, so no other case is needed.
/// assert_eq!(stack.pop(), Some('a'));
/// assert_eq!(stack.pop(), None);
/// ```
pub struct LinkedStack<T> {
    top: Option<Box<Node<T>>>,
    len: usize,
}

struct Node<T> {
    value: T,
    below: Option<Box<Node<T>>>,
}

impl<T> LinkedStack<T> {
    /// An empty stack.
    pub const fn new() -> Self {
        Self { top: None, len: 0 }
    }
}

impl<T> Default for LinkedStack<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Stack<T> for LinkedStack<T> {
    type Error = Infallible;

    fn push(&mut self, value: T) -> Result<(), Infallible> {
        self.top = Some(Box::new(Node { value, below: self.top.take() }));
        self.len += 1;
        Ok(())
    }

    fn pop(&mut self) -> Option<T> {
        let Node { value, below } = *self.top.take()?;
        self.top = below;
        self.len -= 1;
        Some(value)
    }

    fn iter<'a>(&'a self) -> impl Iterator<Item = &'a T>
    where
        T: 'a,
    {
        std::iter::successors(self.top.as_deref(), |node| node.below.as_deref())
            .map(|node| &node.value)
    }

    fn len(&self) -> usize {
        self.len
    }
}

impl<T> Drop for LinkedStack<T> {
    /// Left alone, each node would drop the next, and a long chain would overflow the call stack.
    fn drop(&mut self) {
        while self.pop().is_some() {}
    }
}

impl<T: fmt::Debug> fmt::Debug for LinkedStack<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
