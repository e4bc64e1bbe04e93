//! Our own formats, as data. A new row of [`LAYOUTS`] is a new format, to write and to read.

use super::template::Template;
use crate::core::move_words;
use Part::{Always, IfNumbered, IfTotal};

/// A stretch of a header, line or footer.
#[derive(Debug)]
pub enum Part {
    /// Every listing has it.
    Always(&'static str),
    /// Only a listing with step numbers has it.
    IfNumbered(&'static str),
    /// Only a listing with its total has it.
    IfTotal(&'static str),
}

/// One of the formats of `--format`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Layout {
    /// Such as `csv`.
    pub name: &'static str,
    /// What stands above the moves. It may hold `{total}`.
    pub header: &'static [Part],
    /// A [`Template`].
    pub line: &'static [Part],
    /// Ends every line but the last.
    pub separator: &'static str,
    /// What stands below the moves. It may hold `{total}`.
    pub footer: &'static [Part],
    /// The names of the pegs, from left to right.
    pub pegs: [&'static str; 3],
    /// Whether the pegs must keep those names.
    pub fixed_pegs: bool,
    /// Whether a picture among the lines would spoil the document.
    pub is_data: bool,
}

impl Layout {
    pub(crate) fn template(&self, numbered: bool) -> Template {
        join(self.line, numbered, false).parse().expect("a layout's line is a template")
    }
}

pub(crate) const BARE: Layout = Layout {
    name: "",
    header: &[],
    line: &[],
    separator: "\n",
    footer: &[],
    pegs: ["A", "B", "C"],
    fixed_pegs: false,
    is_data: false,
};
const PREFIX: Part = IfNumbered("{step}: ");
pub(crate) const TOTAL_WORDS: &str = "Total moves: {total}";
const TOTAL: &[Part] = &[IfTotal(TOTAL_WORDS), IfTotal("\n")];
const OBJECT: &[Part] = &[
    Always("{{"),
    IfNumbered(r#""step":{step},"#),
    Always(r#""disk":{disk},"from":"{from}","to":"{to}"}}"#),
];

/// All of them, with the default first.
pub const LAYOUTS: &[Layout] = &[
    Layout { name: "text", line: &[PREFIX, Always(move_words!())], footer: TOTAL, ..BARE },
    Layout {
        name: "direction",
        line: &[PREFIX, Always("Move From {from} to {to}")],
        footer: TOTAL,
        pegs: ["Left", "Middle", "Right"],
        ..BARE
    },
    Layout {
        name: "judge",
        line: &[PREFIX, Always("Move {disk} from {from} to {to}")],
        footer: &[IfTotal("It will move {total} steps.\n")],
        pegs: ["left", "mid", "right"],
        ..BARE
    },
    Layout {
        name: "csv",
        header: &[IfNumbered("step,"), Always("disk,from,to\n")],
        line: &[IfNumbered("{step},"), Always("{disk},{from},{to}")],
        is_data: true,
        ..BARE
    },
    Layout {
        name: "tsv",
        header: &[IfNumbered("step\t"), Always("disk\tfrom\tto\n")],
        line: &[IfNumbered("{step}\t"), Always("{disk}\t{from}\t{to}")],
        is_data: true,
        ..BARE
    },
    Layout { name: "jsonl", line: OBJECT, is_data: true, ..BARE },
    Layout {
        name: "json",
        header: &[Always("{"), IfTotal(r#""total":{total},"#), Always("\"moves\":[\n")],
        line: OBJECT,
        separator: ",\n",
        footer: &[Always("]}\n")],
        is_data: true,
        ..BARE
    },
    Layout {
        name: "triples",
        header: &[Always("[\n")],
        line: &[Always("[{disk},{from},{to}]")],
        separator: ",\n",
        footer: &[Always("]\n")],
        pegs: ["0", "1", "2"],
        fixed_pegs: true,
        is_data: true,
    },
];

/// The text of `parts`, for a listing with or without step numbers and its total.
pub(crate) fn join(parts: &[Part], numbered: bool, with_total: bool) -> String {
    let texts = parts.iter().filter_map(|part| match *part {
        Always(text) => Some(text),
        IfNumbered(text) => numbered.then_some(text),
        IfTotal(text) => with_total.then_some(text),
    });
    texts.collect()
}
