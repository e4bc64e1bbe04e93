//! `stack-puzzles maze`.

mod screen;
mod svg;
mod trace;

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::Utf8Chunk;

use crate::puzzles::maze::{Cell, Maze, Options, Order, Place, Search};
use anyhow::{Context, Result, ensure};

use super::show::{self, Show};
use crate::cli::screen::grid;
use crate::cli::shell::{self, Input};

/// Enough for the largest maze with a comma after every cell, and little enough to be read in 2 GB.
const MOST_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Flags {
    /// A grid of 0 and 1, a drawing with # walls, or a .map file; - is standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,

    /// Where to start: a row and a column counted from 0, or the character in that cell [default: S or A, or else a gap in the border or the top left]
    #[arg(long, value_name = "ROW,COL|MARK", value_parser = place, allow_hyphen_values = true)]
    start: Option<Place>,

    /// Where to end, written as for --start [default: E, B or G, or else a gap in the border or the bottom right]
    #[arg(long, value_name = "ROW,COL|MARK", value_parser = place, allow_hyphen_values = true)]
    goal: Option<Place>,

    /// More characters that are walls, besides # or 1. All other marks are then open ground.
    /// --wall 0 makes 0 the wall and 1 the ground. If it is given again, the walls add up
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Vec<String>,

    /// Search breadth first, for a shortest route
    #[arg(long)]
    shortest: bool,

    /// Print only the grid as digits: 1 wall, 0 unvisited, 2 visited
    #[arg(long, conflicts_with_all = ["json", "show"])]
    trail: bool,

    /// Print the steps and the route as a JSON object
    #[arg(long, conflicts_with = "show")]
    json: bool,

    #[command(flatten)]
    show: show::Flags,
}

fn place(text: &str) -> Result<Place, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let cell = |(row, col)| Some(Place::Cell(Cell { row: number(row)?, col: number(col)? }));
    let place = text.split_once(',').and_then(cell).or(text.parse().ok().map(Place::Mark));
    place.ok_or("expected a row and a column counted from 0, such as 1,3, or one character")
}

pub fn run(flags: &Flags) -> Result<ExitCode> {
    let (show, input) = (flags.show.choice()?, Input::open(&flags.file, "a maze")?);
    let options = Options { walls: flags.wall.concat(), ends: [flags.start, flags.goal] };
    let maze = read(&input, &options).context(input.name.clone())?;
    let order = if flags.shortest { Order::BreadthFirst } else { Order::DepthFirst };
    let mut search = maze.search(order);
    match show {
        Show::Answer => {}
        Show::Svg => svg::ensure_fits(&maze)?,
        Show::Trace => shell::print(|out| trace::write(&maze, &mut search, order, out))?,
        Show::Animation(delay) => {
            show::animate(screen::Walk::new(&maze, search.clone(), order), delay)?;
        }
    }
    // A reader may leave, or a viewer quit, before the end. The answer is the same.
    let search = search.finish();
    let verdict = trace::verdict(&maze, &search);
    let is_data = flags.trail || flags.json || show == Show::Svg;
    shell::print(|out| match show {
        _ if flags.trail => write_trail(&maze, &search, out),
        _ if flags.json => write_json(&search, out),
        Show::Svg => svg::write(&maze, &search, &verdict, out),
        Show::Answer if search.steps().is_some() => {
            let colour = grid::board_painter(&[('*', "1;32"), ('S', "1;36"), ('E', "1;35")]);
            writeln!(out, "{}{verdict}", colour(search.picture()))
        }
        _ => writeln!(out, "{verdict}"),
    })?;
    if search.steps().is_some() {
        return Ok(ExitCode::SUCCESS);
    }
    if is_data {
        shell::tell(verdict);
    }
    Ok(shell::NO.into())
}

fn read(input: &Input, options: &Options) -> Result<Maze> {
    let mut bytes = Vec::new();
    input.whole_text()?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    // Each broken character becomes the three bytes of U+FFFD.
    let decoded = |chunk: Utf8Chunk| chunk.valid().len() + 3 * chunk.invalid().len().min(1);
    let length = bytes.utf8_chunks().map(decoded).sum::<usize>() as u64;
    ensure!(
        length <= MOST_BYTES,
        "as UTF-8, the text is past the limit of {} MiB",
        MOST_BYTES >> 20
    );
    // This frees the bytes. Beside a decoded copy, the largest mazes would need more than 2 GB.
    let text = String::from_utf8(bytes);
    let text = text.unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    Ok(Maze::parse(&text, options)?)
}

/// The maze as digits: 1 for walls, 2 where the search went, and 0 where it did not.
fn write_trail(maze: &Maze, search: &Search, out: &mut impl Write) -> io::Result<()> {
    let (rows, cols) = maze.size();
    let mut line = vec![b'\n'; cols + 1];
    for row in 0..rows {
        for (col, digit) in line[..cols].iter_mut().enumerate() {
            let cell = Cell { row, col };
            let ground_or_wall = if maze.is_wall(cell) { b'1' } else { b'0' };
            *digit = if search.has_entered(cell) { b'2' } else { ground_or_wall };
        }
        out.write_all(&line)?;
    }
    Ok(())
}

fn write_json(search: &Search, out: &mut impl Write) -> io::Result<()> {
    let steps = search.steps().map_or("null".into(), |steps| steps.to_string());
    write!(out, r#"{{"steps":{steps},"route":["#)?;
    for (index, cell) in search.route().enumerate() {
        write!(out, "{}[{cell}]", if index == 0 { "" } else { "," })?;
    }
    writeln!(out, "]}}")
}
