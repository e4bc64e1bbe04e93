//! One record, and all that a rule may know about it.

use std::cell::OnceCell;

use super::leftover::Leftover;
use crate::check::cut::{Record, RecordKind};
use crate::check::decide::{Style, Wording};
use crate::check::matching::{Match, Reading, search};
use crate::check::problems::Fault;
use crate::check::settings::Settings;
use crate::check::tokens::without_comment;

/// Where in its list a line stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub moves_before: u64,
    pub is_at_goal: bool,
    /// Whether it is above a list that begins right, or below one that has reached its goal.
    pub is_outside: bool,
    /// Whether the list fits no worse without a move here, so that what may be a title is one.
    pub takes_titles: bool,
    /// The number that would stand here, in a list that gives a count at every move.
    pub running_count: Option<u64>,
}

pub struct Line<'a> {
    pub record: &'a Record,
    pub style: &'a Style,
    pub settings: &'a Settings,
    /// The record's text, up to its comment.
    pub text: &'a str,
    pub place: Place,
    /// What the user's template makes of the whole line, and whether it would anywhere in the list.
    pub by_template: Option<Result<(Reading<'a>, bool), Fault>>,
    whole: OnceCell<Leftover<'a>>,
    own_wording: OnceCell<Option<Result<Wording, Fault>>>,
    fit: OnceCell<Fit>,
}

/// How the wordings of the list's style fit a line.
#[derive(Clone, Copy)]
enum Fit {
    NoMatch,
    /// What stands beside the match.
    OneMatch {
        has_words: bool,
        has_numbers: bool,
    },
    SeveralMatches,
}

impl<'a> Line<'a> {
    pub fn new(record: &'a Record, style: &'a Style, settings: &'a Settings, place: Place) -> Self {
        let text = without_comment(record.reading(), &style.alphabet);
        // A template may look like a comment, so it is tried on the record as it stands too.
        let by_template =
            style.given.as_ref().and_then(|it| it.read([&record.text, text], place.moves_before));
        let (whole, own_wording, fit) = Default::default();
        Self { record, style, settings, text, place, by_template, whole, own_wording, fit }
    }

    pub fn is_above_the_moves(&self) -> bool {
        self.place.moves_before == 0
    }

    /// Whether it does not fit the header above it. Below the last move, a sentence is no row.
    pub fn is_a_misfit_row(&self) -> bool {
        let is_sentence = || self.whole().has_words() || self.whole().pegs().len() > 2;
        self.record.kind == RecordKind::Misfit && !(self.place.is_at_goal && is_sentence())
    }

    /// Whether it has one match of the list's style, and other words beside that.
    pub fn is_a_match_among_words(&self) -> bool {
        matches!(self.fit(), Fit::OneMatch { has_words: true, .. })
    }

    /// All of its text, as if no move were in it.
    pub fn whole(&self) -> &Leftover<'a> {
        self.whole.get_or_init(|| self.leftover(self.text))
    }

    pub fn leftover(&self, text: &'a str) -> Leftover<'a> {
        Leftover::new(text, &self.style.alphabet, self.settings)
    }

    /// The text before a match, and the text after it.
    pub fn around(&self, found: &Match<Wording>) -> [Leftover<'a>; 2] {
        [&self.text[..found.span.start], &self.text[found.span.end..]].map(|it| self.leftover(it))
    }

    /// Where it has the wordings of the list's style.
    pub fn matches(&self) -> impl Iterator<Item = Match<'a, Wording>> + use<'a> {
        search(&self.style.wordings, self.text, &self.style.alphabet)
    }

    /// The wording of this line alone, if the style does not explain the line and it has a move's
    /// form. People who type a list change their wording as they go.
    pub fn own_wording(&self) -> Option<&Result<Wording, Fault>> {
        let find = || {
            if self.style.given.is_some()
                || self.fits_the_style()
                || self.whole().only_names_the_pegs()
            {
                return None;
            }
            self.style.wording_of(self.text, self.settings)
        };
        self.own_wording.get_or_init(find).as_ref()
    }

    /// Whether it has several matches, or one that leaves no number unexplained.
    fn fits_the_style(&self) -> bool {
        matches!(self.fit(), Fit::SeveralMatches | Fit::OneMatch { has_numbers: false, .. })
    }

    fn fit(&self) -> Fit {
        *self.fit.get_or_init(|| match &self.matches().take(2).collect::<Vec<_>>()[..] {
            [] => Fit::NoMatch,
            [only] => {
                let beside = self.around(only);
                Fit::OneMatch {
                    has_words: beside.iter().any(Leftover::has_words),
                    has_numbers: beside.iter().any(Leftover::has_stray_numbers),
                }
            }
            _ => Fit::SeveralMatches,
        })
    }

    /// Where a program prints its moves one way, a lenient reader takes other ways for debugging output.
    pub fn ignores_variants(&self) -> bool {
        self.settings.lenient && self.style.main().is_some_and(|main| main.is_tidy && main.varies())
    }
}
