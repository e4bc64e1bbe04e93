//! A record is a line, a table's row or an element of a bracketed list.

use std::sync::Arc;

use crate::check::problems::Quote;
use crate::check::tokens::vocabulary::DISK_SIZE;
use crate::check::tokens::{Role, Word, means_number, words_of};

/// How [`Record::fields`] spells a move.
pub const FIELD_TEMPLATES: [&str; 2] = ["disk {disk} from {from} to {to}", "from {from} to {to}"];

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub line: u64,
    pub text: String,
    /// Where keys or headings name both pegs, the values as `disk 1 from A to B` or `from A to B`.
    pub fields: Option<String>,
    /// Whether it has a number whose key or heading says nothing to us.
    pub ignores_numbers: bool,
    /// In brackets, the key that it stands under, which may be empty.
    pub key: Option<Arc<str>>,
    pub kind: RecordKind,
    /// Whether one move in brackets shares its line, as in a log's `INFO: {...}`.
    pub is_beside_a_move: bool,
    /// The fenced or bracketed list that it is in.
    pub list: Option<ListId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListId {
    pub line: u64,
    pub number: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RecordKind {
    #[default]
    Text,
    /// A table's header, which may have no move after it.
    Header,
    /// A table's row that lacks a peg, or any other line below a header with an unusual order.
    Misfit,
    /// A key and its value beside the list, which matter only if they are its total.
    Pair,
}

/// The role that a key or heading such as `Disk No.`, `toPeg` or `#` gives.
pub fn role_of_heading(heading: &str) -> Option<Role> {
    if heading.trim() == "#" {
        return Some(Role::Step);
    }
    let words = words_of(heading).into_iter().map(|token| token.word().unwrap_or(Word::Unknown));
    let telling = words.filter(|word| !matches!(word, Word::PegNoun | Word::Filler));
    match telling.take(3).collect::<Vec<_>>()[..] {
        [Word::Label(role)] | [Word::Move, Word::Label(role)] => Some(role),
        [Word::Move] => Some(Role::Step),
        _ => None,
    }
}

/// Whether a key or heading is `size`, which gives the disk where no other does.
pub fn is_size(heading: &str) -> bool {
    DISK_SIZE.has(heading.trim_matches(|it: char| !it.is_alphanumeric()))
}

/// Whether `roles` has `from` and `to`, once each.
pub fn has_both_pegs(roles: impl Iterator<Item = Role>) -> bool {
    let pegs: Vec<Role> = roles.filter(|role| matches!(role, Role::From | Role::To)).collect();
    matches!(pegs[..], [first, second] if first != second)
}

impl Record {
    pub fn new(line: u64, text: &str, kind: RecordKind) -> Self {
        Self { line, text: text.into(), kind, ..Self::default() }
    }

    pub fn within(self, list: Option<ListId>) -> Self {
        Self { list, ..self }
    }

    /// The record with these `values`, if their roles name both pegs. Its `size` may be a word.
    pub fn with_fields(self, values: &[(Option<Role>, &str)], size: Option<&str>) -> Self {
        if !has_both_pegs(values.iter().filter_map(|value| value.0)) {
            return self;
        }
        let size = size.filter(|size| size.contains(|it: char| it.is_ascii_digit()));
        let mut values = values.to_vec();
        values.extend(size.map(|size| (Some(Role::Disk), size)));
        let labels = [(Role::Disk, "disk"), (Role::From, "from"), (Role::To, "to")];
        let fields = labels.into_iter().filter_map(|(role, label)| {
            let (_, value) = values.iter().find(|value| value.0 == Some(role))?;
            Some(format!("{label} {}", value.trim()))
        });
        let mut ignored = values.iter().filter(|(role, _)| role.is_none());
        let ignores_numbers = ignored.any(|(_, value)| value.trim().parse::<i64>().is_ok());
        Self { fields: Some(fields.collect::<Vec<_>>().join(" ")), ignores_numbers, ..self }
    }

    pub fn quote(&self) -> Quote {
        Quote::new(self.line, &self.text)
    }

    /// The text in which to look for moves.
    pub fn reading(&self) -> &str {
        self.fields.as_ref().unwrap_or(&self.text)
    }

    pub fn has_disk_field(&self) -> bool {
        self.fields.as_ref().is_some_and(|fields| fields.starts_with("disk"))
    }

    /// Whether it has no more values than one move.
    pub fn is_short(&self) -> bool {
        self.fields.is_some() || self.text.matches(',').count() < 4
    }

    /// Whether the whole of it is a comment, or a line of dashes.
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        let is_label = text.strip_prefix('#').is_some_and(|after| means_number(after, false));
        (begins_comment(text) && !is_label) || text.bytes().all(|byte| b"-=*_|, ".contains(&byte))
    }
}

pub fn begins_comment(text: &str) -> bool {
    text.starts_with("# ") || text.starts_with("//")
}
