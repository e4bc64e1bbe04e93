//! What the pegs are called, and the words for a move between them.

use std::ops::Index;
use std::str::FromStr;

use crate::core::{IllegalMove, Move, Peg, move_words};
use crate::quote::excerpt;

/// Three different words of letters or digits, so that no format needs to escape them. The default
/// is A, B and C.
///
/// ```
/// use hanoi_adj::{Peg, PegNames};
///
/// let names: PegNames = "左,中,右".parse()?;
/// assert_eq!(&names[Peg::B], "中");
/// # Ok::<(), hanoi_adj::PegNamesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames([String; 3]);

/// Why a text does not name the pegs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PegNamesError {
    /// There are not three names.
    #[error("expected three names with commas between them, such as X,Y,Z, but found {0}")]
    NotThree(usize),
    /// A name is empty, or has a character that is no letter or digit.
    #[error("expected a word of letters or digits, but found '{}'", excerpt(.0))]
    NotAWord(String),
    /// Two names are the same, or differ only in letter case.
    #[error("expected three different names, but '{}' is repeated", excerpt(.0))]
    Repeated(String),
}

impl PegNames {
    /// Names that are known to be good.
    pub(crate) fn of(names: [&str; 3]) -> Self {
        Self(names.map(String::from))
    }

    /// Such as `A to B`.
    pub(crate) fn way(&self, from: Peg, to: Peg) -> String {
        format!("{} to {}", &self[from], &self[to])
    }

    /// A move as a listing has it: `move 1 from A to B`.
    pub(crate) fn listed(&self, Move { disk, hop }: Move) -> String {
        format!(move_words!(), disk = disk, from = &self[hop.from()], to = &self[hop.to()])
    }

    /// A move as part of a sentence: `disk 1 from A to B`.
    pub(crate) fn spoken(&self, Move { disk, hop }: Move) -> String {
        format!("disk {disk} from {}", self.way(hop.from(), hop.to()))
    }

    /// Whether `character` is a letter or digit, or one of the marks that many scripts join to them.
    pub(crate) fn allows(character: char) -> bool {
        character.is_alphanumeric()
            || (!character.is_ascii() && unicode_ident::is_xid_continue(character))
    }
}

/// Names are the same in any letter case. It goes a character at a time, so that a part of a text is
/// lowered just as the whole is.
pub(crate) fn lower_case(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}

impl Default for PegNames {
    fn default() -> Self {
        Self::of(["A", "B", "C"])
    }
}

impl FromStr for PegNames {
    type Err = PegNamesError;

    fn from_str(text: &str) -> Result<Self, PegNamesError> {
        let names: Vec<&str> = text.split(',').map(str::trim).collect();
        let names: [&str; 3] =
            names.try_into().map_err(|names: Vec<&str>| PegNamesError::NotThree(names.len()))?;
        for (index, &name) in names.iter().enumerate() {
            if name.is_empty() || !name.chars().all(Self::allows) {
                return Err(PegNamesError::NotAWord(name.into()));
            }
            if names[..index].iter().any(|earlier| lower_case(earlier).eq(lower_case(name))) {
                return Err(PegNamesError::Repeated(name.into()));
            }
        }
        Ok(Self::of(names))
    }
}

impl Index<Peg> for PegNames {
    type Output = str;

    fn index(&self, peg: Peg) -> &str {
        &self.0[peg as usize]
    }
}

impl IllegalMove {
    /// What is wrong, as a sentence that calls the pegs by `names`.
    pub(crate) fn explain(&self, names: &PegNames) -> String {
        self.sentence(&names[self.from], &names[self.to])
    }
}
