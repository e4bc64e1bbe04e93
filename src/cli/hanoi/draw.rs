//! A position as a picture.

use unicode_width::UnicodeWidthStr;

use crate::{Peg, PegNames, Position};

const GAP: &str = "  ";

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
        let (lines, _) = self.draw_in_best(&[Look::PRINTED], position, None, names);
        lines.iter().flat_map(|line| [line, "\n"]).collect()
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
        self.draw_in_best(&looks, position, lifted, names)
    }

    /// Draws in the first of `looks` that fits.
    fn draw_in_best(
        &self,
        looks: &[Look],
        position: &Position,
        lifted: Option<Peg>,
        names: &PegNames,
    ) -> (Vec<String>, usize) {
        let stacks = Peg::ALL.map(|peg| position.disks_on(peg).collect::<Vec<_>>());
        let disks = position.pegs().len();
        let name_width = Peg::ALL.iter().map(|&peg| names[peg].width()).fold(0, usize::max);
        let width = |look: &Look| look.length(disks).max(name_width);
        let fits = |look: &&Look| {
            3 * width(look) + 2 * GAP.len() <= self.columns
                && self.rows.is_none_or(|rows| disks * look.thickness + 3 <= rows)
        };
        let Some(look) = looks.iter().find(fits) else {
            // Rows of numbers change their length with each move, so they get the whole width.
            let rows = Peg::ALL.map(|peg| self.row(&names[peg], name_width, &stacks[peg as usize]));
            return (rows.into(), self.columns);
        };
        let width = width(look);
        let top = disks * look.thickness;
        let cell = |peg: Peg, height: usize| {
            let stack = &stacks[peg as usize][..];
            let (resting, in_the_air) =
                stack.split_at(stack.len().saturating_sub(usize::from(lifted == Some(peg))));
            match (height + look.thickness).checked_sub(top + 1) {
                Some(row) if !in_the_air.is_empty() => {
                    self.disk_or_pole(in_the_air, row, look, width)
                }
                _ => self.disk_or_pole(resting, height, look, width),
            }
        };
        let at_height = |height: usize| Peg::ALL.map(|peg| cell(peg, height));
        let base = Peg::ALL.map(|_| "-".repeat(width));
        let labels = Peg::ALL.map(|peg| centred(&names[peg], names[peg].width(), width));
        let lines = (0..=top).rev().map(at_height).chain([base, labels]);
        (lines.map(|cells| cells.join(GAP).trim_end().into()).collect(), 3 * width + 2 * GAP.len())
    }

    /// A size that the picture of no position with these disks falls below.
    pub fn least_size(&self, position: &Position, names: &PegNames) -> usize {
        // Lines end at their last mark, so they are shortest when peg C is bare.
        let tower = Position(vec![Peg::A; position.pegs().len()]);
        self.draw(&tower, names).len()
    }

    fn disk_or_pole(&self, stack: &[usize], height: usize, look: &Look, width: usize) -> String {
        let Some(&disk) = stack.get(height / look.thickness) else {
            return centred("|", 1, width);
        };
        let is_labelled = height % look.thickness == look.thickness / 2;
        let label = if is_labelled { disk.to_string() } else { String::new() };
        let length = look.length(disk);
        let text = format!("{label:=^length$}");
        let text = if self.colour && look.is_solid {
            solid(disk, &text, &label)
        } else {
            self.painted(disk, text)
        };
        centred(&text, length, width)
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

/// `text` in ink that matches its background, so that only its `label` can be read.
fn solid(disk: usize, text: &str, label: &str) -> String {
    let (hue, black) = (hue(disk), "\x1b[30m");
    let text = text.replacen(label, &format!("{black}{label}\x1b[3{hue}m"), 1);
    format!("\x1b[3{hue};4{hue}m{text}\x1b[0m")
}

/// `text`, which takes up `length` columns, in the middle of `width`.
fn centred(text: &str, length: usize, width: usize) -> String {
    let left = (width - length) / 2;
    format!("{}{text}{}", " ".repeat(left), " ".repeat(width - length - left))
}
