//! A position as a picture.

use std::fmt::Write;
use std::iter::repeat_n;

use unicode_width::UnicodeWidthStr;

use crate::{Peg, PegNames, Position};

/// The columns between two towers.
const GAP: usize = 2;

/// The room for a picture. The default is 80 columns of plain text, of any height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    /// Its width.
    pub columns: usize,
    /// Its height, on a screen. There, rows of numbers that would wrap lose their lowest disks.
    pub rows: Option<usize>,
    /// Whether to colour the disks with terminal codes.
    pub colour: bool,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { columns: 80, rows: None, colour: false }
    }
}

impl Canvas {
    /// The three towers or, when they do not fit, each peg as a row of disk numbers from the bottom
    /// up. Every line ends in a newline.
    pub fn draw(&self, position: &Position, names: &PegNames) -> String {
        self.draw_in_best(&[Look::PRINTED], position, None, names).0
    }

    /// The lines for a screen, and their width: as large as fits, with solid disks if there is colour.
    /// The top disk of the `lifted` peg is drawn at the top of its pole.
    pub fn draw_large(
        &self,
        position: &Position,
        lifted: Option<Peg>,
        names: &PegNames,
    ) -> (Vec<String>, usize) {
        let sizes = [(6, 3), (5, 3), (4, 2), (3, 2), (3, 1), (2, 1), (1, 1)];
        let looks = sizes.map(|(overhang, thickness)| Look { overhang, thickness, is_solid: true });
        let (text, width) = self.draw_in_best(&looks, position, lifted, names);
        (text.lines().map(String::from).collect(), width)
    }

    /// Draws in the first of `looks` that fits.
    fn draw_in_best(
        &self,
        looks: &[Look],
        position: &Position,
        lifted: Option<Peg>,
        names: &PegNames,
    ) -> (String, usize) {
        let stacks = Peg::ALL.map(|peg| position.disks_on(peg).collect::<Vec<_>>());
        let disks = position.pegs().len();
        let name_width = Peg::ALL.iter().map(|&peg| names[peg].width()).fold(0, usize::max);
        let width = |look: &Look| look.length(disks).max(name_width);
        let fits = |look: &&Look| {
            3 * width(look) + 2 * GAP <= self.columns
                && self.rows.is_none_or(|rows| disks * look.thickness + 3 <= rows)
        };
        let Some(look) = looks.iter().find(fits) else {
            // Rows of numbers change their length with each move, so they get the whole width.
            let rows = Peg::ALL.map(|peg| self.row(&names[peg], name_width, &stacks[peg as usize]));
            return (rows.join("\n") + "\n", self.columns);
        };
        let (width, top) = (width(look), disks * look.thickness);
        let whole_width = 3 * width + 2 * GAP;
        let mut text = String::with_capacity((top + 3) * (whole_width + 1));
        for height in (0..=top).rev() {
            add_line(&mut text, width, |peg, line| {
                let stack = &stacks[peg as usize][..];
                let (resting, in_the_air) = if lifted == Some(peg) {
                    stack.split_at(stack.len().saturating_sub(1))
                } else {
                    (stack, &[][..])
                };
                match (height + look.thickness).checked_sub(top + 1) {
                    Some(row) if !in_the_air.is_empty() => {
                        self.disk_or_pole(in_the_air, row, look, line);
                    }
                    _ => self.disk_or_pole(resting, height, look, line),
                }
            });
        }
        add_line(&mut text, width, |_, line| line.centre(width).extend(repeat_n('-', width)));
        add_line(&mut text, width, |peg, line| {
            line.centre(names[peg].width()).push_str(&names[peg]);
        });
        (text, whole_width)
    }

    /// The smallest size that a picture of these disks can have.
    pub fn least_size(&self, position: &Position, names: &PegNames) -> usize {
        // Lines end at their last mark, so they are shortest when peg C is bare.
        let tower = Position(vec![Peg::A; position.pegs().len()]);
        self.draw(&tower, names).len()
    }

    fn disk_or_pole(&self, stack: &[usize], height: usize, look: &Look, line: &mut Line) {
        let Some(&disk) = stack.get(height / look.thickness) else {
            return line.centre(1).push('|');
        };
        let is_labelled = height % look.thickness == look.thickness / 2;
        let (length, digits) =
            (look.length(disk), if is_labelled { disk.ilog10() as usize + 1 } else { 0 });
        let (text, left) = (line.centre(length), (length - digits) / 2);
        let start = text.len();
        text.extend(repeat_n('=', left));
        if is_labelled {
            let _ = write!(text, "{disk}");
        }
        text.extend(repeat_n('=', length - digits - left));
        if self.colour {
            let plain = text.split_off(start);
            *text += &if look.is_solid { solid(disk, &plain) } else { self.painted(disk, plain) };
        }
    }

    fn row(&self, name: &str, name_width: usize, stack: &[usize]) -> String {
        let label = format!("{}{name}:", " ".repeat(name_width - name.width()));
        let room = self.rows.map_or(usize::MAX, |_| self.columns.saturating_sub(label.width()));
        let mut words = vec![label];
        let mut shown = disks_that_fit(stack, room);
        if shown < stack.len() {
            words.push("...".into());
            shown = disks_that_fit(stack, room.saturating_sub(" ...".len()));
        }
        let top = &stack[stack.len() - shown..];
        words.extend(top.iter().map(|&disk| self.painted(disk, disk.to_string())));
        words.join(" ")
    }

    fn painted(&self, disk: usize, text: String) -> String {
        if self.colour { format!("\x1b[1;3{}m{text}\x1b[0m", hue(disk)) } else { text }
    }
}

/// The size and finish of the disks.
struct Look {
    /// The columns by which a disk is wider than the next smaller, on each side.
    overhang: usize,
    thickness: usize,
    is_solid: bool,
}

impl Look {
    const PRINTED: Self = Self { overhang: 1, thickness: 1, is_solid: false };

    fn length(&self, disk: usize) -> usize {
        2 * self.overhang * disk + 1
    }
}

/// How many numbers from the top of `stack` fit into `room` columns, each with a space before it.
fn disks_that_fit(stack: &[usize], room: usize) -> usize {
    let mut used = 0;
    for (count, disk) in stack.iter().rev().enumerate() {
        used += disk.to_string().len() + 1;
        if used > room {
            return count;
        }
    }
    stack.len()
}

/// One of the terminal's eight colours, in the order of the rainbow.
fn hue(disk: usize) -> u8 {
    [1, 3, 2, 6, 4, 5][(disk - 1) % 6]
}

/// `text` in ink that matches its background, so that only its label can be read.
fn solid(disk: usize, text: &str) -> String {
    let (hue, black, label) = (hue(disk), "\x1b[30m", text.trim_matches('='));
    let text = text.replacen(label, &format!("{black}{label}\x1b[3{hue}m"), 1);
    format!("\x1b[3{hue};4{hue}m{text}\x1b[0m")
}

/// A line of three cells, each of one `width`.
struct Line<'a> {
    text: &'a mut String,
    width: usize,
    /// Spaces wait for the next mark, so that none ends the line.
    spaces: usize,
}

impl Line<'_> {
    /// Gives the text, ready for marks that take up `length` columns in the middle of the next cell.
    fn centre(&mut self, length: usize) -> &mut String {
        let left = (self.width - length) / 2;
        self.text.extend(repeat_n(' ', self.spaces + left));
        self.spaces = self.width - length - left + GAP;
        self.text
    }
}

fn add_line(text: &mut String, width: usize, mut add_cell: impl FnMut(Peg, &mut Line)) {
    let mut line = Line { text, width, spaces: 0 };
    for peg in Peg::ALL {
        add_cell(peg, &mut line);
    }
    text.push('\n');
}
