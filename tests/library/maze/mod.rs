mod faults;
mod laws;
mod layouts;
mod questions;
mod routes;

use hanoi_adj::puzzles::maze::{Cell, Maze, Options, Order, Place};

/// Reads `text` with options as a message writes them.
fn read(text: &str, options: &str) -> Result<Maze, String> {
    let value = |name: &str| {
        let mut words = options.split_whitespace().skip_while(|word| *word != name);
        let quote = if cfg!(windows) { '"' } else { '\'' };
        words.nth(1).map(|word| word.trim_matches(quote))
    };
    let place = |value: &str| match value.split_once(',') {
        Some((row, col)) => {
            Place::Cell(Cell { row: row.parse().unwrap(), col: col.parse().unwrap() })
        }
        None => Place::Mark(value.parse().unwrap()),
    };
    let ends = ["--start", "--goal"].map(|name| value(name).map(place));
    let options = Options { walls: value("--wall").unwrap_or("").into(), ends };
    Maze::parse(text, &options).map_err(|error| error.to_string())
}

/// The picture of the depth-first route with `/` between its rows, or the error.
fn solved(text: &str, options: &str) -> String {
    match read(text, options) {
        Ok(maze) => maze.search(Order::DepthFirst).finish().picture().trim_end().replace('\n', "/"),
        Err(error) => error,
    }
}

fn offers(error: &str) -> Vec<&str> {
    error.lines().skip(1).map(|offer| offer.rsplit_once(", use ").unwrap().1).collect()
}
