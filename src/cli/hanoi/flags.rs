//! The command line as it is typed. `--help`, the man page and the completions come from here.

use std::path::PathBuf;
use std::time::Duration;

use crate::{Method, PegNames, Template, UBig};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Parser, ValueHint};

use super::help::after_help;
use super::listing::Format;
use crate::cli::screen;
use crate::cli::shell::{self, Generate};

const PUZZLE: &str = "Puzzle";
const LISTING: &str = "Listing";
const INSTEAD: &str = "Instead of listing";

/// The options that only a listing, a trace or a sheet uses.
const LISTING_ONLY: [&str; 3] = ["format", "number", "no_total"];
/// The actions that have no use for `--skip` and `--limit`.
const WITHOUT_WINDOW: [&str; 5] = ["count", "at", "check", "play", "generate"];

/// Solve the Tower of Hanoi in which a disk moves only to a neighbouring peg
#[derive(Parser)]
#[command(name = "hanoi-adj", version, after_help = after_help(), max_term_width = shell::WIDEST_HELP)]
#[command(override_usage = "hanoi-adj N [OPTIONS]\n       hanoi-adj N --check [FILE]...")]
#[command(arg_required_else_help = true)]
#[command(group = ArgGroup::new("action").conflicts_with_all(LISTING_ONLY))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Flags {
    /// Number of disks: 0 to 1000, or to 1000000 with --count
    #[arg(help_heading = PUZZLE, value_name = "N")]
    #[arg(allow_negative_numbers = true, required_unless_present = "generate")]
    pub disks: Option<String>,

    /// With --check, the move lists
    #[arg(help_heading = PUZZLE, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,

    /// Start: a peg (A, B, C, left, middle, right, or a name from --pegs), or one of A, B and C for
    /// each disk, largest first [default: left]
    #[arg(help_heading = PUZZLE, long, value_name = "P")]
    pub from: Option<String>,

    /// Goal: a peg or a position, as for --from [default: right]
    #[arg(help_heading = PUZZLE, long, value_name = "P")]
    pub to: Option<String>,

    /// How to find the moves; both find the same ones
    #[arg(help_heading = PUZZLE, short, long, default_value = "recursive")]
    #[arg(value_parser = methods())]
    pub method: Method,

    /// How to write the moves [default: text]. With --check, csv, tsv or jsonl prints a gradebook
    #[arg(help_heading = LISTING, short, long, value_name = "F", conflicts_with = "json")]
    #[arg(value_parser = formats())]
    pub format: Option<Format>,

    /// Your own line, from {disk}, {from}, {to} and {step}; {{ and }} are braces
    #[arg(help_heading = LISTING, long, value_name = "T", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["count", "at", "animate", "play"])]
    pub template: Option<Template>,

    /// Names for the pegs: three different words of letters or digits
    #[arg(help_heading = LISTING, long, value_name = "X,Y,Z")]
    pub pegs: Option<PegNames>,

    /// Number the moves from 1
    #[arg(help_heading = LISTING, short, long)]
    pub number: bool,

    /// Leave out the first K moves, at no cost however large K is
    #[arg(help_heading = LISTING, long, value_name = "K", conflicts_with_all = WITHOUT_WINDOW)]
    #[arg(value_parser = shell::any_whole_number, allow_negative_numbers = true)]
    pub skip: Option<UBig>,

    /// Stop after M moves
    #[arg(help_heading = LISTING, long, value_name = "M", conflicts_with_all = WITHOUT_WINDOW)]
    #[arg(value_parser = shell::any_whole_number, allow_negative_numbers = true)]
    pub limit: Option<UBig>,

    /// Leave the total out. With --check, judge the moves alone
    #[arg(help_heading = LISTING, long)]
    pub no_total: bool,

    /// Draw the towers at the start and after each move. With --check, explain the first mistake
    #[arg(help_heading = LISTING, long, conflicts_with_all = ["count", "json", "animate", "play"])]
    pub draw: bool,

    /// Show the method at work: the recursion's calls, or the three stacks. With --check, show how
    /// each line was read, and why
    #[arg(help_heading = INSTEAD, long, conflicts_with_all = ["format", "draw", "svg", "json"])]
    #[arg(conflicts_with_all = ["count", "at", "animate", "play", "generate"])]
    pub trace: bool,

    /// Write an SVG picture of every move; with --at, of one position; with --animate, a moving one
    #[arg(help_heading = INSTEAD, long, conflicts_with_all = ["format", "template", "number", "draw"])]
    #[arg(conflicts_with_all = ["count", "check", "play", "generate"])]
    pub svg: bool,

    /// Print only the number of moves
    #[arg(help_heading = INSTEAD, short, long, group = "action")]
    pub count: bool,

    /// Print the position after K moves; add --draw to see the towers
    #[arg(help_heading = INSTEAD, long, value_name = "K", group = "action")]
    #[arg(value_parser = shell::any_whole_number, allow_negative_numbers = true)]
    pub at: Option<UBig>,

    /// Judge move lists; reads standard input if there is no FILE, or FILE is -
    #[arg(help_heading = INSTEAD, long, conflicts_with_all = ["action", "number"])]
    pub check: bool,

    /// With --check, ignore lines between the moves
    #[arg(help_heading = INSTEAD, long)]
    pub lenient: bool,

    /// With --check, fail a list that does not state its number of moves
    #[arg(help_heading = INSTEAD, long, conflicts_with = "no_total")]
    pub require_total: bool,

    /// With --check, print each verdict as a JSON object
    #[arg(help_heading = INSTEAD, long)]
    pub json: bool,

    /// Watch the solution in the terminal
    #[arg(help_heading = INSTEAD, long, group = "action")]
    pub animate: bool,

    /// With --animate, the milliseconds between moves; + and - change it [default: 500]
    #[arg(help_heading = INSTEAD, long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(value_parser = screen::delay)]
    pub delay: Option<Duration>,

    /// Solve the puzzle yourself in the terminal
    #[arg(help_heading = INSTEAD, long, group = "action")]
    pub play: bool,

    /// Print the man page or a completion script; takes no N
    #[arg(help_heading = INSTEAD, long, value_name = "WHAT", group = "action")]
    #[arg(conflicts_with_all = ["disks", "from", "to", "template", "pegs", "draw"])]
    pub generate: Option<Generate>,
}

impl Flags {
    pub fn delay(&self) -> Duration {
        self.delay.unwrap_or(Duration::from_millis(500))
    }
}

fn methods() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(["recursive", "stack"])
        .map(|name| if name == "stack" { Method::Stack } else { Method::Recursive })
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::names())
        .try_map(|name| Format::named(&name).ok_or("no such format"))
}
