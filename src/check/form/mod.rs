//! How one list writes its moves. It is learned once, from a sample, and then only obeyed.

mod claim;
mod columns;
mod cutting;
mod find;
mod known;
mod learn;
mod opening;
mod pattern;
mod sample;
mod shapes;

pub use claim::Claim;
pub use find::find;
pub use pattern::{MOST_DIGITS, Part, Pattern, Role, outer_marks};
pub use shapes::{both_hops, shape};

use super::text::{Alphabet, Cut, Quote, Record, RecordKind};

pub struct Form {
    pub cut: Cut,
    pub pattern: Pattern,
    pub alphabet: Alphabet,
    pub origin: Origin,
    pub guesses: Guesses,
    /// What is odd about all its moves, if no list should pass with that.
    pub oddity: Option<&'static str>,
    pub opening: Opening,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Template,
    /// It is one of our own formats.
    Own,
    Learned,
    /// No record is a move, and the form only says what was expected.
    NotFound,
}

/// What the text did not say. A list may pass on these guesses, but does not fail on them.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a guess of its own")]
pub struct Guesses {
    /// That the records of this form are moves at all.
    pub moves: bool,
    /// That the first peg is the source.
    pub direction: bool,
    /// That a number with no label is the disk.
    pub disk: bool,
    /// The order of the pegs' names. No list passes on this guess, since a wrong order can make a
    /// wrong list look right.
    pub names: bool,
}

/// Where the records of a form stand in the sample.
#[derive(Default)]
pub struct Opening {
    pub first: Option<Quote>,
    /// How many records with text are above the first.
    pub records_above: usize,
    /// Whether they begin the solution. Then nothing above them is a move.
    pub begins_right: bool,
    /// Whether any two stand together. If none do, other lines are no sign of a second list.
    pub has_runs: bool,
}

impl Form {
    fn new(cut: &Cut, pattern: Pattern, alphabet: Alphabet, origin: Origin) -> Self {
        let (guesses, opening) = (Guesses::default(), Opening::default());
        Self { cut: cut.clone(), pattern, alphabet, origin, guesses, oddity: None, opening }
    }

    /// The moves that the whole of `record` can be.
    pub fn read(&self, record: &Record) -> Vec<Claim> {
        if record.kind == RecordKind::Comment && !self.writes_comments() {
            return Vec::new();
        }
        self.pattern.read(self.text_of(record), &self.alphabet)
    }

    /// What the pattern is matched against.
    pub fn text_of<'a>(&self, record: &'a Record) -> &'a str {
        if self.origin == Origin::Learned { record.words() } else { &record.text }
    }

    pub fn has_disks(&self) -> bool {
        self.pattern.has(&Part::Hole(Role::Disk))
    }

    /// With `--template`, the user has said that no other line is a move.
    pub fn allows_other_wordings(&self) -> bool {
        matches!(self.origin, Origin::Own | Origin::Learned)
    }

    /// As `--template '# {from} {to}'` does.
    fn writes_comments(&self) -> bool {
        let Some(Part::Text(text)) = self.pattern.written.first() else { return false };
        self.origin == Origin::Template && text.trim_start().starts_with(['#', '/'])
    }
}
