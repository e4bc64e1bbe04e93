//! `stack-puzzles eval`: answering one expression, or a line at a time.

mod flags;
mod task;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;

use crate::puzzles::expression::Expression;
use crate::quote::escaped;
use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use crate::cli::shell::lines::{self, Trouble};
use crate::cli::shell::{self, Input};
pub use flags::Flags;
use flags::{calculator, refuse_stray_arguments};
use task::{Failure, Task};

/// Answers expressions one by one. A bad one is reported, and the rest still get their answers.
struct Answerer<'a> {
    task: Task<'a>,
    failed: bool,
}

pub fn run(flags: &Flags) -> Result<ExitCode> {
    refuse_stray_arguments(flags)?;
    let task = Task { flags, calculator: calculator(flags)? };
    let (mut answerer, mut out) = (Answerer { task, failed: false }, shell::stdout()?);
    let outcome = if let Some(text) = &flags.expression {
        answerer.respond(None, text, &mut out).map_err(Trouble::Writing)
    } else {
        let input = Input::open(Path::new("-"), "expressions")?;
        lines::answer_each(&input, Expression::MAX_BYTES, &mut out, |number, line, out| {
            answerer
                .respond_to_line(number, line, out)
                .map(ControlFlow::Continue)
                .map_err(Trouble::Writing)
        })
    };
    lines::finish(outcome, &mut out)?;
    Ok(if answerer.failed { shell::TROUBLE.into() } else { ExitCode::SUCCESS })
}

impl Answerer<'_> {
    fn respond_to_line(&mut self, number: u64, line: &str, out: &mut impl Write) -> io::Result<()> {
        let code = line.split('#').next().unwrap_or_default();
        if code.trim().is_empty() { Ok(()) } else { self.respond(Some(number), code, out) }
    }

    fn respond(&mut self, line: Option<u64>, text: &str, out: &mut impl Write) -> io::Result<()> {
        match self.task.run(text, out) {
            Ok(answer) => writeln!(out, "{answer}"),
            Err(Failure::Writing(error)) => Err(error),
            Err(Failure::Expression(error)) => {
                self.failed = true;
                let place = line.map_or(String::new(), |number| format!("line {number}, "));
                let flushed = out.flush();
                shell::tell(format_args!("error: {place}{error}\n{}", caret(text, error.column())));
                flushed
            }
        }
    }
}

/// The text around `column`, with a caret under that character.
fn caret(text: &str, column: usize) -> String {
    const AROUND: usize = 35;
    let shown = |characters: &mut dyn Iterator<Item = char>| -> String {
        escaped(&characters.collect::<String>().replace('\t', " "))
    };
    let skipped = (column - 1).saturating_sub(AROUND);
    let mut characters = text.chars().skip(skipped);
    let before = shown(&mut characters.by_ref().take(column - 1 - skipped));
    let after = shown(&mut characters.by_ref().take(AROUND));
    let [lead, tail] =
        [skipped > 0, characters.next().is_some()].map(|cut| if cut { "..." } else { "" });
    format!("  {lead}{before}{after}{tail}\n  {}^", " ".repeat(lead.len() + before.width()))
}
