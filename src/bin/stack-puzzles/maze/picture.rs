//! `maze --svg`: the walls, the cells that were tried, and the route.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use hanoi_adj::puzzles::maze::{Cell, Maze, Search};

use crate::svg::{self, CAPTION_SIZE, real};

const MOST_CELLS: usize = 1024 * 1024;

pub fn ensure_fits(maze: &Maze) -> Result<()> {
    let (rows, cols) = maze.size();
    ensure!(
        rows * cols <= MOST_CELLS,
        "a picture's limit is {MOST_CELLS} cells, but this maze has {rows} rows of {cols}; \
         without --svg it is drawn as text"
    );
    Ok(())
}

pub fn write(maze: &Maze, search: &Search, verdict: &str, out: &mut impl Write) -> io::Result<()> {
    let (rows, cols) = maze.size();
    let side = (760.0 / real(rows.max(cols))).floor().clamp(1.0, 32.0);
    let (board_width, height) = (side * real(cols), side * real(rows));
    let width = board_width.max(svg::text_width(verdict));
    svg::document(out, "A maze", (width, height + 1.6 * CAPTION_SIZE), |out| {
        // From here on, a cell is one unit.
        writeln!(
            out,
            r#"<g transform="translate({:.0} 0) scale({side})">"#,
            (width - board_width) / 2.0
        )?;
        writeln!(
            out,
            r##"<rect width="{cols}" height="{rows}" fill="#fff" stroke="#c9ced6" stroke-width="0.04"/>"##
        )?;
        fill(out, maze, "#fde3b8", |cell| search.has_entered(cell))?;
        fill(out, maze, "#3e4c59", |cell| maze.is_wall(cell))?;
        write!(
            out,
            r##"<polyline fill="none" stroke="#1a9850" stroke-width="{:.2}" stroke-linejoin="round" points=""##,
            (2.5 / side).max(0.28)
        )?;
        search.route().try_for_each(|Cell { row, col }| write!(out, "{col}.5,{row}.5 "))?;
        writeln!(out, r#""/>"#)?;
        let radius = (5.0 / side).max(0.4);
        for (Cell { row, col }, (letter, colour)) in
            search.ends().into_iter().zip([('S', "#1565c0"), ('E', "#b0267a")])
        {
            writeln!(
                out,
                r##"<g transform="translate({col}.5 {row}.5) scale({:.3})"><circle r="10" fill="{colour}"/><text y="4.6" fill="#fff">{letter}</text></g>"##,
                radius / 10.0
            )?;
        }
        writeln!(out, "</g>")?;
        svg::caption(out, width / 2.0, height + 1.5 * CAPTION_SIZE, verdict)
    })
}

/// Colours the `wanted` cells, with one rectangle for each run of them in a row.
fn fill(
    out: &mut impl Write,
    maze: &Maze,
    colour: &str,
    wanted: impl Fn(Cell) -> bool,
) -> io::Result<()> {
    let (rows, cols) = maze.size();
    write!(out, r#"<path fill="{colour}" d="M0 0"#)?;
    for row in 0..rows {
        let mut col = 0;
        while col < cols {
            let run = (col..cols).take_while(|&col| wanted(Cell { row, col })).count();
            if run > 0 {
                write!(out, "M{col} {row}h{run}v1h-{run}z")?;
            }
            col += run + 1;
        }
    }
    writeln!(out, r#""/>"#)
}
