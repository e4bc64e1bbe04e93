//! The maps of the Moving AI benchmarks: a four-line header, and then the rows.

use super::line::{Line, has_words, is_blank};
use crate::lines;
use crate::puzzles::maze::cell::MAX_CELLS;
use crate::puzzles::maze::error::{Fault, MazeError};
use crate::puzzles::maze::rectangle::Rectangle;

/// `None` unless `text` has such a header.
pub fn cut(text: &str) -> Option<Result<Rectangle, MazeError>> {
    let lines = lines::numbered(text).filter(|(_, line)| !is_blank(line));
    let titles = lines.clone().take_while(|(_, line)| has_words(line));
    let start = titles.zip(lines.clone().skip(1)).position(|((_, first), (_, second))| {
        value(first, "type").and(value(second, "height").or(value(second, "width"))).is_some()
    })?;
    Some(read(lines.skip(start)))
}

/// What follows the word `key`, if `line` begins with that.
fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    word.eq_ignore_ascii_case(key).then(|| rest.trim())
}

fn read<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> Result<Rectangle, MazeError> {
    let header: Vec<Line> = lines.by_ref().take(4).collect();
    let side = |key| header.iter().find_map(|(_, line)| value(line, key))?.parse::<usize>().ok();
    let map = header.get(3).and_then(|(_, line)| value(line, "map"));
    let (Some(height), Some(width @ 1..), Some("")) = (side("height"), side("width"), map) else {
        return Err(Fault::Header.at(header[0].0));
    };
    if height.saturating_mul(width) > MAX_CELLS {
        return Err(Fault::TooLarge.into());
    }
    let mut rectangle = Rectangle { width, is_map: true, ..Rectangle::default() };
    for (number, row) in lines {
        rectangle.push_row(number, row.trim())?;
    }
    match rectangle.height {
        found if found == height => Ok(rectangle),
        found => Err(Fault::Height { found, expected: height }.into()),
    }
}
