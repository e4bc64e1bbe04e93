//! `stack-puzzles stack`: operations on a stack, with a picture of it after each.

mod demo;
mod operations;
mod values;
mod words;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::cli::shell::lines::{self, Trouble};
use crate::cli::shell::{self, Input};
use crate::stack::{FixedStack, LinkedStack, Stack};
use demo::{Demo, Value};
use operations::{EXPECTED, Reader, says_quit};

const MOST_SLOTS: usize = 1_000_000;
/// A script may write all its operations on one line.
const LONGEST_LINE: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Flags {
    /// Use a fixed stack with N slots, 0 to 1000000. Without this, the stack is linked
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = shell::whole_number_up_to(MOST_SLOTS))]
    capacity: Option<usize>,

    /// push VALUE, pop, peek, top, size, isEmpty or isFull, after any option. Commas may stand
    /// between them, as in 'push(4), pop'. With none, they come from standard input
    #[arg(value_name = "OPERATION", allow_hyphen_values = true)]
    operations: Vec<String>,
}

pub fn run(flags: &Flags) -> Result<ExitCode> {
    match flags.capacity {
        Some(capacity) => operate(FixedStack::new(capacity), flags),
        None => operate(LinkedStack::new(), flags),
    }
}

fn operate(stack: impl Stack<Value>, flags: &Flags) -> Result<ExitCode> {
    let mut demo = Demo::new(stack, flags.capacity);
    if flags.operations.is_empty() {
        return answer_input(demo);
    }
    let arguments = &flags.operations;
    ensure!(
        arguments.iter().all(|it| !it.trim().is_empty()),
        "an argument is empty; expected a word"
    );
    // A mistake in the arguments is found before anything is printed.
    let (mut reader, mut lines) = (Reader::default(), Vec::new());
    let mut text = &*arguments.join(" ");
    while let Some(operation) = reader.take(&mut text)? {
        demo.perform(&operation, &mut lines)?;
    }
    reader.end()?;
    shell::print(|out| out.write_all(&lines))?;
    Ok(demo.exit_code())
}

/// A mistyped word ends the run. At a terminal, it only ends its line.
fn answer_input(mut demo: Demo<impl Stack<Value>>) -> Result<ExitCode> {
    let (input, mut out) = (Input::open(Path::new("-"), EXPECTED)?, shell::stdout()?);
    let (mut reader, mut was_mistyped) = (Reader::default(), false);
    let answered = lines::answer_each(&input, LONGEST_LINE, &mut out, |number, mut line, out| {
        let error = loop {
            match reader.take(&mut line) {
                Ok(Some(operation)) => demo.perform(&operation, out).map_err(Trouble::Writing)?,
                Ok(None) => return Ok(ControlFlow::Continue(())),
                Err(error) => break error.context(format!("line {number}")),
            }
        };
        if !input.is_typed {
            return Err(Trouble::Reading(error));
        }
        if says_quit(line) {
            return Ok(ControlFlow::Break(()));
        }
        was_mistyped = true;
        out.flush().map_err(Trouble::Writing)?;
        shell::tell(format_args!("error: {error:#}"));
        Ok(ControlFlow::Continue(()))
    });
    lines::finish(answered.and_then(|()| reader.end().map_err(Trouble::Reading)), &mut out)?;
    Ok(if was_mistyped { shell::TROUBLE.into() } else { demo.exit_code() })
}
