//! Performing an operation, and writing its line: what it gave, how it went, and the stack after it.

use std::io::{self, Write};
use std::process::ExitCode;

use unicode_width::UnicodeWidthStr;

use super::operations::Operation;
use super::words::Name;
use crate::cli::shell::{self, table::Table};
use crate::quote::excerpt;
use crate::stack::{Stack, top_of};

/// How many values a line shows, and how many free slots.
const SHOWN: usize = 10;

pub struct Value {
    text: String,
    /// Such as `[7]`. It is made once, since many lines show it.
    boxed: String,
}

pub struct Demo<S> {
    stack: S,
    capacity: Option<usize>,
    room: Option<usize>,
    has_failed: bool,
}

impl<S: Stack<Value>> Demo<S> {
    pub fn new(stack: S, capacity: Option<usize>) -> Self {
        Self { stack, capacity, room: shell::columns(), has_failed: false }
    }

    pub fn perform(&mut self, operation: &Operation, out: &mut impl Write) -> io::Result<()> {
        let (stack, mut result) = (&mut self.stack, "ok");
        let (name, answer) = match operation.name {
            Name::Push => {
                let text = excerpt(operation.value);
                let value = Value { text: text.clone(), boxed: format!("[{text}]") };
                if stack.push(value).is_err() {
                    result = "overflow";
                }
                ("push", Some(text))
            }
            Name::Pop => ("pop", stack.pop().map(|it| it.text)),
            Name::Peek => ("peek", stack.peek().map(|it| it.text.clone())),
            Name::Top => ("top", stack.peek().map(|it| it.text.clone())),
            Name::Size => ("size", Some(stack.len().to_string())),
            Name::IsEmpty => ("isEmpty", Some(stack.is_empty().to_string())),
            Name::IsFull => ("isFull", Some((Some(stack.len()) == self.capacity).to_string())),
        };
        let action = if let Some(answer) = answer {
            [name, " ", &answer].concat()
        } else {
            result = "underflow";
            name.into()
        };
        self.has_failed |= result != "ok";
        let top = top_of(stack.iter().map(|value| value.boxed.as_str()), SHOWN);
        let picture = match self.capacity {
            Some(0) => "slots: empty".into(),
            Some(capacity) => slots(top, capacity - stack.len()),
            None => chain(top),
        };
        // A long value widens its own row, so that it is not broken.
        let widths = vec![action.width().max("isEmpty false".len()), "underflow".len(), 120];
        Table::new(widths, self.room).write_row(&[action.as_str(), result, &picture], out)
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.has_failed { shell::NO.into() } else { ExitCode::SUCCESS }
    }
}

/// Such as `slots: [a] [b] _ _`.
fn slots(top: Vec<&str>, free: usize) -> String {
    let free = top_of(std::iter::repeat_n("_", free), SHOWN);
    let parts: Vec<&str> =
        ["slots:"].into_iter().chain(top).chain(free.into_iter().rev()).collect();
    parts.join(" ")
}

/// Such as `top -> [b] -> [a] -> end`.
fn chain(top: Vec<&str>) -> String {
    let parts: Vec<&str> =
        ["top"].into_iter().chain(top.into_iter().rev()).chain(["end"]).collect();
    parts.join(" -> ")
}
