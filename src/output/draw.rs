//! A position as a picture.

use unicode_width::UnicodeWidthStr;

use crate::core::{Peg, PegNames, Position};

const GAP: &str = "  ";

/// The room for a picture. The default is 80 columns of plain text, of any height.
///
/// ```
/// use hanoi_adj::output::Canvas;
/// use hanoi_adj::{PegNames, Position};
///
/// let picture = Canvas::default().draw(&Position::parse("AC", 2)?, &PegNames::default());
/// assert_eq!(picture, "  |      |      |
///   |      |      |
/// ==2==    |     =1=
/// -----  -----  -----
///   A      B      C
/// ");
/// # Ok::<(), hanoi_adj::PuzzleError>(())
/// ```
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
        let stacks = Peg::ALL.map(|peg| position.disks_on(peg).collect::<Vec<_>>());
        let disks = position.pegs().len();
        let name_width = Peg::ALL.iter().map(|&peg| names[peg].width()).fold(0, usize::max);
        let width = (2 * disks + 1).max(name_width);
        let fits = 3 * width + 2 * GAP.len() <= self.columns
            && self.rows.is_none_or(|rows| disks + 3 <= rows);
        let lines = if fits {
            let level =
                |level| stacks.each_ref().map(|stack| self.disk_or_pole(stack.get(level), width));
            let base = Peg::ALL.map(|_| "-".repeat(width));
            let labels = Peg::ALL.map(|peg| centred(&names[peg], names[peg].width(), width));
            (0..=disks)
                .rev()
                .map(level)
                .chain([base, labels])
                .map(|cells| cells.join(GAP))
                .collect()
        } else {
            Vec::from(Peg::ALL.map(|peg| self.row(&names[peg], name_width, &stacks[peg as usize])))
        };
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    /// A size that the picture of no position with these disks falls below.
    pub(super) fn least_size(&self, position: &Position, names: &PegNames) -> usize {
        // Lines end at their last mark, so they are shortest when peg C is bare.
        let tower = Position(vec![Peg::A; position.pegs().len()]);
        self.draw(&tower, names).len()
    }

    fn disk_or_pole(&self, disk: Option<&usize>, width: usize) -> String {
        match disk {
            Some(&disk) => {
                let length = 2 * disk + 1;
                centred(&self.painted(disk, format!("{disk:=^length$}")), length, width)
            }
            None => centred("|", 1, width),
        }
    }

    fn row(&self, name: &str, name_width: usize, stack: &[usize]) -> String {
        let label = format!("{}{name}:", " ".repeat(name_width - name.width()));
        let room = self.rows.map_or(usize::MAX, |_| self.columns.saturating_sub(label.width()));
        let fitting = |room: usize| {
            let lengths = stack.iter().rev().map(|disk| disk.to_string().len() + 1);
            lengths
                .scan(room, |room, length| room.checked_sub(length).map(|left| *room = left))
                .count()
        };
        let mut words = vec![label];
        let mut shown = fitting(room);
        if shown < stack.len() {
            words.push("...".into());
            shown = fitting(room.saturating_sub(" ...".len()));
        }
        words.extend(
            stack[stack.len() - shown..].iter().map(|&disk| self.painted(disk, disk.to_string())),
        );
        words.join(" ")
    }

    fn painted(&self, disk: usize, text: String) -> String {
        const RAINBOW: [u8; 6] = [31, 33, 32, 36, 34, 35];
        if self.colour {
            format!("\x1b[1;{}m{text}\x1b[0m", RAINBOW[(disk - 1) % RAINBOW.len()])
        } else {
            text
        }
    }
}

/// `text`, which takes up `length` columns, in the middle of `width`.
fn centred(text: &str, length: usize, width: usize) -> String {
    let left = (width - length) / 2;
    format!("{}{text}{}", " ".repeat(left), " ".repeat(width - length - left))
}
