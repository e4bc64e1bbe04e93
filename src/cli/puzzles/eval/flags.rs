//! The command line of `eval`, as it is typed.

use crate::puzzles::expression::{Calculator, Expression, Notation, Number};
use crate::quote::excerpt;
use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::shell;

#[derive(clap::Args)]
pub struct Flags {
    /// The expression; without it, one a line from standard input
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    pub expression: Option<String>,

    // A mistyped flag is taken for the expression, and the expression then lands here.
    #[arg(hide = true)]
    surplus: Vec<String>,

    /// How the expression is written
    #[arg(long, default_value = "infix", value_parser = notations())]
    pub notation: Notation,

    /// Convert to this notation instead of evaluating; operands may be names
    #[arg(long, value_name = "NOTATION", value_parser = notations())]
    #[arg(conflicts_with_all = ["decimals", "integer", "definitions"])]
    pub to: Option<Notation>,

    /// Show the stacks after each token, or with =steps, each push and pop with its reason
    #[arg(long, value_name = "ROWS", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "tokens")]
    pub trace: Option<Trace>,

    /// Make every / drop the fraction of its result: 7/2 and 7.0/2 are 3, and -7/2 is -3
    #[arg(long)]
    integer: bool,

    /// Give a name a value; may be repeated
    #[arg(long = "let", value_name = "NAME=VALUE")]
    definitions: Vec<String>,

    /// Round the result to D decimal places
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    #[arg(value_parser = shell::whole_number_up_to(Number::MAX_DIGITS))]
    pub decimals: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Trace {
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

/// An expression may begin with minus signs, so the argument parser cannot tell it from a flag.
pub fn refuse_stray_arguments(flags: &Flags) -> Result<()> {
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
        "unexpected option '{}'; --help lists the options",
        excerpt(text)
    );
    let Some(surplus) = flags.surplus.first().map(|it| excerpt(it)) else { return Ok(()) };
    bail!("unexpected argument '{surplus}'; expected one expression, in quotes if it has spaces")
}

pub fn calculator(flags: &Flags) -> Result<Calculator> {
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
