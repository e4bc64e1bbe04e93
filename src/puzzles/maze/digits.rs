//! Grids of 0 and 1: a row a line, or an array pasted from a program.

use super::read::{Tile, has_cells, is_blank, is_title, lines, marker};
use super::{Fault, Maze, MazeError};

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub(super) fn read(text: &str, walls: &str) -> Result<Maze, MazeError> {
    let code = without_comments(text, walls);
    let mut grid = Grid { maze: Maze::default(), walls };
    match array_start(&code) {
        Some(start) => grid.array(code[..start].matches('\n').count() + 1, &code[start + 1..])?,
        None => grid.plain(&code)?,
    }
    Ok(grid.maze)
}

/// `text` with `#`, `//` and `/* */` comments left out, and every line ending in LF. A line that was
/// only a comment keeps a `#`, so that it is no gap.
fn without_comments(text: &str, walls: &str) -> String {
    let (mut code, mut in_block) = (String::with_capacity(text.len()), false);
    for (_, mut line) in lines(text) {
        let (start, whole) = (code.len(), line);
        while !line.is_empty() {
            if in_block {
                (in_block, line) =
                    line.split_once("*/").map_or((true, ""), |(_, after)| (false, after));
                continue;
            }
            let is_comment = |&(at, mark): &(usize, &str)| {
                let after = &line[at + 1..];
                // A spreadsheet's error, such as #N/A, is a lost cell.
                let is_cell = || {
                    after.len() + 1 == whole.len()
                        && after.starts_with(char::is_uppercase)
                        && has_cells(line)
                };
                if mark == "#" {
                    !walls.contains('#') && !is_cell()
                } else {
                    after.starts_with(['/', '*'])
                }
            };
            let comment = line.match_indices(['#', '/']).find(is_comment);
            let (before, comment) = line.split_at(comment.map_or(line.len(), |(at, _)| at));
            code.push_str(before);
            (in_block, line) =
                comment.strip_prefix("/*").map_or((false, ""), |inside| (true, inside));
        }
        if is_blank(&code[start..]) && !is_blank(whole) {
            code.push('#');
        }
        code.push('\n');
    }
    code
}

/// The outer bracket of an array of rows: the first with a bracket or quote next, and then a digit.
fn array_start(code: &str) -> Option<usize> {
    let skip_space = |text| str::trim_start_matches(text, |c: char| c.is_whitespace() || c == '#');
    code.match_indices(OPENERS).map(|(at, _)| at).find(|&at| {
        let inside = skip_space(&code[at + 1..]);
        let row =
            inside.strip_prefix(OPENERS).map(|row| skip_space(row).trim_start_matches(['"', '\'']));
        // One character in quotes is a cell, and its bracket a row's.
        let string = inside
            .strip_prefix(['"', '\''])
            .filter(|rest| !rest.chars().nth(1).is_some_and(is_separator));
        row.or(string).is_some_and(|cells| {
            cells.starts_with(|c: char| c.is_ascii_digit() || marker(c).is_some())
        })
    })
}

#[inline]
fn is_separator(character: char) -> bool {
    !character.is_ascii_digit() && (matches!(character, ' ' | ',') || is_rarer_separator(character))
}

fn is_rarer_separator(character: char) -> bool {
    character.is_whitespace() || ";|\"'`[]{}()".contains(character)
}

struct Grid<'a> {
    maze: Maze,
    walls: &'a str,
}

impl Grid<'_> {
    /// Reads the rows in `code`, which follows the array's outer bracket. Each is in brackets or, if
    /// the first is not, in quotes.
    fn array(&mut self, mut line: usize, mut code: &str) -> Result<(), MazeError> {
        loop {
            let rest = code.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == '#');
            line += code[..code.len() - rest.len()].matches('\n').count();
            let row = match rest.chars().next() {
                Some(bracket) if CLOSERS.contains(&bracket) => return Ok(()),
                Some(bracket) if OPENERS.contains(&bracket) => rest[1..].split_once(CLOSERS),
                Some(quote @ ('"' | '\'')) => rest[1..].split_once(quote),
                _ => None,
            };
            let (row, after) = row.ok_or_else(|| Fault::NotAnArray.at(line))?;
            self.row(line, &row.replace("#\n", "\n"))?;
            (line, code) = (line + row.matches('\n').count(), after);
        }
    }

    fn plain(&mut self, code: &str) -> Result<(), MazeError> {
        let mut ended = false;
        for (number, line) in lines(code) {
            // A flat array may begin on the line of its declaration.
            let line = line
                .split_once('=')
                .map(|(_, value)| value)
                .filter(|value| value.contains(OPENERS))
                .unwrap_or(line);
            let begun = !self.maze.walls.is_empty();
            if line.chars().all(is_separator) {
                ended = begun;
            } else if line.trim_matches(is_separator) == "#"
                || (!begun && is_title(line, self.walls))
            {
            } else if ended {
                return Err(Fault::Gap.at(number));
            } else {
                // As in MATLAB's `0 1; 1 0`, a semicolon ends a row if something else parts the cells.
                let matlab =
                    line.contains(';') && line.split(';').any(|part| words(part).nth(1).is_some());
                for row in
                    line.split(|c| (c == '/' && !self.walls.contains('/')) || (c == ';' && matlab))
                {
                    self.row(number, row)?;
                }
            }
        }
        Ok(())
    }

    fn row(&mut self, line: usize, text: &str) -> Result<(), MazeError> {
        let text = text.trim_matches(is_separator);
        if text.is_empty() {
            return Ok(());
        }
        let walls = self.walls;
        let ground = if walls.contains('0') { '1' } else { '0' };
        let tile = |character| match character {
            _ if walls.chars().any(|wall| wall == character) => Some(Tile::Wall),
            '0' | '1' => Some(if character == ground { Tile::Ground } else { Tile::Wall }),
            _ => marker(character),
        };
        let mut spacing = Spacing::default();
        let pushed = self.maze.push_row(line, text.chars().filter(|&c| spacing.is_cell(c)), tile);
        match spacing {
            Spacing { packed: true, separated: true, .. } => Err(Fault::Unseparated.at(line)),
            Spacing { empty_cell: true, .. } => Err(Fault::EmptyCell.at(line)),
            _ => pushed,
        }
    }
}

/// How a row's cells are set apart.
#[derive(Default)]
struct Spacing {
    packed: bool,
    separated: bool,
    empty_cell: bool,
    /// The commas and semicolons since the last cell, once there has been any separator.
    delimiters: Option<usize>,
    cells: usize,
}

impl Spacing {
    #[inline]
    fn is_cell(&mut self, character: char) -> bool {
        if is_separator(character) {
            *self.delimiters.get_or_insert(0) += usize::from(matches!(character, ',' | ';'));
            return false;
        }
        // Anything else is reported as what it is.
        if matches!(character, '0' | '1') || marker(character).is_some() {
            self.packed |= self.delimiters.is_none() && self.cells > 0;
            self.separated |= self.delimiters.is_some();
        }
        self.empty_cell |= self.delimiters.take() > Some(1);
        self.cells += 1;
        true
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}
