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
    let is_header = |[first, second]: [&str; 2]| {
        begins_with(first, "type") && ["height", "width"].iter().any(|key| begins_with(second, key))
    };
    let start = titles
        .zip(lines.clone().skip(1))
        .position(|(first, second)| is_header([first.1, second.1]))?;
    Some(read(lines.skip(start)))
}

fn begins_with(line: &str, key: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(key))
}

fn read<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> Result<Rectangle, MazeError> {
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
