//! The parts of the help that do not come from the flags.

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command};

use crate::cli::screen::ANIMATION_KEYS;

/// For someone who has typed the name alone.
const INTRODUCTION: &str = "\
hanoi-adj solves the Tower of Hanoi with one more rule: the pegs stand in a row,
A B C, and a disk moves only to the peg beside it.

Usage: hanoi-adj <N> [OPTIONS]

  hanoi-adj 3                           List the moves of 3 disks
  hanoi-adj 3 --trace                   See the recursion behind them
  hanoi-adj 3 --method stack --animate  Watch three stacks find them

-h shows the main options, and --help all of them.";

/// For `-h`: one screen.
const SHORT_HELP: &str = "\
Solve the Tower of Hanoi in which a disk moves only to a neighbouring peg

Usage: hanoi-adj N [OPTIONS]

  N                      Number of disks: 0 to 1000
      --from P, --to P   Start and goal: a peg, or a position such as ABCA
  -m, --method M         recursive (the default) or stack
  -f, --format F         text, direction, judge, csv, tsv, jsonl, json, triples
  -n, --number           Number the moves
      --skip K           Leave out the first K moves
      --limit M          Stop after M moves
      --no-total         Leave the total out
      --draw             Draw the towers after each move

Instead of listing the moves:
  -c, --count            Print only their number
      --trace            Show the recursion's calls, or the three stacks
      --animate, --play  Watch or play in the terminal
      --svg              Write a picture
      --check [FILE]...  Judge move lists; --draw shows the first mistake

--help has all the options, the rules and examples.
";

const RULES_AND_TABLES: &str = "\
Rules:
  The pegs stand in a row, A B C. A disk moves only to the peg beside it,
  and never rests on a smaller one. Disk 1 is the smallest.

Formats:
  text       move 1 from A to B, and then the total
  direction  Move From Left to Middle, and then the total
  judge      Move 1 from left to mid, and then the total as a sentence
  csv        1,A,B below the heading disk,from,to
  tsv        The same, with tabs for the commas
  jsonl      {\"disk\":1,\"from\":\"A\",\"to\":\"B\"} on each line
  json       One object, with the total and an array of such moves
  triples    One array of [disk,from,to], with the pegs 0, 1 and 2

Verdicts:
  optimal     Legal, reaches the goal, and no list is shorter (exit 0)
  longer      Legal and reaches the goal, but takes a detour (exit 1)
  unfinished  Legal, but does not end at the goal (exit 1)
  illegal     A move breaks a rule (exit 1)
  miscounted  The total is wrong, or is required and missing (exit 1)
  unsure      The text has two readings, so a person must look (exit 2)
  unreadable  No moves, a broken move, or no text at all (exit 2)";

const GAME_KEYS: &str = "\
Keys in a game:
  1 2 3, a b c  Pick the peg to lift from, and then the peg to land on
  u             Put a lifted disk down, or else undo a move
  h             Give a hint
  q             Quit";

const EXAMPLES_AND_STATUS: &str = "\
Examples:
  hanoi-adj 5 --method stack           All 242 moves, by three stacks
  hanoi-adj 64 --count                 Only how many there are
  hanoi-adj 40 --skip 1000 --limit 5   Five moves from further on
  hanoi-adj 4 --from ABCA --to middle  Any position to any other
  hanoi-adj 3 -f csv --number          A table
  hanoi-adj 3 --draw                   With pictures
  hanoi-adj 3 --check out.txt          Judge a move list
  hanoi-adj 3 --check --draw out.txt   See its first mistake
  hanoi-adj 3 --check -f csv out/*     Grade a class

Exit status:
  0  Success
  1  A move list that is not optimal
  2  Bad usage, unreadable input, an unsure verdict or a failed write";

/// What follows the options in `--help` and the man page.
pub fn after_help() -> String {
    [RULES_AND_TABLES, ANIMATION_KEYS, GAME_KEYS, EXAMPLES_AND_STATUS].join("\n\n")
}

/// The text that takes the place of the whole help, when clap has stopped for this `reason`.
pub fn in_brief(command: Command, reason: ErrorKind) -> Option<&'static str> {
    match reason {
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => Some(INTRODUCTION),
        ErrorKind::DisplayHelp if has_the_short_flag(command) => Some(SHORT_HELP),
        _ => None,
    }
}

/// clap does not say which flag asked for help, so it parses again with `-h` as a plain flag.
fn has_the_short_flag(command: Command) -> bool {
    let short = Arg::new("h").short('h').action(ArgAction::Count);
    let command = command.args_override_self(true).disable_help_flag(true).arg(short);
    command.ignore_errors(true).try_get_matches().is_ok_and(|matches| matches.get_count("h") > 0)
}
