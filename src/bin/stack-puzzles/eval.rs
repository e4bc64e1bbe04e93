//! `stack-puzzles eval`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_adj::lines::{LineSplitter, TooLong};
use hanoi_adj::puzzles::expression::{Expression, ExpressionError, Notation, Number, Step};
use hanoi_adj::quote::printable;
use unicode_width::UnicodeWidthStr;

use crate::shell::{self, Input};

#[derive(clap::Args)]
pub struct Flags {
    /// The expression; without it, one a line from standard input
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: Option<String>,

    /// How the expression is written
    #[arg(long, default_value = "infix", value_parser = notations())]
    notation: Notation,

    /// Convert to this notation instead of evaluating; operands may be names
    #[arg(long, value_name = "NOTATION", value_parser = notations(), conflicts_with = "decimals")]
    to: Option<Notation>,

    /// Show the stacks after each token
    #[arg(long)]
    trace: bool,

    /// Round the result to D decimal places
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    #[arg(value_parser = shell::whole_number_up_to(Number::MAX_DIGITS))]
    decimals: Option<usize>,
}

fn notations() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(["infix", "prefix", "postfix"]).map(|name| match name.as_str() {
        "infix" => Notation::Infix,
        "prefix" => Notation::Prefix,
        _ => Notation::Postfix,
    })
}

/// Answers expressions one by one. A bad one is reported, and the rest still get their answers.
struct Calculator<'a, W> {
    flags: &'a Flags,
    out: W,
    failed: bool,
}

pub fn run(flags: &Flags) -> Result<ExitCode> {
    let mut calculator = Calculator { flags, out: shell::stdout()?, failed: false };
    let written = match &flags.expression {
        Some(text) => calculator.respond("", text),
        None => match calculator.respond_to_lines(&Input::open(Path::new("-"))?) {
            Ok(()) => Ok(()),
            Err(Trouble::Writing(error)) => Err(error),
            Err(Trouble::Reading(error)) => return Err(error),
        },
    };
    shell::delivered(written.and_then(|()| calculator.out.flush()))?;
    Ok(if calculator.failed { shell::TROUBLE.into() } else { ExitCode::SUCCESS })
}

enum Trouble {
    Reading(anyhow::Error),
    Writing(io::Error),
}

impl<W: Write> Calculator<'_, W> {
    fn respond_to_lines(&mut self, input: &Input) -> Result<(), Trouble> {
        // The last line may lack its ending.
        let mut text = BufReader::new(input.text().chain(&b"\n"[..]));
        let (mut splitter, mut number) = (LineSplitter::new(Expression::MAX_BYTES), 0_u64);
        loop {
            // Whoever is typing, or waiting at the other end of a pipe, gets the answers so far.
            self.out.flush().map_err(Trouble::Writing)?;
            let piece = text.fill_buf().with_context(|| format!("cannot read {}", input.name));
            let mut piece = piece.map_err(Trouble::Reading)?;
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
        let mut steps = Vec::new();
        let answer = self.answer(text, &mut steps);
        self.failed |= answer.is_err();
        write_trace(&steps, self.flags.notation == Notation::Infix, &mut self.out)?;
        match answer {
            Ok(answer) => writeln!(self.out, "{answer}"),
            Err(error) => {
                let flushed = self.out.flush();
                shell::tell(format_args!("error: {place}{error}\n{}", caret(text, error.column())));
                flushed
            }
        }
    }

    fn answer(&self, text: &str, steps: &mut Vec<[String; 3]>) -> Result<String, ExpressionError> {
        let &Flags { notation, to, trace, decimals, .. } = self.flags;
        let expression = Expression::parse(text, notation)?;
        let record = |step: Step| {
            steps.push([step.token, step.operators.join(" "), step.operands.join(", ")]);
        };
        let value = match (to, trace) {
            (Some(to), true) => return Ok(expression.convert_traced(to, record)),
            (Some(to), false) => return Ok(expression.convert(to)),
            (None, true) => expression.evaluate_traced(record)?,
            (None, false) => expression.evaluate()?,
        };
        Ok(decimals.map_or_else(|| value.to_string(), |decimals| value.rounded(decimals)))
    }
}

fn too_long(line: u64) -> Trouble {
    Trouble::Reading(anyhow!("line {line}: the expression is longer than the limit of 1 MiB"))
}

fn write_trace(
    steps: &[[String; 3]],
    with_operators: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    /// One huge token must not widen every row.
    const WIDEST: usize = 40;
    let heading = (!steps.is_empty()).then(|| ["token", "operators", "operands"].map(String::from));
    let rows = || heading.iter().chain(steps);
    let [token_width, operators_width] =
        [0, 1].map(|column| rows().map(|row| row[column].len()).max().unwrap_or(0).min(WIDEST));
    for [token, operators, operands] in rows() {
        let operators =
            if with_operators { format!("{operators:operators_width$}  ") } else { String::new() };
        writeln!(out, "{}", format!("{token:token_width$}  {operators}{operands}").trim_end())?;
    }
    Ok(())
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
