//! Performing an operation, and writing its line: what it gave, how it went, and the stack after it.

use std::io::{self, Write};
use std::process::ExitCode;

use unicode_width::UnicodeWidthStr;

use super::operations::Operation;
use crate::cli::shell::{self, table::Table};
use crate::quote::excerpt;
use crate::stack::Stack;

/// How many values a line shows, and how many free slots.
const SHOWN: usize = 10;

pub struct Demo<S> {
    stack: S,
    capacity: Option<usize>,
    room: Option<usize>,
    /// Kept from line to line, to save asking for memory.
    picture: String,
    has_failed: bool,
}

impl<S: Stack<String>> Demo<S> {
    pub fn new(stack: S, capacity: Option<usize>) -> Self {
        Self { stack, capacity, room: shell::columns(), picture: String::new(), has_failed: false }
    }

    pub fn perform(&mut self, operation: Operation, out: &mut impl Write) -> io::Result<()> {
        let stack = &mut self.stack;
        let (name, answer, mut result) = match operation {
            Operation::Push(value) => {
                let value = excerpt(value);
                let result = if stack.push(value.clone()).is_ok() { "ok" } else { "overflow" };
                ("push", Some(value), result)
            }
            Operation::Pop => ("pop", stack.pop(), "ok"),
            Operation::Peek(name) => (name, stack.peek().cloned(), "ok"),
            Operation::Size => ("size", Some(stack.len().to_string()), "ok"),
            Operation::IsEmpty => ("isEmpty", Some(stack.is_empty().to_string()), "ok"),
            Operation::IsFull => {
                ("isFull", Some((Some(stack.len()) == self.capacity).to_string()), "ok")
            }
        };
        let action = if let Some(answer) = answer {
            [name, " ", &answer].concat()
        } else {
            result = "underflow";
            name.into()
        };
        self.has_failed |= result != "ok";
        self.picture.clear();
        match self.capacity {
            Some(capacity) => draw_slots(stack, capacity, &mut self.picture),
            None => draw_chain(stack, &mut self.picture),
        }
        // A long value widens its own row, so that it is not broken.
        let table = Table::new(vec![action.width().max(12), 9, 120], self.room);
        table.write_row(&[action.as_str(), result, &self.picture], out)
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.has_failed { shell::NO.into() } else { ExitCode::SUCCESS }
    }
}

/// Such as `slots: [a] [b] _ _`.
fn draw_slots(stack: &impl Stack<String>, capacity: usize, picture: &mut String) {
    picture.push_str(if capacity == 0 { "slots: empty" } else { "slots:" });
    if stack.len() > SHOWN {
        picture.push_str(" ...");
    }
    let top: Vec<&String> = stack.iter().take(SHOWN).collect();
    for value in top.into_iter().rev() {
        picture.extend([" [", value, "]"]);
    }
    let free = capacity - stack.len();
    picture.extend(std::iter::repeat_n(" _", free.min(SHOWN)));
    if free > SHOWN {
        picture.push_str(" ...");
    }
}

/// Such as `top -> [b] -> [a] -> end`.
fn draw_chain(stack: &impl Stack<String>, picture: &mut String) {
    picture.push_str("top -> ");
    for value in stack.iter().take(SHOWN) {
        picture.extend(["[", value, "] -> "]);
    }
    picture.push_str(if stack.len() > SHOWN { "... -> end" } else { "end" });
}
