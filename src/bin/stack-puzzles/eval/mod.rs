//! `stack-puzzles eval`.

mod table;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_adj::lines::{LineSplitter, TooLong};
use hanoi_adj::puzzles::expression::{
    Calculator, Expression, ExpressionError, Notation, Number, Step,
};
use hanoi_adj::quote::{excerpt, printable};
use unicode_width::UnicodeWidthStr;

use crate::shell::{self, Input};
use table::{Column, Table};

#[derive(clap::Args)]
pub struct Flags {
    /// The expression; without it, one a line from standard input
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: Option<String>,

    // A mistyped flag is taken for the expression, and the expression then lands here.
    #[arg(hide = true)]
    surplus: Vec<String>,

    /// How the expression is written
    #[arg(long, default_value = "infix", value_parser = notations())]
    notation: Notation,

    /// Convert to this notation instead of evaluating; operands may be names
    #[arg(long, value_name = "NOTATION", value_parser = notations())]
    #[arg(conflicts_with_all = ["decimals", "integer", "definitions"])]
    to: Option<Notation>,

    /// Show the stacks after each token, or with =steps, each push and pop with its reason
    #[arg(long, value_name = "ROWS", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "tokens")]
    trace: Option<Trace>,

    /// Make / round towards zero, as C and Java do
    #[arg(long)]
    integer: bool,

    /// Give a name a value; may be repeated
    #[arg(long = "let", value_name = "NAME=VALUE")]
    definitions: Vec<String>,

    /// Round the result to D decimal places
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    #[arg(value_parser = shell::whole_number_up_to(Number::MAX_DIGITS))]
    decimals: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Trace {
    Tokens,
    Steps,
}

fn notations() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(["infix", "prefix", "postfix"]).map(|name| match name.as_str() {
        "infix" => Notation::Infix,
        "prefix" => Notation::Prefix,
        _ => Notation::Postfix,
    })
}

/// Answers expressions one by one. A bad one is reported, and the rest still get their answers.
struct Answerer<'a, W> {
    task: Task<'a>,
    out: W,
    failed: bool,
}

pub fn run(flags: &Flags) -> Result<ExitCode> {
    refuse_stray_arguments(flags)?;
    let mut answerer = Answerer {
        task: Task { flags, calculator: calculator(flags)? },
        out: shell::stdout()?,
        failed: false,
    };
    let written = match &flags.expression {
        Some(text) => answerer.respond("", text),
        None => match answerer.respond_to_lines(&Input::open(Path::new("-"), "expressions")?) {
            Ok(()) => Ok(()),
            Err(Trouble::Writing(error)) => Err(error),
            Err(Trouble::Reading(error)) => return Err(error),
        },
    };
    shell::ignore_broken_pipe(written.and_then(|()| answerer.out.flush()))?;
    Ok(if answerer.failed { shell::TROUBLE.into() } else { ExitCode::SUCCESS })
}

/// An expression may begin with minus signs, so the argument parser cannot tell it from a flag.
fn refuse_stray_arguments(flags: &Flags) -> Result<()> {
    let text = flags.expression.as_deref().unwrap_or_default();
    let word = text.strip_prefix("--").and_then(|rest| rest.split('=').next()).unwrap_or_default();
    let looks_like_a_flag = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    // Prefix `--abc` is (a - b) - c, and after `--` nothing is a flag.
    let is_meant = || {
        (flags.notation == Notation::Prefix && Expression::parse(text, Notation::Prefix).is_ok())
            || std::env::args_os().any(|argument| argument == "--")
    };
    ensure!(
        !looks_like_a_flag || is_meant(),
        "unexpected option '{}'; --help lists the options, and an expression like this can follow --",
        excerpt(text)
    );
    if let Some(surplus) = flags.surplus.first() {
        bail!(
            "unexpected argument '{}'; expected one expression, in quotes if it has spaces",
            excerpt(surplus)
        );
    }
    Ok(())
}

fn calculator(flags: &Flags) -> Result<Calculator> {
    let mut calculator =
        if flags.integer { Calculator::with_integer_division() } else { Calculator::default() };
    for definition in &flags.definitions {
        let mut define = || {
            let (name, value) =
                definition.split_once('=').context("expected NAME=VALUE, such as x=2")?;
            let value = Expression::parse(value, Notation::Infix)
                .and_then(|value| calculator.evaluate(&value));
            let earlier = calculator.set(name, value.context("in the value")?)?;
            ensure!(earlier.is_none(), "this name has a value already");
            Ok(())
        };
        define().with_context(|| format!("--let {}", excerpt(definition)))?;
    }
    Ok(calculator)
}

type Answer = Result<String, ExpressionError>;

/// What to work out for each expression.
struct Task<'a> {
    flags: &'a Flags,
    calculator: Calculator,
}

impl Task<'_> {
    fn answer(&self, expression: &Expression, observe: Option<&mut dyn FnMut(Step)>) -> Answer {
        let value = match (self.flags.to, observe) {
            (Some(to), Some(observe)) => return Ok(expression.convert_traced(to, observe)),
            (Some(to), None) => return Ok(expression.convert(to)),
            (None, Some(observe)) => self.calculator.evaluate_traced(expression, observe)?,
            (None, None) => self.calculator.evaluate(expression)?,
        };
        Ok(self
            .flags
            .decimals
            .map_or_else(|| value.to_string(), |decimals| value.rounded(decimals)))
    }

    /// It runs twice, to measure the columns and then to write the rows, so that no row is kept.
    fn answer_under_trace(
        &self,
        expression: &Expression,
        out: &mut impl Write,
    ) -> io::Result<Answer> {
        let mut table = Table::new(self.columns());
        let answer = self.answer(expression, Some(&mut |step| table.measure(&step)));
        let mut written = table.write_heading(out);
        let mut write = |step: Step| {
            if written.is_ok() {
                written = table.write_row(&step, out);
            }
        };
        let _ = self.answer(expression, Some(&mut write));
        written.map(|()| answer)
    }

    fn columns(&self) -> Vec<Column> {
        let &Flags { notation, to, trace, .. } = self.flags;
        let mut columns = vec![Column::Token];
        if trace == Some(Trace::Steps) {
            columns.extend([Column::Action, Column::Reason]);
        }
        if notation == Notation::Infix {
            columns.push(Column::Operators);
        }
        columns.push(match (trace, notation, to) {
            (Some(Trace::Steps), Notation::Infix, Some(Notation::Postfix)) => Column::OutputTokens,
            (Some(Trace::Steps), _, Some(_)) => Column::OutputParts,
            _ => Column::Operands,
        });
        columns
    }
}

enum Trouble {
    Reading(anyhow::Error),
    Writing(io::Error),
}

impl<W: Write> Answerer<'_, W> {
    fn respond_to_lines(&mut self, input: &Input) -> Result<(), Trouble> {
        let unreadable = |error| Trouble::Reading(anyhow!("cannot read {}: {error}", input.name));
        // The last line may lack its ending.
        let mut text = BufReader::new(input.text().map_err(unreadable)?.chain(&b"\n"[..]));
        let (mut splitter, mut number) = (LineSplitter::new(Expression::MAX_BYTES), 0_u64);
        loop {
            // Whoever is typing, or waiting at the other end of a pipe, gets the answers so far.
            self.out.flush().map_err(Trouble::Writing)?;
            let mut piece = text.fill_buf().map_err(unreadable)?;
            let length = piece.len();
            if length == 0 {
                return Ok(());
            }
            while let Some(line) =
                splitter.next(&mut piece).map_err(|TooLong| too_long(number + 1))?
            {
                number += 1;
                let line = String::from_utf8_lossy(line);
                let code = line.split('#').next().unwrap_or_default();
                if !code.trim().is_empty() {
                    self.respond(&format!("line {number}, "), code).map_err(Trouble::Writing)?;
                }
            }
            text.consume(length);
        }
    }

    fn respond(&mut self, place: &str, text: &str) -> io::Result<()> {
        let Self { task, out, .. } = self;
        let answer = match Expression::parse(text, task.flags.notation) {
            Ok(expression) => match task.flags.trace {
                None => task.answer(&expression, None),
                Some(Trace::Tokens) => task.answer_under_trace(&expression, out)?,
                Some(Trace::Steps) => task.answer_under_trace(&expression.in_detail(), out)?,
            },
            Err(error) => Err(error),
        };
        self.failed |= answer.is_err();
        match answer {
            Ok(answer) => writeln!(self.out, "{answer}"),
            Err(error) => {
                let flushed = self.out.flush();
                shell::tell(format_args!("error: {place}{error}\n{}", caret(text, error.column())));
                flushed
            }
        }
    }
}

fn too_long(line: u64) -> Trouble {
    Trouble::Reading(anyhow!("line {line}: the expression is longer than the limit of 1 MiB"))
}

/// The text around `column`, with a caret under that character.
fn caret(text: &str, column: usize) -> String {
    const AROUND: usize = 35;
    let shown = |characters: &mut dyn Iterator<Item = char>| -> String {
        characters.map(|c| if c == '\t' { ' ' } else { c }).map(printable).collect()
    };
    let skipped = (column - 1).saturating_sub(AROUND);
    let mut characters = text.chars().skip(skipped);
    let before = shown(&mut characters.by_ref().take(column - 1 - skipped));
    let after = shown(&mut characters.by_ref().take(AROUND));
    let [lead, tail] =
        [skipped > 0, characters.next().is_some()].map(|cut| if cut { "..." } else { "" });
    format!("  {lead}{before}{after}{tail}\n  {}^", " ".repeat(lead.len() + before.width()))
}
