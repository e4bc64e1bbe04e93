//! `stack-puzzles stack`: operations on a stack, with a picture of it after each.

mod demo;
mod operations;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::cli::shell::pieces::{self, Piece, Trouble};
use crate::cli::shell::{self, Input};
use crate::stack::{FixedStack, LinkedStack, Stack};
use demo::Demo;
use operations::{EXPECTED, Reader};

const MOST_SLOTS: usize = 1_000_000;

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

fn operate(stack: impl Stack<String>, flags: &Flags) -> Result<ExitCode> {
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
    for word in arguments.iter().flat_map(|argument| argument.split_ascii_whitespace()) {
        reader.read(word)?.into_iter().try_for_each(|it| demo.perform(it, &mut lines))?;
    }
    reader.end()?;
    shell::print(|out| out.write_all(&lines))?;
    Ok(demo.exit_code())
}

/// A mistyped word ends the run. At a terminal, it only ends its line.
fn answer_input(mut demo: Demo<impl Stack<String>>) -> Result<ExitCode> {
    let (input, mut out) = (Input::open(Path::new("-"), EXPECTED)?, shell::stdout()?);
    let (mut reader, mut mistyped_line) = (Reader::default(), None);
    let answered = pieces::answer_each(&input, Piece::Word, &mut out, |line, word, out| {
        if mistyped_line == Some(line) {
            return Ok(());
        }
        match reader.read(word).map_err(|error| error.context(format!("line {line}"))) {
            Ok(operations) => operations.into_iter().try_for_each(|it| demo.perform(it, out)),
            Err(error) if input.is_typed => {
                mistyped_line = Some(line);
                out.flush().map(|()| shell::tell(format_args!("error: {error:#}")))
            }
            Err(error) => return Err(Trouble::Reading(error)),
        }
        .map_err(Trouble::Writing)
    });
    pieces::finish(answered.and_then(|()| reader.end().map_err(Trouble::Reading)), &mut out)?;
    Ok(if mistyped_line.is_some() { shell::TROUBLE.into() } else { demo.exit_code() })
}
