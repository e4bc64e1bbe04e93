//! `stack-puzzles maze`.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use hanoi_adj::puzzles::maze::{Cell, Maze, Search};

use crate::shell::{self, Input};

/// Enough for the largest maze with a comma and a space after every cell.
const MOST_BYTES: u64 = 512 << 20;

#[derive(clap::Args)]
pub struct Flags {
    /// A grid of 0 and 1, a drawing with # walls, or a .map file; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Where to start, counted from 0 [default: S or A, or else the first open cell]
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    start: Option<Cell>,

    /// Where to end [default: E or B, or else the last open cell]
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    goal: Option<Cell>,

    /// Other characters that are walls, such as %; with 0, the 1s are open
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,

    /// Search breadth first, for a shortest route
    #[arg(long)]
    shortest: bool,

    /// Print only the grid as digits: 1 wall, 0 unvisited, 2 visited
    #[arg(long, conflicts_with = "json")]
    trail: bool,

    /// Print the steps and the route as a JSON object
    #[arg(long)]
    json: bool,
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let cell = text
        .split_once(',')
        .and_then(|(row, col)| Some(Cell { row: number(row)?, col: number(col)? }));
    cell.ok_or("expected a row and a column counted from 0, such as 1,3")
}

pub fn run(flags: &Flags) -> Result<ExitCode> {
    let input = Input::open(&flags.file)?;
    let maze = read(&input, flags.wall.as_deref().unwrap_or_default()).context(input.name)?;
    let find = if flags.shortest { Maze::breadth_first } else { Maze::depth_first };
    let search = find(&maze, flags.start, flags.goal)?;
    let [start, goal] = search.ends();
    let no_route = format!("No route from {start} to {goal}");
    shell::print(|out| match search.steps() {
        _ if flags.trail => out.write_all(search.trail().as_bytes()),
        _ if flags.json => write_json(&search, out),
        Some(steps) => writeln!(out, "{}Route: {steps} steps", search.picture()),
        None => writeln!(out, "{no_route}"),
    })?;
    if search.steps().is_some() {
        return Ok(ExitCode::SUCCESS);
    }
    if flags.trail || flags.json {
        shell::tell(no_route);
    }
    Ok(shell::NO.into())
}

fn read(input: &Input, walls: &str) -> Result<Maze> {
    let mut bytes = Vec::new();
    let length = input.text().take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    let (mebibytes, cells) = (MOST_BYTES >> 20, Maze::MAX_CELLS);
    ensure!(
        length as u64 <= MOST_BYTES,
        "the text is past the limit of {mebibytes} MiB, or {cells} cells"
    );
    Ok(Maze::parse(&String::from_utf8_lossy(&bytes), walls)?)
}

fn write_json(search: &Search, out: &mut impl Write) -> io::Result<()> {
    let steps = search.steps().map_or("null".into(), |steps| steps.to_string());
    write!(out, r#"{{"steps":{steps},"route":["#)?;
    for (index, cell) in search.route().enumerate() {
        write!(out, "{}[{cell}]", if index == 0 { "" } else { "," })?;
    }
    writeln!(out, "]}}")
}
