//! The `stack-puzzles` program: a subcommand for each puzzle.

mod eval;
mod maze;
mod queens;
mod show;
mod stack;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use super::screen::ANIMATION_KEYS;
use super::shell::{self, Generate};

const USAGE: &str = "\
stack-puzzles stack [--capacity N] [OPERATION]...
       stack-puzzles maze [OPTIONS] [FILE]
       stack-puzzles queens [OPTIONS] [N]
       stack-puzzles eval [OPTIONS] [EXPR]
       stack-puzzles --generate WHAT";

const EXAMPLES_AND_STATUS: &str = "\
Examples:
  stack-puzzles stack push 1 push 2 pop      The stack after each operation
  stack-puzzles maze maze.txt --shortest     The shortest route, drawn
  stack-puzzles queens 12 --count            How many solutions there are
  stack-puzzles eval '1 + 2 * 9' --trace     The stacks after each token
  stack-puzzles eval 'a - b' --to postfix    Another notation

Exit status:
  0  Success
  1  An overflow or underflow, or a maze with no route
  2  Bad usage, unreadable input or a failed write";

/// Show a stack at work, and solve its classic problems: a maze, N queens and arithmetic
#[derive(Parser)]
#[command(name = "stack-puzzles", version, override_usage = USAGE, max_term_width = shell::WIDEST_HELP)]
#[command(after_help = format!("{ANIMATION_KEYS}\n\n{EXAMPLES_AND_STATUS}"))]
#[command(arg_required_else_help = true, args_conflicts_with_subcommands = true)]
#[command(disable_help_subcommand = true)]
struct Flags {
    #[command(subcommand)]
    puzzle: Option<Puzzle>,

    /// Print the man page or a completion script
    #[arg(long, value_name = "WHAT")]
    generate: Option<Generate>,
}

#[derive(Subcommand)]
enum Puzzle {
    /// Push, pop and peek on a fixed or a linked stack
    Stack(stack::Flags),
    /// Find a route through a maze
    #[command(after_help = ANIMATION_KEYS)]
    Maze(maze::Flags),
    /// Place N queens so that none attacks another
    #[command(after_help = ANIMATION_KEYS)]
    Queens(queens::Flags),
    /// Evaluate arithmetic exactly, or convert its notation
    Eval(eval::Flags),
}

/// Runs `stack-puzzles` with the arguments of this process.
pub fn main() -> ExitCode {
    shell::main(Flags::command(), |_| None, run)
}

fn run(flags: Flags) -> Result<ExitCode> {
    match (flags.puzzle, flags.generate) {
        (Some(Puzzle::Stack(flags)), _) => return stack::run(&flags),
        (Some(Puzzle::Maze(flags)), _) => return maze::run(&flags),
        (Some(Puzzle::Eval(flags)), _) => return eval::run(&flags),
        (Some(Puzzle::Queens(flags)), _) => queens::run(&flags)?,
        (_, Some(what)) => shell::print(|out| what.write(Flags::command(), out))?,
        (None, None) => anyhow::bail!("expected a command: stack, maze, queens or eval"),
    }
    Ok(ExitCode::SUCCESS)
}
