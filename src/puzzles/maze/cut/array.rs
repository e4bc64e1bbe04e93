//! An array pasted from a program: of rows, of strings, or flat with its size declared.

use super::line::{OPENERS, symbol_of};
use super::size::{self, Size};
use super::token::{Token, Tokens};
use super::{drawing, table};
use crate::lines;
use crate::puzzles::maze::error::{Fault, MazeError};
use crate::puzzles::maze::rectangle::Rectangle;
use crate::puzzles::maze::symbols::{Given, is_marker};
use crate::quote::excerpt;

#[derive(Clone, Copy)]
enum Shape {
    /// `[[0, 1], [0, 0]]`
    Rows,
    /// `["S#", ".E"]`
    Strings,
    /// `m[2][2] = {0, 1, 0, 0}`, with the size if it is in numbers.
    Flat(Option<[usize; 2]>),
}

pub struct Array<'a> {
    text: &'a str,
    shape: Shape,
    first_line: usize,
    last_line: usize,
    /// From just inside the opening bracket.
    inside: Tokens<'a>,
    /// From just past the closing bracket, or else past the token that does not belong.
    after: Tokens<'a>,
    is_closed: bool,
    rows: usize,
}

/// The one array of several rows, or else the first array of one row, if there is any.
pub fn find<'a>(text: &'a str, given: Given) -> Result<Option<Array<'a>>, MazeError> {
    if given.walls.contains(OPENERS) || !text.contains(OPENERS) {
        return Ok(None);
    }
    let (mut tokens, mut found) = (Tokens::new(text), None::<Array>);
    let mut before = [Token::Comma; 7];
    while let Some((line, token)) = tokens.next() {
        let shape = matches!(token, Token::Open(_)).then(|| shape(before, token, tokens.clone()));
        before.rotate_left(1);
        before[6] = token;
        let Some(array) = shape.flatten().and_then(|shape| Array::new(text, shape, line, &tokens))
        else {
            continue;
        };
        tokens = array.after.clone();
        match &found {
            Some(first) if first.rows > 1 && array.rows > 1 && first.is_closed => {
                return Err(Fault::SecondArray.at(line));
            }
            Some(first) if first.rows > 1 || array.rows == 1 => {}
            _ => found = Some(array),
        }
    }
    Ok(found)
}

/// The shape of the array that `opener` begins, if it begins one.
fn shape(before: [Token; 7], opener: Token, mut inside: Tokens) -> Option<Shape> {
    use Token::{Close, Open, Quoted, Word};
    let is_cell = |token| match token {
        Word(word) => {
            let begins_as_cell = word.starts_with(|it| is_marker(it) || "#.".contains(it));
            word.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit())
                || (begins_as_cell
                    && word.chars().skip(1).all(|it| it.is_ascii_digit() || is_marker(it)))
        }
        _ => matches!(token, Quoted(_)),
    };
    match (before, inside.next()?.1, inside.next()?.1) {
        (_, Open(_), cell) if is_cell(cell) => Some(Shape::Rows),
        // After a name, a round bracket holds a function's arguments.
        ([.., Word(name)], ..) if opener == Open('(') && name != "=" => None,
        (_, Quoted(row), _) if row.chars().nth(1).is_some() && symbol_of(row).is_none() => {
            Some(Shape::Strings)
        }
        ([Open('['), Word(rows), Close, Open('['), Word(cols), Close, Word("=")], cell, _)
            if is_cell(cell) =>
        {
            Some(Shape::Flat(rows.parse().ok().zip(cols.parse().ok()).map(<[usize; 2]>::from)))
        }
        _ => None,
    }
}

impl<'a> Array<'a> {
    /// Finds the end of the array whose `inside` begins on `line`.
    fn new(text: &'a str, shape: Shape, line: usize, inside: &Tokens<'a>) -> Option<Self> {
        let (mut after, mut last_line) = (inside.clone(), line);
        let (mut rows, mut is_in_row, mut is_closed) = (0, false, false);
        for (line, token) in after.by_ref() {
            last_line = line;
            match (shape, token) {
                (_, Token::Close) if is_in_row => is_in_row = false,
                (_, Token::Close) => is_closed = true,
                (Shape::Rows, Token::Open(_)) if !is_in_row => (rows, is_in_row) = (rows + 1, true),
                (Shape::Strings, Token::Quoted(_)) => rows += 1,
                (Shape::Flat(_), Token::Word(_) | Token::Quoted(_)) => rows = 2,
                (_, Token::Word(_) | Token::Quoted(_)) if is_in_row => {}
                (_, Token::Comma) => {}
                _ => break,
            }
            if is_closed {
                break;
            }
        }
        // A lone string that something else follows is a key, as in `{"maze": ...}`.
        let is_key = matches!(shape, Shape::Strings) && rows == 1 && !is_closed;
        let inside = inside.clone();
        (!is_key).then_some(Self {
            text,
            shape,
            first_line: line,
            last_line,
            inside,
            after,
            is_closed,
            rows,
        })
    }

    pub fn cut(&self, given: Given, notes: &mut Vec<String>) -> Result<Rectangle, MazeError> {
        if !self.is_closed {
            return Err(Fault::NotAnArray.at(self.last_line));
        }
        let (mut inside, end) = (self.inside.clone(), self.after.left());
        let tokens = std::iter::from_fn(move || inside.next().filter(|_| inside.left() >= end));
        let items = tokens.clone().filter_map(|(line, token)| match token {
            Token::Quoted(item) | Token::Word(item) => Some((line, item)),
            _ => None,
        });
        let has_whole_rows = items.clone().nth(self.rows).is_none()
            && items.clone().any(|(_, item)| symbol_of(item).is_none());
        let rectangle = match self.shape {
            Shape::Flat(size) => self.cut_flat(items, size)?,
            _ if !has_whole_rows => cut_rows(tokens)?,
            _ => {
                if let Some((line, _)) = items.clone().find(|(_, row)| row.contains('\\')) {
                    return Err(Fault::Escape.at(line));
                }
                if items.clone().next().is_some_and(|(_, row)| row.contains(['0', '1'])) {
                    table::cut(items, true, given, notes)?
                } else {
                    drawing::cut(items, given, notes)?
                }
            }
        };

        let size = Size::above(lines::numbered(self.text), given)
            .filter(|size| size.line < self.first_line);
        let is_other_text = |&(line, token): &(usize, Token)| {
            let is_declaration = line + 1 == self.first_line && matches!(token, Token::Word(_));
            matches!(token, Token::Word(_))
                && !is_declaration
                && size.is_none_or(|size| line > size.line)
        };
        let above = Tokens::new(self.text).take_while(|&(line, _)| line < self.first_line);
        let below = self.after.clone().filter(|&(line, _)| line > self.last_line);
        if above.chain(below).any(|token| is_other_text(&token)) {
            notes.push(format!(
                "read the array at line {}, and passed over the rest",
                self.first_line
            ));
        }
        size::ensure_agrees(size, rectangle)
    }

    /// In rows of the declared length, or else a row a line.
    fn cut_flat(
        &self,
        items: impl Iterator<Item = (usize, &'a str)>,
        size: Option<[usize; 2]>,
    ) -> Result<Rectangle, MazeError> {
        let (mut rectangle, mut row) = (Rectangle::default(), String::new());
        let mut items = items.peekable();
        while let Some((line, item)) = items.next() {
            row.push(cell(line, item)?);
            if items.peek().is_none_or(|next| size.is_none() && next.0 != line) {
                rectangle.push_row(line, &std::mem::take(&mut row))?;
            }
        }
        match size {
            Some([height, width]) if height.checked_mul(width) == Some(rectangle.width) => {
                Ok(Rectangle { width, height, ..rectangle })
            }
            Some(given) => {
                Err(Fault::Size { given, found: [1, rectangle.width] }.at(self.first_line))
            }
            None if rectangle.height == 1 => Err(Fault::Flat.at(self.first_line)),
            None => Ok(rectangle),
        }
    }
}

fn cut_rows<'a>(tokens: impl Iterator<Item = (usize, Token<'a>)>) -> Result<Rectangle, MazeError> {
    let (mut rectangle, mut row, mut previous) =
        (Rectangle::default(), String::new(), Token::Close);
    for (line, token) in tokens {
        match token {
            Token::Quoted(item) | Token::Word(item) => row.push(cell(line, item)?),
            Token::Comma if previous == Token::Comma && !row.is_empty() => {
                return Err(Fault::EmptyCell.at(line));
            }
            Token::Close if !row.is_empty() => {
                rectangle.push_row(line, &row)?;
                row.clear();
            }
            _ => {}
        }
        previous = token;
    }
    Ok(rectangle)
}

fn cell(line: usize, item: &str) -> Result<char, MazeError> {
    symbol_of(item).ok_or_else(|| match item {
        "" => Fault::EmptyCell.at(line),
        _ if item.contains('\\') => Fault::Escape.at(line),
        _ => Fault::LongCell(excerpt(item)).at(line),
    })
}
