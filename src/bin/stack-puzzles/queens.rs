//! `stack-puzzles queens`.

use std::io::{self, Write};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use hanoi_adj::puzzles::queens::Queens;

use crate::shell;

/// From this size on, solutions come slowly enough that none should wait in a buffer.
const SLOW: usize = 16;

#[derive(clap::Args)]
pub struct Flags {
    /// The number of queens, and the side of the board: 0 to 32
    #[arg(default_value = "8", allow_negative_numbers = true)]
    #[arg(value_parser = shell::whole_number_up_to(Queens::MAX))]
    n: usize,

    /// Print only the number of solutions
    #[arg(short, long, conflicts_with_all = ["limit", "format"])]
    count: bool,

    /// Keep one solution of each class under rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Stop after M solutions
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = shell::any_whole_number)]
    limit: Option<hanoi_adj::UBig>,

    /// Draw each board, or list each column's row
    #[arg(short, long, default_value = "board")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Board,
    List,
}

pub fn run(flags: &Flags) -> Result<()> {
    let queens = Queens::new(flags.n)?;
    if !flags.count {
        return shell::print(|out| list(queens, flags, out));
    }
    let (done, total) = (AtomicU64::new(0), AtomicU64::new(0));
    let progress = |finished, parts| {
        done.fetch_max(finished as u64, Relaxed);
        total.store(parts as u64, Relaxed);
    };
    let count =
        || if flags.unique { queens.count_unique(progress) } else { queens.count(progress) };
    let count = shell::with_progress("parts", || (done.load(Relaxed), total.load(Relaxed)), count);
    shell::print(|out| writeln!(out, "{count}"))
}

fn list(queens: Queens, flags: &Flags, out: &mut impl Write) -> io::Result<()> {
    let limit =
        flags.limit.as_ref().and_then(|limit| usize::try_from(limit).ok()).unwrap_or(usize::MAX);
    let mut shown = 0;
    for solution in
        queens.solutions().filter(|solution| !flags.unique || solution.is_canonical()).take(limit)
    {
        shown += 1;
        match flags.format {
            Format::Board => writeln!(out, "Solution {shown}\n{}", solution.board())?,
            Format::List => writeln!(out, "{solution}")?,
        }
        if flags.n >= SLOW {
            out.flush()?;
        }
    }
    match flags.format {
        // The search stopped here, so the total is not known.
        Format::Board if shown == limit => writeln!(out, "Solutions shown: {shown}"),
        Format::Board => writeln!(out, "Total solutions: {shown}"),
        Format::List => Ok(()),
    }
}
