//! `stack-puzzles queens`.

mod attempt;
mod screen;
mod selection;
mod svg;
mod trace;

use std::io::{self, Write};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::puzzles::queens::Queens;
use anyhow::Result;
use selection::Selection;

use super::show::{self, Show};
use crate::cli::screen::grid;
use crate::cli::shell;

/// From this size on, solutions come slowly enough that none should wait in a buffer.
const SLOW: usize = 16;

#[derive(clap::Args)]
pub struct Flags {
    /// The number of queens, and the side of the board: 0 to 32
    #[arg(default_value = "8", allow_negative_numbers = true)]
    #[arg(value_parser = shell::whole_number_up_to(Queens::MAX))]
    n: usize,

    /// Print only the number of solutions
    #[arg(short, long, conflicts_with_all = ["limit", "format", "show"])]
    count: bool,

    /// Keep one solution of each class under rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Stop after M solutions
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = shell::any_whole_number)]
    limit: Option<crate::UBig>,

    /// Draw each board, or list each column's row
    #[arg(short, long, default_value = "board", conflicts_with = "show")]
    format: Format,

    #[command(flatten)]
    show: show::Flags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A drawing of each board, and then the total
    Board,
    /// One line for each solution, with the row of each column's queen
    List,
}

pub fn run(flags: &Flags) -> Result<()> {
    let limit = flags.limit.as_ref().and_then(|limit| usize::try_from(limit).ok());
    let &Flags { n, unique, format, .. } = flags;
    let selection =
        Selection { n, queens: Queens::new(n)?, unique, limit: limit.unwrap_or(usize::MAX) };
    match flags.show.choice()? {
        Show::Answer if flags.count => count(selection),
        Show::Answer => shell::print(|out| list(selection, format, out)),
        Show::Trace => shell::print(|out| trace::write(selection, out)),
        Show::Animation(delay) => show::animate(attempt::Attempt::new(selection), delay),
        Show::Svg => {
            let solutions = svg::solutions_within_limit(selection)?;
            shell::print(|out| svg::write(selection, &solutions, out))
        }
    }
}

fn count(Selection { queens, unique, .. }: Selection) -> Result<()> {
    let (done, total) = (AtomicU64::new(0), AtomicU64::new(0));
    let progress = |finished, parts| {
        done.fetch_max(finished as u64, Relaxed);
        total.store(parts as u64, Relaxed);
    };
    let count = || if unique { queens.count_unique(progress) } else { queens.count(progress) };
    let count = shell::with_progress("parts", || (done.load(Relaxed), total.load(Relaxed)), count);
    shell::print(|out| writeln!(out, "{count}"))
}

fn list(selection: Selection, format: Format, out: &mut impl Write) -> io::Result<()> {
    let (mut shown, colour) = (0, grid::board_painter(&[('Q', "1;33"), ('.', "90")]));
    for solution in selection.solutions() {
        shown += 1;
        match format {
            Format::Board => writeln!(out, "Solution {shown}\n{}", colour(solution.board()))?,
            Format::List => writeln!(out, "{solution}")?,
        }
        if selection.n >= SLOW {
            out.flush()?;
        }
    }
    match format {
        Format::Board => writeln!(out, "{}", selection.total(shown)),
        Format::List => Ok(()),
    }
}
