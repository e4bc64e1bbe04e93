//! `stack-puzzles maze`.

mod picture;
mod steps;

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use hanoi_adj::puzzles::maze::{Cell, Maze, Order, Place, Search};

use crate::grid;
use crate::shared::shell::{self, Input};
use crate::show::{self, Show};

/// Enough for the largest maze with a comma and a space after every cell.
const MOST_BYTES: u64 = 512 << 20;

#[derive(clap::Args)]
pub struct Flags {
    /// A grid of 0 and 1, a drawing with # walls, or a .map file; - is standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,

    /// Where to start: a row and a column counted from 0, or the character in that cell [default: S or A, or else the first open cell]
    #[arg(long, value_name = "ROW,COL|MARK", value_parser = place, allow_hyphen_values = true)]
    start: Option<Place>,

    /// Where to end, written as for --start [default: E, B or G, or else the last open cell]
    #[arg(long, value_name = "ROW,COL|MARK", value_parser = place, allow_hyphen_values = true)]
    goal: Option<Place>,

    /// More characters that are walls, besides # or 1. All other marks are then open ground.
    /// --wall 0 makes 0 the wall and 1 the ground
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,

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
    let bytes = read(&input).with_context(|| input.name.clone())?;
    let (text, walls) =
        (String::from_utf8_lossy(&bytes), flags.wall.as_deref().unwrap_or_default());
    let (maze, notes) =
        Maze::parse_between(&text, walls, flags.start, flags.goal).context(input.name)?;
    for note in notes {
        shell::tell(format_args!("note: {note}"));
    }
    let order = if flags.shortest { Order::BreadthFirst } else { Order::DepthFirst };
    let mut search =
        maze.search(order, None, None).inspect_err(|_| offer_other_reading(&text, &maze, flags))?;
    match show {
        Show::Answer => {}
        Show::Svg => picture::ensure_fits(&maze)?,
        Show::Trace => shell::print(|out| steps::write_trace(&maze, &mut search, order, out))?,
        Show::Animation(delay) => {
            show::animate(steps::Walk::new(&maze, search.clone(), order), delay)?;
        }
    }
    // A reader may leave, or a viewer quit, before the end. The answer is the same.
    let search = search.finish();
    let verdict = verdict(&search);
    let is_data = flags.trail || flags.json || show == Show::Svg;
    shell::print(|out| match show {
        _ if flags.trail => out.write_all(search.trail().as_bytes()),
        _ if flags.json => write_json(&search, out),
        Show::Svg => picture::write(&maze, &search, &verdict, out),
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
    offer_other_reading(&text, &maze, flags);
    Ok(shell::NO.into())
}

fn verdict(search: &Search) -> String {
    let [start, goal] = search.ends();
    let Some(steps) = search.steps() else { return format!("No route from {start} to {goal}") };
    format!("Route: {steps} steps")
}

fn read(input: &Input) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = input.text()?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    let (mebibytes, cells) = (MOST_BYTES >> 20, Maze::MAX_CELLS);
    ensure!(
        length as u64 <= MOST_BYTES,
        "the text is past the limit of {mebibytes} MiB, or {cells} cells"
    );
    Ok(bytes)
}

/// Says so if `maze`, which has no route, would have one with its 1s for the way.
fn offer_other_reading(text: &str, maze: &Maze, flags: &Flags) {
    let other = (flags.wall.is_none() && text.contains('0'))
        .then(|| Maze::parse_between(text, "0", flags.start, flags.goal));
    let Some(Ok((other, _))) = other else { return };
    let (rows, cols) = maze.size();
    let mut cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell { row, col }));
    // The 0 may have been in a title.
    let has_zeros = cells.any(|cell| other.is_wall(cell) && !maze.is_wall(cell));
    if has_zeros && other.depth_first(None, None).is_ok_and(|search| search.steps() > Some(0)) {
        shell::tell(
            "note: took 1 as wall, but there is a route if 0 is the wall; for that, use --wall 0",
        );
    }
}

fn write_json(search: &Search, out: &mut impl Write) -> io::Result<()> {
    let steps = search.steps().map_or("null".into(), |steps| steps.to_string());
    write!(out, r#"{{"steps":{steps},"route":["#)?;
    for (index, cell) in search.route().enumerate() {
        write!(out, "{}[{cell}]", if index == 0 { "" } else { "," })?;
    }
    writeln!(out, "]}}")
}
