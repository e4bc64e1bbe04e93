//! The formats, as data. A new row of [`LAYOUTS`] is a new format, fast path included.

use dashu_int::UBig;

use super::Canvas;
use super::spelling::Spelling;
use crate::text::{PegNames, Template};
use Part::{Always, IfNumbered, IfTotal};

/// A stretch of a header, line or footer.
#[derive(Debug)]
enum Part {
    Always(&'static str),
    IfNumbered(&'static str),
    IfTotal(&'static str),
}

#[derive(Debug)]
struct Layout {
    name: &'static str,
    /// Header and footer may hold `{total}`.
    header: &'static [Part],
    /// A [`Template`].
    line: &'static [Part],
    /// Ends every line but the last.
    separator: &'static str,
    footer: &'static [Part],
    pegs: [&'static str; 3],
    /// Whether the pegs must keep those names.
    fixed_pegs: bool,
    /// Whether a picture among the lines would spoil the document.
    is_data: bool,
}

const BARE: Layout = Layout {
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
const TOTAL: &[Part] = &[IfTotal("Total moves: {total}\n")];
const OBJECT: &[Part] = &[
    Always("{{"),
    IfNumbered(r#""step":{step},"#),
    Always(r#""disk":{disk},"from":"{from}","to":"{to}"}}"#),
];

const LAYOUTS: &[Layout] = &[
    Layout {
        name: "text",
        line: &[PREFIX, Always("move {disk} from {from} to {to}")],
        footer: TOTAL,
        ..BARE
    },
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

/// How a listing is spelled. The default is `text`.
#[derive(Clone, Debug)]
pub struct Format {
    layout: &'static Layout,
    /// Takes the place of the layout's line.
    template: Option<Template>,
    names: PegNames,
    numbered: bool,
    with_total: bool,
    pub(super) canvas: Option<Canvas>,
}

/// Something that a format has no place for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format has no place for {extra}")]
pub struct FormatError {
    format: &'static str,
    extra: &'static str,
}

impl Format {
    /// The names that [`Self::named`] knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        LAYOUTS.iter().map(|layout| layout.name)
    }

    /// The built-in format called `name`.
    pub fn named(name: &str) -> Option<Self> {
        LAYOUTS.iter().find(|layout| layout.name == name).map(Self::of)
    }

    /// One line of `template` a move, and nothing else.
    pub fn from_template(template: Template) -> Self {
        Self { template: Some(template), ..Self::of(&BARE) }
    }

    /// Numbers the moves from 1.
    ///
    /// # Errors
    /// For `triples`.
    pub fn numbered(self) -> Result<Self, FormatError> {
        let has_place = self.layout.line.iter().any(|part| matches!(part, IfNumbered(_)));
        self.require(has_place || self.template.is_some(), "step numbers")?;
        Ok(Self { numbered: true, ..self })
    }

    /// Calls the pegs by `names`.
    ///
    /// # Errors
    /// For `triples`.
    pub fn with_pegs(self, names: PegNames) -> Result<Self, FormatError> {
        self.require(!self.layout.fixed_pegs, "peg names")?;
        Ok(Self { names, ..self })
    }

    /// Draws the towers at the start and under each move.
    ///
    /// # Errors
    /// For the formats that are data: `csv`, `jsonl`, `json` and `triples`.
    pub fn drawn(self, canvas: Canvas) -> Result<Self, FormatError> {
        self.require(!self.layout.is_data, "pictures")?;
        Ok(Self { canvas: Some(canvas), ..self })
    }

    /// Leaves the total out.
    pub fn without_total(self) -> Self {
        Self { with_total: false, ..self }
    }

    fn of(layout: &'static Layout) -> Self {
        let names = PegNames::of(layout.pegs);
        Self { layout, template: None, names, numbered: false, with_total: true, canvas: None }
    }

    fn require(&self, has_place: bool, extra: &'static str) -> Result<(), FormatError> {
        if has_place { Ok(()) } else { Err(FormatError { format: self.layout.name, extra }) }
    }

    /// The header and the footer of a solution with `total` moves.
    pub(super) fn frame(&self, total: &UBig) -> [String; 2] {
        [self.layout.header, self.layout.footer]
            .map(|parts| self.join(parts).replace("{total}", &total.to_string()))
    }

    pub(super) fn spelling(&self) -> Spelling {
        let template = match &self.template {
            Some(template) if self.numbered => template.numbered(),
            Some(template) => template.clone(),
            None => self.join(self.layout.line).parse().expect("a layout's line is a template"),
        };
        Spelling { template, names: self.names.clone(), ending: self.layout.separator }
    }

    fn join(&self, parts: &[Part]) -> String {
        let texts = parts.iter().filter_map(|part| match *part {
            Always(text) => Some(text),
            IfNumbered(text) => self.numbered.then_some(text),
            IfTotal(text) => self.with_total.then_some(text),
        });
        texts.collect()
    }
}

impl Default for Format {
    fn default() -> Self {
        Self::of(&LAYOUTS[0])
    }
}
