//! Choosing the peg names, and the wordings that are moves.

use std::cmp::Reverse;

use super::columns::counts_up;
use super::find::{self, Line};
use super::given::{self, Given};
use super::pegs::{self, Origin};
use super::roles::{Clues, Wording};
use crate::check::alphabet::Alphabet;
use crate::check::doubt::Doubt;
use crate::check::error::Fault;
use crate::check::pattern::Claim;
use crate::check::phrase::{Tone, are_towers};
use crate::check::settings::Settings;
use crate::check::token::{Token, phrase, tokens, without_comment};
use crate::core::Peg;
use crate::quote::excerpt;

/// Numbers are everywhere, so a move between named pegs is this many times the evidence.
const WEIGHT_OF_NAMES: usize = 3;

/// How a list is written.
#[derive(Clone, Debug)]
pub struct Style {
    pub alphabet: Alphabet,
    /// The first is most surely a move's.
    pub wordings: Vec<Wording>,
    pub given: Option<Given>,
    pub doubt: Option<Doubt>,
    /// Why its moves cannot be judged, if they could be two different lists.
    pub ambiguity: Option<Fault>,
    origin: Origin,
    lone_number_is_step: bool,
    /// Whether the moves vary, and how many there are, weighted.
    evidence: (bool, usize),
}

impl Style {
    pub fn of(sample: &[&str], settings: &Settings) -> Self {
        if let Some(template) = &settings.template {
            let alphabet = Alphabet::given(&settings.names());
            let wordings = given::wordings(template, &alphabet);
            let given = Some(Given::new(&wordings, sample, &alphabet));
            return Self { given, ..Self::new(alphabet, wordings) };
        }
        let mut style = match given::own_format(sample, settings) {
            Some(wording) => Self::new(pegs::usual(settings.names.as_ref()), vec![wording]),
            None => Self::guessed(sample, settings),
        };
        style.put_names_in_use_first(sample);
        style
    }

    pub fn main(&self) -> Option<&Wording> {
        self.wordings.first()
    }

    /// The wording of a line that is like none of the sample's, if it has a move's form.
    pub fn wording_of(&self, line: &str, settings: &Settings) -> Option<Result<Wording, Fault>> {
        let Self { alphabet, lone_number_is_step, .. } = self;
        let clues = Clues { settings, alphabet, lone_number_is_step: *lone_number_is_step };
        find::wordings(&[phrase(line, alphabet)], &clues).into_iter().next()
    }

    /// Whether `wording` could be a move's in this list. Bare numbers with a field lost could not.
    pub fn admits(&self, wording: &Wording) -> bool {
        let is_bare =
            self.alphabet.has_numbers() && !wording.is_directed && !wording.calls_them_pegs;

        let is_whole = |main: &Wording| {
            main.is_directed || main.pattern.placeholders() == wording.pattern.placeholders()
        };
        !is_bare || self.main().is_none_or(|main| wording.has_a_line_each() && is_whole(main))
    }

    pub fn unlike_the_others(&self) -> Fault {
        match self.given {
            Some(_) => Fault::NotTheTemplate,
            None => Fault::NotLikeTheOthers(excerpt(&self.alphabet.names().join("/"))),
        }
    }

    fn new(alphabet: Alphabet, wordings: Vec<Wording>) -> Self {
        Self {
            alphabet,
            wordings,
            given: None,
            doubt: None,
            ambiguity: None,
            origin: Origin::Known,
            lone_number_is_step: false,
            evidence: (false, 0),
        }
    }

    fn guessed(sample: &[&str], settings: &Settings) -> Self {
        let mut styles = Vec::new();
        for (alphabet, origin) in pegs::candidates(sample, settings.names.as_ref()) {
            styles.push(Self::with(alphabet, origin, sample, settings));
            // No other names could fit much better.
            if styles[0].evidence > (true, WEIGHT_OF_NAMES * sample.len() * 9 / 10) {
                break;
            }
        }
        styles.sort_by_key(|style| Reverse(style.evidence));
        let mut style = match &styles[..] {
            [zero, one, ..]
                if zero.origin == Origin::NumbersFrom(0) && zero.evidence == one.evidence =>
            {
                Self::by_custom(zero, one)
            }
            _ => styles.swap_remove(0),
        };
        let first =
            style.wordings.iter().filter_map(|it| it.moves.first()).min_by_key(|first| first.0);
        if let (Some(&(_, first)), Some(right)) = (first, settings.first_move) {
            if style.origin == Origin::Found {
                style = style.placed(first, right, sample, settings);
            } else if !style.wordings[0].speaks_for_itself()
                && !style.wordings[0].is_directed
                && [first.to, first.from] == [right.from, right.to]
            {
                // In a language that we do not know, the target may come first.
                style.ambiguity.get_or_insert(Fault::NoDirection);
            }
        }
        style
    }

    /// For a list that shows neither a 0 nor a 3: `peg 1` is the first peg, and in `[1, 1, 2]` the first is 0.
    fn by_custom(zero: &Self, one: &Self) -> Self {
        let Some(main) = zero.main() else { return zero.clone() };
        let template = main.pattern.template();
        let is_triple =
            main.pattern.has_disk() && main.link.is_empty() && template.ends_with([']', ')']);
        match (main.calls_them_pegs, is_triple) {
            (true, _) => one.clone(),
            (_, true) => zero.clone(),
            _ => Self { ambiguity: Some(Fault::BareNumbers), ..zero.clone() },
        }
    }

    /// The same style, with the pegs placed so that the `first` move is the `right` one.
    fn placed(mut self, first: Claim, right: Claim, sample: &[&str], settings: &Settings) -> Self {
        let third = Peg::ALL.into_iter().find(|peg| ![right.from, right.to].contains(peg));
        for (_, peg) in &mut self.alphabet.0 {
            let places = [(first.from, right.from), (first.to, right.to)];
            *peg = places
                .iter()
                .find(|(was, _)| was == peg)
                .map(|&(_, is)| is)
                .or(third)
                .unwrap_or(*peg);
        }
        let doubt = Some(Doubt::Placed(excerpt(&self.alphabet.names().join(","))));
        Self { doubt, ..Self::with(self.alphabet, self.origin, sample, settings) }
    }

    fn with(alphabet: Alphabet, origin: Origin, sample: &[&str], settings: &Settings) -> Self {
        let lines: Vec<Line> =
            sample.iter().map(|line| phrase(without_comment(line, &alphabet), &alphabet)).collect();
        let lone_number_is_step =
            counts_up(&lines.iter().filter_map(|line| lone_number(line)).collect::<Vec<_>>());
        let clues = Clues { settings, alphabet: &alphabet, lone_number_is_step };
        let mut found: Vec<Wording> =
            find::wordings(&lines, &clues).into_iter().flatten().collect();
        // A disk's number in a picture of the towers is no peg.
        let is_picture = |&(line, _): &(usize, Claim)| are_towers(&lines[line], settings.disks);
        found.retain(|wording| {
            wording.is_directed || !wording.moves.iter().all(is_picture) || !alphabet.has_numbers()
        });
        found.retain(is_credible);
        found.sort_by_key(|wording| Reverse(rank(wording)));

        let claims: Vec<Claim> =
            found.iter().flat_map(|wording| &wording.moves).map(|it| it.1).collect();
        let weight = if matches!(origin, Origin::NumbersFrom(_)) { 1 } else { WEIGHT_OF_NAMES };
        let evidence = (
            claims.iter().any(|claim| *claim != claims[0] && !claim.jumps()),
            weight * claims.len(),
        );
        let mut style =
            Self { origin, lone_number_is_step, evidence, ..Self::new(alphabet, Vec::new()) };
        for mut wording in found {
            let is_new = style.wordings.iter().all(|old| old.pattern != wording.pattern);
            let Some(main) = style.main() else {
                style.wordings.push(wording);
                continue;
            };
            wording.is_echo = is_echo(&wording, main);
            if is_new && style.admits(&wording) && (wording.is_echo || is_second_wording(&wording))
            {
                style.wordings.push(wording);
            }
        }
        style
    }

    /// The usual alphabet has several names for each peg, and `--trace` shows the first.
    fn put_names_in_use_first(&mut self, sample: &[&str]) {
        let middle = sample.iter().skip(sample.len() / 4).take(16);
        let words: Vec<_> = middle
            .flat_map(|line| tokens(line, &self.alphabet).take(64))
            .map(|it| it.likeness())
            .collect();
        let uses = |name: &str| words.iter().filter(|word| **word == name.to_lowercase()).count();
        let usual_b =
            self.alphabet.0.iter().filter(|name| name.1 == Peg::B).max_by_key(|name| uses(&name.0));
        let length = usual_b.map_or(0, |name| name.0.len().min(2));
        self.alphabet.0.sort_by_key(|(name, _)| {
            Reverse((name.len().min(2) == length && uses(name) > 0, uses(name)))
        });
    }
}

/// The only number of a line that has two named pegs.
fn lone_number(line: &[Token]) -> Option<u64> {
    let (numbers, pegs): (Vec<&Token>, Vec<_>) =
        line.iter().filter(|it| it.is_value()).partition(|it| it.is_number());
    matches!((&numbers[..], pegs.len()), ([_], 2..)).then(|| numbers[0].text.parse().ok())?
}

/// Whether its words, or else its repetition, show that it may be a move's.
fn is_credible(wording: &Wording) -> bool {
    let has_support = wording.moves.len() > 1 || wording.labels_disk;
    wording.varies()
        || wording.speaks_for_itself()
        || (wording.tone == Tone::Foreign && has_support)
}

fn rank(wording: &Wording) -> impl Ord + use<> {
    let repeats = if wording.varies() { wording.moves.len() } else { 0 };
    (
        !wording.only_jumps(),
        wording.varies() && (wording.is_directed || wording.has_a_line_each()),
        repeats,
        wording.pattern.has_disk(),
        wording.tone,
        wording.moves.len(),
    )
}

/// A rarer wording is read line by line, where it can be told from a move gone wrong.
fn is_second_wording(wording: &Wording) -> bool {
    wording.varies()
        && (wording.tone == Tone::Plain || (wording.tone != Tone::Title && wording.jumps() == 0))
}

/// Whether each line of `wording` only announces the move in the line beside it.
fn is_echo(wording: &Wording, main: &Wording) -> bool {
    let is_announced = |&(line, claim): &(usize, Claim)| {
        let near = main.moves.partition_point(|it| it.0 + 1 < line);
        main.moves[near..].iter().take_while(|it| it.0 <= line + 1).any(|it| it.1 == claim)
    };
    wording.varies() && wording.moves.iter().all(is_announced)
}
