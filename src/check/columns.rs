//! A table's header, which gives each column of the rows below its role.

use super::words::{Role, Word};

#[derive(Clone, Debug)]
pub(super) struct Columns {
    /// `None` for white space.
    delimiter: Option<char>,
    roles: Vec<Option<Role>>,
}

impl Columns {
    /// The columns that `line` names, if one is "from" and one is "to".
    pub(super) fn from_header(line: &str) -> Option<Self> {
        let delimiter = line.chars().find(|character| ",;|\t".contains(*character));
        let roles: Vec<_> = cells(line, delimiter).take(100).map(role_of_heading).collect();
        let count = |role| roles.iter().filter(|&&found| found == role).count();
        // Without delimiters, other words would make it a sentence.
        let is_table = delimiter.is_some() || count(None) == 0;
        (is_table && count(Some(Role::From)) == 1 && count(Some(Role::To)) == 1)
            .then_some(Self { delimiter, roles })
    }

    /// Whether a row would mean the same with no header.
    pub(super) fn in_usual_order(&self) -> bool {
        self.roles.iter().flatten().is_sorted_by_key(|&role| role as u8)
    }

    /// `row` with a label before each cell, as in `disk 1 from A to B`, if it has these columns.
    pub(super) fn label(&self, row: &str) -> Option<String> {
        let mut cells = cells(row, self.delimiter);
        let mut labelled = Vec::new();
        for role in &self.roles {
            let cell = cells.next().unwrap_or_default();
            let label = match role {
                None => continue,
                Some(Role::Step) => "step",
                Some(Role::Disk) => "disk",
                Some(Role::From) => "from",
                Some(Role::To) => "to",
            };
            if !cell.contains(char::is_alphanumeric) {
                return None;
            }
            labelled.extend([label, cell]);
        }
        cells.all(|extra| !extra.contains(char::is_alphanumeric)).then(|| labelled.join(" "))
    }

    /// Whether the rows must name their disks.
    pub(super) fn has_disks(&self) -> bool {
        self.roles.contains(&Some(Role::Disk))
    }
}

fn cells(line: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> {
    let cells =
        line.split(move |c: char| delimiter.map_or(c.is_whitespace(), |between| c == between));
    cells.filter(move |cell| delimiter.is_some() || !cell.is_empty())
}

/// The role of a heading such as `Disk No.` or `from_peg`.
fn role_of_heading(cell: &str) -> Option<Role> {
    let words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words = words.map(|word| Word::of(&word.to_lowercase()));
    let telling: Vec<Word> =
        words.filter(|word| !matches!(word, Word::PegNoun | Word::Filler)).take(3).collect();
    match telling[..] {
        [Word::Label(role)] | [Word::Move, Word::Label(role)] => Some(role),
        [Word::Move] => Some(Role::Step),
        _ => None,
    }
}
