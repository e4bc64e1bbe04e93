//! Text to a maze: telling the three kinds apart, and reading drawings and Moving AI maps.

use super::{Cell, ENDS, Fault, Maze, MazeError, digits};

/// A line's number and text.
pub(super) type Line<'a> = (usize, &'a str);

/// What a character stands for.
#[derive(Clone, Copy)]
pub(super) enum Tile {
    Wall,
    Ground,
    /// An index into [`ENDS`].
    Marker(usize),
}

impl Maze {
    /// Reads a grid of 0 and 1, a drawing, or a Moving AI map. The characters of `walls` are walls
    /// too; if `0` is one of them, 1 is ground.
    ///
    /// # Errors
    /// When `text` is none of those, is ragged, repeats a marker, or is past [`Self::MAX_CELLS`].
    pub fn parse(text: &str, walls: &str) -> Result<Self, MazeError> {
        let text = text.trim_start_matches('\u{feff}');
        let is_heading = |line: &str| is_blank(line) || is_title(line, walls);
        let body = lines(text).skip_while(|&(_, line)| is_heading(line));
        let is_map = |line: &str| {
            line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("type"))
        };
        let map = lines(text)
            .take_while(|&(_, line)| is_heading(line))
            .position(|(_, line)| is_map(line));
        let maze = match (map, body.clone().next()) {
            (Some(titles), _) => moving_ai(lines(text).skip(titles), walls)?,
            (_, Some((_, first)))
                if !first.contains(['0', '1']) && !first.contains(digits::OPENERS) =>
            {
                drawing(body, walls)?
            }
            _ => digits::read(text, walls)?,
        };
        if maze.walls.is_empty() { Err(Fault::Empty.into()) } else { Ok(maze) }
    }

    /// Adds a row, whose characters `tile` knows. The first row sets the width, unless it is set.
    pub(super) fn push_row(
        &mut self,
        line: usize,
        characters: impl Iterator<Item = char>,
        tile: impl Fn(char) -> Option<Tile>,
    ) -> Result<(), MazeError> {
        let before = self.walls.len();
        let row = before.checked_div(self.width).unwrap_or(0);
        for (col, character) in characters.enumerate() {
            let cell = Cell { row, col };
            let tile = tile(character).ok_or_else(|| Fault::Unknown(character, cell).at(line))?;
            if let Tile::Marker(end) = tile {
                if let Some(first) = self.markers[end].replace(cell) {
                    return Err(Fault::Repeated { end: ENDS[end], first, second: cell }.at(line));
                }
            }
            if self.walls.len() == Self::MAX_CELLS {
                return Err(Fault::TooLarge.into());
            }
            self.walls.push(matches!(tile, Tile::Wall));
        }
        match (self.width, self.walls.len() - before) {
            (0, found) => self.width = found,
            (expected, found) if found != expected => {
                return Err(Fault::Ragged { row, found, expected }.at(line));
            }
            _ => {}
        }
        Ok(())
    }
}

/// The lines of `text`, which may end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// Whether `line` is empty, or an empty row of a spreadsheet.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;\"`".contains(c))
}

/// Whether `line` has words, and is not a row with a slip in it.
pub(super) fn is_title(line: &str, walls: &str) -> bool {
    let mut letters = line.chars().filter(|&c| c.is_alphabetic() && marker(c).is_none());
    let has_words = letters.next().is_some_and(|first| letters.any(|other| other != first))
        && line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(1).is_some())
        && line.matches(char::is_alphabetic).nth(line.matches('#').count()).is_some();
    let has_named_wall = || line.contains(|c: char| !c.is_ascii_digit() && walls.contains(c));
    // Excel may write its separator on a line of its own.
    line.starts_with("sep=") || (has_words && !has_named_wall() && !has_cells(line))
}

/// Whether `line` has several 0s and 1s that stand alone, or is one word and half made of them.
pub(super) fn has_cells(line: &str) -> bool {
    let mut words = line.trim().split([',', ';', ' ', '\t']).map(|word| word.trim_matches('"'));
    match words.clone().nth(1) {
        Some(_) => words.filter(|word| matches!(*word, "0" | "1")).count() > 1,
        None => words.any(|word| word.matches(['0', '1']).count() * 2 >= word.len()),
    }
}

pub(super) fn marker(character: char) -> Option<Tile> {
    match character {
        'S' | 's' | 'A' | 'a' => Some(Tile::Marker(0)),
        'E' | 'e' | 'B' | 'b' => Some(Tile::Marker(1)),
        _ => None,
    }
}

fn drawing<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    walls: &str,
) -> Result<Maze, MazeError> {
    let tile = |character| match character {
        _ if character == '#' || walls.chars().any(|wall| wall == character) => Some(Tile::Wall),
        ' ' | '.' | '*' => Some(Tile::Ground),
        // Once the walls are named, other marks are things lying about.
        _ => marker(character)
            .or((!walls.is_empty() && !character.is_control()).then_some(Tile::Ground)),
    };
    // A row of spaces within a drawing is ground; an empty line is a gap.
    let last =
        lines.clone().filter(|(_, line)| !is_blank(line)).last().map_or(0, |(number, _)| number);
    let rows = lines.take_while(move |&(number, _)| number <= last);
    let marked = rows.clone().map(|(_, row)| row).filter(|row| !is_blank(row));
    // Spaces are ground too, but not a margin that is equally wide in every row.
    let margin = |trim: fn(&str) -> &str| {
        let mut widths = marked.clone().map(|row| row.chars().count() - trim(row).chars().count());
        widths.next().filter(|&first| widths.all(|width| width == first))
    };
    let indent = margin(str::trim_start).unwrap_or(0);
    let length = |row: &str| row.chars().count();
    let is_rectangle = marked.clone().map(length).min() == marked.clone().map(length).max();
    let keeps_spaces = is_rectangle && margin(str::trim_end).is_none();
    let width = marked
        .map(|row| length(if keeps_spaces { row } else { row.trim_end() }))
        .max()
        .unwrap_or(0);

    let mut maze = Maze::default();
    for (number, row) in rows {
        if row.is_empty() {
            return Err(Fault::Gap.at(number + 1));
        }
        // Editors drop the spaces at the end of a row, so short rows get them back.
        let characters = row.chars().chain(std::iter::repeat(' ')).take(width).skip(indent);
        maze.push_row(number, characters, tile)?;
    }
    Ok(maze)
}

fn moving_ai<'a>(lines: impl Iterator<Item = Line<'a>>, walls: &str) -> Result<Maze, MazeError> {
    let mut lines = lines.filter(|(_, line)| !is_blank(line));
    let header: Vec<Line> = lines.by_ref().take(4).collect();
    let field = |name: &str| {
        let mut fields =
            header.iter().filter_map(|(_, line)| line.trim().split_once(char::is_whitespace));
        fields.find(|(key, _)| key.eq_ignore_ascii_case(name))?.1.trim().parse::<usize>().ok()
    };
    let ends_in_map =
        header.get(3).is_some_and(|(_, line)| line.trim().eq_ignore_ascii_case("map"));
    let (Some(height), Some(width @ 1..), true) = (field("height"), field("width"), ends_in_map)
    else {
        return Err(Fault::Header.at(header[0].0));
    };
    if height.saturating_mul(width) > Maze::MAX_CELLS {
        return Err(Fault::TooLarge.into());
    }
    let tile = |character: char| match character.to_ascii_uppercase() {
        _ if walls.contains(character) => Some(Tile::Wall),
        '@' | 'O' | 'T' | 'W' => Some(Tile::Wall),
        '.' | 'G' | 'S' => Some(Tile::Ground),
        _ => None,
    };
    let mut maze = Maze { width, ..Maze::default() };
    for (number, row) in lines {
        maze.push_row(number, row.trim().chars(), tile)?;
    }
    match maze.walls.len() / width {
        found if found == height => Ok(maze),
        found => Err(Fault::Height { found, expected: height }.into()),
    }
}
