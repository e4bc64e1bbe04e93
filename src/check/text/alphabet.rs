//! The names that a list gives its pegs.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::core::Peg;
use crate::listing::{PegNames, lower_case};

/// Names whose order everyone knows, a set on each line. A peg may have several. A `|`
/// separates places, and a `>` roles.
const TABLE: &str = include_str!("pegs.txt");

pub static KNOWN: LazyLock<Vec<Alphabet>> = LazyLock::new(|| {
    let alphabet = |line: &'static str| {
        let pegs: Vec<&str> = line.split(['|', '>']).map(str::trim).collect();
        Some(Alphabet { names_roles: line.contains('>'), ..Alphabet::new(pegs.try_into().ok()?) })
    };
    TABLE.lines().filter_map(alphabet).collect()
});

/// The known names in scripts with no letter case, where nothing else shows how long a word is.
pub static CASELESS_NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let is_caseless = |name: &&str| !name.is_ascii() && !name.contains(char::is_lowercase);
    TABLE.split_whitespace().filter(is_caseless).collect()
});

pub fn is_a_known_name(word: &str) -> bool {
    static NAMES: LazyLock<FxHashSet<String>> =
        LazyLock::new(|| TABLE.split_whitespace().map(|name| lower_case(name).collect()).collect());
    NAMES.contains(&lower_case(word).collect::<String>())
}

/// The one-letter names above, for telling `AB` from a word.
const LETTERS: [&str; 3] = ["abc", "xyz", "lmcr"];

#[derive(Clone, Debug)]
pub struct Alphabet {
    /// Every name, in lower case.
    pub names: Vec<(String, Peg)>,
    /// One name for each peg, as the list spells it.
    pub spelled: [String; 3],
    /// Words such as `source` and `target` tell the order only if the tower goes from A to C.
    pub names_roles: bool,
}

impl Alphabet {
    /// The alphabet of the names that the user gave, or else all the known ones.
    pub fn choices(given: Option<&PegNames>) -> Vec<Self> {
        match given {
            Some(names) => vec![Self::new(Peg::ALL.map(|peg| &names[peg]))],
            None => KNOWN.clone(),
        }
    }

    pub fn new(pegs: [&str; 3]) -> Self {
        let mut names: Vec<(String, Peg)> = Vec::new();
        for (peg, synonyms) in Peg::ALL.into_iter().zip(pegs) {
            names.extend(synonyms.split(' ').map(|name| (lower_case(name).collect(), peg)));
        }
        let spelled = pegs.map(|synonyms| synonyms.split(' ').take(1).collect());
        Self { names, spelled, names_roles: false }
    }

    /// The peg that `word` names, in any letter case.
    pub fn peg(&self, word: &str) -> Option<Peg> {
        let found = if word.is_ascii() {
            self.names.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))
        } else {
            self.names.iter().find(|(name, _)| name.chars().eq(lower_case(word)))
        };
        found.map(|&(_, peg)| peg)
    }

    /// Takes `word` as the list's spelling of its peg.
    pub fn spell_as(&mut self, word: &str) {
        if let Some(peg) = self.peg(word) {
            word.clone_into(&mut self.spelled[peg as usize]);
        }
    }

    pub fn is_numbers(&self) -> bool {
        self.spelled.iter().all(|name| name.bytes().all(|byte| byte.is_ascii_digit()))
    }
}

/// Whether `word` is two pegs with nothing between them, such as `AB`.
pub fn is_two_pegs(word: &str) -> bool {
    let is_made_of = |letters: &str| word.chars().all(|c| letters.contains(c.to_ascii_lowercase()));
    word.len() == 2 && LETTERS.into_iter().any(is_made_of)
}
