//! The `hanoi-adj` program.

use std::io::{self, BufWriter, Write};

use clap::Parser;
use hanoi_adj::{Method, Puzzle};

/// Solve the Tower of Hanoi in which a disk moves only to a neighbouring peg
#[derive(Parser)]
struct Flags {
    /// Number of disks
    disks: usize,
    /// How to find the moves
    #[arg(short, long, value_parser = ["recursive", "stack"], default_value = "recursive")]
    method: String,
}

fn main() -> anyhow::Result<()> {
    let flags = Flags::parse();
    let method = if flags.method == "stack" { Method::Stack } else { Method::Recursive };
    let puzzle = Puzzle::standard(flags.disks)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for made in puzzle.moves(method) {
        writeln!(out, "{made}")?;
    }
    writeln!(out, "Total moves: {}", puzzle.total())?;
    Ok(out.flush()?)
}
