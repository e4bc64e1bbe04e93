//! `stack-puzzles stack`: push, pop and peek, with a picture of the stack after each.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};

use crate::cli::shell::pieces::{self, Piece, Trouble};
use crate::cli::shell::{self, Input, table::Table};
use crate::quote::excerpt;
use crate::stack::{FixedStack, LinkedStack, Stack, top_of};

const MOST_SLOTS: usize = 1_000_000;
/// How many values a line shows, and how many free slots.
const SHOWN: usize = 10;
const NO_VALUE: &str = "the last push has no value; expected a word after it, as in push 7";

#[derive(clap::Args)]
pub struct Flags {
    /// Use a fixed stack with N slots, 0 to 1000000. Without this, the stack is linked
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = shell::whole_number_up_to(MOST_SLOTS))]
    capacity: Option<usize>,

    /// push VALUE, pop or peek, after any option; with none, they come from standard input
    #[arg(value_name = "OPERATION", allow_hyphen_values = true)]
    operations: Vec<String>,
}

struct Demo<S> {
    stack: S,
    capacity: Option<usize>,
    table: Table,
    /// The last word was `push`, so the next one is its value.
    wants_a_value: bool,
    failed: bool,
}

pub fn run(flags: &Flags) -> Result<ExitCode> {
    match flags.capacity {
        Some(capacity) => operate(FixedStack::new(capacity), flags),
        None => operate(LinkedStack::new(), flags),
    }
}

fn operate(stack: impl Stack<String>, Flags { capacity, operations }: &Flags) -> Result<ExitCode> {
    let (table, mut out) = (Table::new(vec![12, 9, 120]), shell::stdout()?);
    let mut demo = Demo { stack, capacity: *capacity, table, wants_a_value: false, failed: false };
    let answered = if operations.is_empty() {
        let input = Input::open(Path::new("-"), "push VALUE, pop or peek")?;
        pieces::answer_each(&input, Piece::Word, &mut out, |line, word, out| {
            demo.take(word, &format!("line {line}: "), out)
        })
        .and_then(|()| demo.end())
    } else {
        ensure!(
            !operations.iter().any(|it| it.trim().is_empty()),
            "an argument is empty; expected a word"
        );
        // A mistake in the arguments is found before anything is printed.
        let mut lines = Vec::new();
        let mut words = operations.iter().flat_map(|argument| argument.split_ascii_whitespace());
        words
            .try_for_each(|word| demo.take(word, "", &mut lines))
            .and_then(|()| demo.end())
            .and_then(|()| out.write_all(&lines).map_err(Trouble::Writing))
    };
    pieces::finish(answered, &mut out)?;
    Ok(if demo.failed { shell::NO.into() } else { ExitCode::SUCCESS })
}

impl<S: Stack<String>> Demo<S> {
    /// Takes the next word, and writes a line if that completes an operation.
    fn take(&mut self, word: &str, place: &str, out: &mut impl Write) -> Result<(), Trouble> {
        let word = excerpt(word);
        let (action, fault) = match word.to_lowercase().as_str() {
            _ if self.wants_a_value => {
                (format!("push {word}"), self.stack.push(word).is_err().then_some("overflow"))
            }
            "push" => {
                self.wants_a_value = true;
                return Ok(());
            }
            "pop" => outcome("pop", self.stack.pop().as_ref()),
            "peek" => outcome("peek", self.stack.peek()),
            _ => return Err(Trouble::Reading(unknown(&word, place))),
        };
        self.wants_a_value = false;
        self.failed |= fault.is_some();
        let picture = match self.capacity {
            Some(capacity) => slots(&self.stack, capacity),
            None => chain(&self.stack),
        };
        let cells: [&str; 3] = [&action, fault.unwrap_or("ok"), &picture];
        self.table.write_row(&cells, out).map_err(Trouble::Writing)
    }

    fn end(&self) -> Result<(), Trouble> {
        if self.wants_a_value { Err(Trouble::Reading(anyhow!(NO_VALUE))) } else { Ok(()) }
    }
}

fn unknown(word: &str, place: &str) -> anyhow::Error {
    let advice = if word.starts_with("--") { ", after any --capacity N" } else { "" };
    anyhow!("{place}unknown operation '{word}'; expected push VALUE, pop or peek{advice}")
}

fn outcome(operation: &str, top: Option<&String>) -> (String, Option<&'static str>) {
    match top {
        Some(value) => (format!("{operation} {value}"), None),
        None => (operation.into(), Some("underflow")),
    }
}

/// The top values in their boxes, from the bottom up.
fn boxes(stack: &impl Stack<String>) -> Vec<String> {
    top_of(stack.iter().map(|value| format!("[{value}]")), SHOWN)
}

/// Such as `slots: [a] [b] _ _`.
fn slots(stack: &impl Stack<String>, capacity: usize) -> String {
    let mut free = top_of(std::iter::repeat_n("_", capacity - stack.len()), SHOWN);
    free.reverse();
    super::show::contents("slots", &[boxes(stack), free].concat())
}

/// Such as `top -> [b] -> [a] -> end`.
fn chain(stack: &impl Stack<String>) -> String {
    let links: String = boxes(stack).into_iter().rev().map(|node| node + " -> ").collect();
    format!("top -> {links}end")
}
