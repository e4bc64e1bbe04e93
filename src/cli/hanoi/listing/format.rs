//! One of our layouts or a template, and the options that go with it.

use dashu_int::UBig;

use crate::cli::hanoi::draw::Canvas;
use crate::listing::layout::{self, BARE, LAYOUTS, Layout, Part};
use crate::listing::spelling::Spelling;
use crate::listing::{PegNames, Template};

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

    /// Its name. That of a template is empty.
    pub fn name(&self) -> &'static str {
        self.layout.name
    }

    /// One line of `template` a move, and nothing else.
    pub fn from_template(template: Template) -> Self {
        Self { template: Some(template), ..Self::of(&BARE) }
    }

    /// Numbers the moves from 1.
    pub fn numbered(self) -> Result<Self, FormatError> {
        let has_place = self.layout.line.iter().any(|part| matches!(part, Part::IfNumbered(_)));
        self.require(has_place || self.template.is_some(), "step numbers")?;
        Ok(Self { numbered: true, ..self })
    }

    /// Calls the pegs by `names`.
    pub fn with_pegs(self, names: PegNames) -> Result<Self, FormatError> {
        self.require(!self.layout.fixed_pegs, "peg names")?;
        Ok(Self { names, ..self })
    }

    /// Draws the towers at the start and under each move.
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
        [self.layout.header, self.layout.footer].map(|parts| {
            layout::join(parts, self.numbered, self.with_total)
                .replace("{total}", &total.to_string())
        })
    }

    pub(super) fn spelling(&self) -> Spelling {
        let template = match &self.template {
            Some(template) if self.numbered => template.numbered(),
            Some(template) => template.clone(),
            None => self.layout.template(self.numbered),
        };
        Spelling { template, names: self.names.clone(), ending: self.layout.separator }
    }
}

impl Default for Format {
    fn default() -> Self {
        Self::of(&LAYOUTS[0])
    }
}
