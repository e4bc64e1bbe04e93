//! Fitting what a scene shows into a window of any size.

use crate::cli::shell::{Room, wrap};

/// Lines that fill as much of a room as they can, and their width.
pub type Picture = (Vec<String>, usize);

pub struct View<'a> {
    pub heading: String,
    pub picture: Box<dyn Fn(Room) -> Picture + 'a>,
    /// Sentences for under the picture.
    pub notes: Vec<String>,
    /// The rows to keep for them, so that nothing jumps about.
    pub note_rows: usize,
    /// A sentence below the notes, if there is room for it too.
    pub reminder: Option<&'static str>,
    /// What each key does.
    pub keys: Vec<String>,
}

impl View<'_> {
    /// Text starts where a column of this width would, so it stays put as its length changes.
    const TEXT_WIDTH: usize = 66;
    /// The rest of a long line is indented by this much, so that it is not taken for a new one.
    const HANGING: usize = 4;
    const LEAST_PICTURE_ROWS: usize = 3;

    /// The lines of the window. In a small one the picture shrinks, and then the blank lines, the
    /// reminder and the notes go.
    pub fn lines(&self, Room { columns, rows, colour }: Room) -> Vec<String> {
        // Clearing to the end of a line that is full would erase its last character.
        let columns = columns.saturating_sub(1);
        let margin = |width: usize| " ".repeat(columns.saturating_sub(width) / 2);
        let text_margin = margin(Self::TEXT_WIDTH);
        let wrap = |text: &str| wrap(&format!("{text_margin}{text}"), columns, Self::HANGING);
        // A line is never broken inside the words for one key.
        let keys = wrap(
            &self.keys.iter().map(|key| key.replace(' ', "\u{a0}")).collect::<Vec<_>>().join("   "),
        );
        let keys: Vec<String> = keys.iter().map(|line| line.replace('\u{a0}', " ")).collect();
        let heading = wrap(&self.heading);
        let Some(spare) = rows.checked_sub(heading.len() + Self::LEAST_PICTURE_ROWS + keys.len())
        else {
            return wrap("Window too small; q quits").into_iter().take(rows).collect();
        };
        let mut notes: Vec<_> = self.notes.iter().flat_map(|note| wrap(note)).collect();
        notes.resize(notes.len().max(self.note_rows), String::new());
        let reminder = self.reminder.map(wrap).unwrap_or_default();
        if notes.len() + reminder.len() <= spare {
            notes.extend(reminder);
        } else if notes.len() > spare {
            notes = wrap("(enlarge to see more)").into_iter().take(spare).collect();
        }
        let picture_rows = spare - notes.len() + Self::LEAST_PICTURE_ROWS;
        // A tall window can spare the three blank lines; a short one has them only by luck.
        let reserved = if picture_rows > 16 { 3 } else { 0 };
        let (picture, width) =
            (self.picture)(Room { columns, rows: picture_rows - reserved, colour });
        let picture: Vec<_> = picture.iter().map(|line| margin(width) + line).collect();

        let gap = if picture_rows >= picture.len() + 3 { vec![String::new()] } else { Vec::new() };
        let parts = [heading, picture, notes, keys].into_iter().filter(|part| !part.is_empty());
        let lines = parts.collect::<Vec<_>>().join(&gap[..]);
        [vec![String::new(); rows.saturating_sub(lines.len()) / 2], lines].concat()
    }
}
