//! Choosing the peg names, and the wordings that are moves.

use std::cmp::Reverse;

use super::column::counts_up;
use super::find;
use super::given::{self, Given};
use super::occurrence::Line;
use super::pegs::{self, Origin};
use super::roles::Clues;
use super::wording::Wording;
use crate::check::matching::Claim;
use crate::check::problems::{Doubt, Fault};
use crate::check::settings::Settings;
use crate::check::tokens::{Alphabet, Tone, are_towers, phrase, without_comment};
use crate::core::Peg;
use crate::quote::excerpt;

/// Numbers are everywhere, so a move between named pegs is this many times the evidence.
const WEIGHT_OF_NAMES: usize = 3;

/// How a list is written.
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub alphabet: Alphabet,
    /// The first is most surely a move's.
    pub wordings: Vec<Wording>,
    /// Where no wording had to be found, the template that reads whole lines.
    pub given: Option<Given>,
    pub doubt: Option<Doubt>,
    /// Why its moves cannot be judged, if they could be two different lists.
    pub ambiguity: Option<Fault>,
    origin: Origin,
    lone_number_is_step: bool,
    evidence: Evidence,
}

/// How well some names of the pegs fit a sample. An earlier field outranks a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    moves_vary: bool,
    weighted_moves: usize,
    /// With pegs such as `A (start)` taken as `A`, each hop has a wording of its own, or a peg is left over.
    main_is_whole: bool,
}

/// How surely a wording is the moves'. An earlier field outranks all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Titles and calls only go from end to end.
    has_hops: bool,
    /// Its moves vary, and have a direction or a line each.
    is_regular: bool,
    varied_moves: usize,
    has_disk: bool,
    tone: Tone,
    moves: usize,
}

impl Style {
    pub fn of(sample: &[&str], settings: &Settings) -> Self {
        if let Some(template) = &settings.template {
            return Self::by(Given::new(template, Alphabet::given(&settings.names()), sample));
        }
        if let Some(given) = given::pairs_of_digits(sample, settings) {
            return Self::by(given);
        }
        let alphabet = pegs::usual(settings.names.as_ref());
        let mut style = match given::own_format(sample, settings) {
            Some(wording) => Self { alphabet, wordings: vec![wording], ..Self::default() },
            None => Self::guessed(sample, settings),
        };
        pegs::put_names_in_use_first(&mut style.alphabet, sample);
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

    fn by(given: Given) -> Self {
        let (alphabet, wordings) = (given.alphabet.clone(), given.wordings.to_vec());
        Self { alphabet, wordings, given: Some(given), ..Self::default() }
    }

    fn guessed(sample: &[&str], settings: &Settings) -> Self {
        let mut style = Self::with_best_names(sample, settings);
        let firsts = style.wordings.iter().filter_map(|wording| wording.moves.first());
        let first = firsts.min_by_key(|(line, _)| line).map(|&(_, claim)| claim);
        let (Some(first), Some(right)) = (first, settings.first_move) else { return style };
        if style.origin == Origin::Found {
            return style.placed(first, right, sample, settings);
        }
        // In a language that we do not know, the target may come first.
        let main = &style.wordings[0];
        if main.tone < Tone::Plain && !main.is_directed && [first.to, first.from] == right.pegs() {
            style.ambiguity.get_or_insert(Fault::NoDirection);
        }
        style
    }

    fn with_best_names(sample: &[&str], settings: &Settings) -> Self {
        let mut styles = Vec::new();
        for (alphabet, origin) in pegs::candidates(sample, settings.names.as_ref()) {
            styles.push(Self::with(alphabet, origin, sample, settings));
            // With a move in nine lines out of ten, no other names could fit much better.
            let Evidence { moves_vary, weighted_moves, main_is_whole } = styles[0].evidence;
            if moves_vary
                && main_is_whole
                && weighted_moves > WEIGHT_OF_NAMES * sample.len() * 9 / 10
            {
                break;
            }
        }
        styles.sort_by_key(|style| Reverse(style.evidence));
        if let [best, next, ..] = &styles[..] {
            if best.origin == Origin::NumbersFrom(0) && best.evidence == next.evidence {
                return Self::default_numbering(best, next);
            }
        }
        styles.swap_remove(0)
    }

    /// For a list that shows neither a 0 nor a 3: `peg 1` is the first peg, and in `[1, 1, 2]` the first is 0.
    fn default_numbering(zero: &Self, one: &Self) -> Self {
        let Some(main) = zero.main() else { return zero.clone() };
        if main.is_directed && main.moves.iter().any(|(_, claim)| claim.pegs().contains(&Peg::A)) {
            return zero.clone();
        }
        let is_bracketed = main.pattern.template().ends_with([']', ')']);
        let is_triple = is_bracketed && main.pattern.has_disk() && main.link.is_empty();
        let ambiguity = (!is_triple).then_some(Fault::BareNumbers);
        if main.calls_them_pegs { one.clone() } else { Self { ambiguity, ..zero.clone() } }
    }

    /// The same style, with the pegs placed so that the `first` move is the `right` one.
    fn placed(mut self, first: Claim, right: Claim, sample: &[&str], settings: &Settings) -> Self {
        let third = Peg::ALL.into_iter().find(|peg| !right.pegs().contains(peg));
        for (_, peg) in &mut self.alphabet.entries {
            let place = first.pegs().iter().position(|was| was == peg);
            *peg = place.map(|place| right.pegs()[place]).or(third).unwrap_or(*peg);
        }
        let doubt = Some(Doubt::Placed(excerpt(&self.alphabet.names().join(","))));
        Self { doubt, ..Self::with(self.alphabet, self.origin, sample, settings) }
    }

    fn with(alphabet: Alphabet, origin: Origin, sample: &[&str], settings: &Settings) -> Self {
        let lines = sample.iter().map(|line| without_comment(line, &alphabet));
        let lines: Vec<Line> = lines.map(|line| phrase(line, &alphabet)).collect();
        let lone_numbers: Vec<u64> = lines.iter().filter_map(lone_number).collect();
        let lone_number_is_step = counts_up(&lone_numbers);
        let clues = Clues { settings, alphabet: &alphabet, lone_number_is_step };
        let mut found: Vec<_> = find::wordings(&lines, &clues).into_iter().flatten().collect();
        found.retain(|wording| is_credible(wording) && !is_in_pictures(wording, &lines, &clues));
        found.sort_by_key(|wording| Reverse(rank(wording)));

        let claims: Vec<Claim> = found.iter().flat_map(|it| &it.moves).map(|it| it.1).collect();
        let weight = if matches!(origin, Origin::NumbersFrom(_)) { 1 } else { WEIGHT_OF_NAMES };
        let moves_vary = claims.iter().any(|claim| *claim != claims[0] && !claim.jumps());
        let main_is_whole = found.first().is_some_and(|main| main.varies() && !main.leaves_values);
        let evidence =
            Evidence { moves_vary, weighted_moves: weight * claims.len(), main_is_whole };
        let mut style = Self { alphabet, origin, lone_number_is_step, evidence, ..Self::default() };
        for wording in found {
            style.consider(wording);
        }
        style
    }

    /// Takes the first `wording`, and any later one that is an echo of it or a second way to write moves.
    fn consider(&mut self, mut wording: Wording) {
        wording.is_echo = self.main().is_some_and(|main| is_echo(&wording, main));
        let is_new = self.wordings.iter().all(|old| old.pattern != wording.pattern);
        let has_a_place = self.main().is_none() || wording.is_echo || is_second_wording(&wording);
        if is_new && has_a_place && self.admits(&wording) {
            self.wordings.push(wording);
        }
    }
}

/// The only number of a line that has two named pegs.
fn lone_number(line: &Line) -> Option<u64> {
    let mut numbers = line.iter().filter(|token| token.is_number());
    let (number, pegs) = (numbers.next()?, line.iter().filter(|it| it.is_named_peg()).count());
    if pegs < 2 || numbers.next().is_some() {
        return None;
    }
    number.text.parse().ok()
}

/// A disk's number in a picture of the towers is no peg.
fn is_in_pictures(wording: &Wording, lines: &[Line], clues: &Clues) -> bool {
    let mut lines = wording.moves.iter().map(|&(line, _)| &lines[line]);
    let is_bare = clues.alphabet.has_numbers() && !wording.is_directed;
    is_bare && lines.all(|line| are_towers(line, clues.settings.disks))
}

/// Whether its words, or else its repetition, show that it may be a move's.
fn is_credible(wording: &Wording) -> bool {
    let has_support = wording.moves.len() > 1 || wording.labels_disk || wording.is_directed;
    wording.varies()
        || wording.tone == Tone::Plain
        || (wording.tone == Tone::Foreign && has_support)
}

fn rank(wording: &Wording) -> Rank {
    let (moves, varies) = (wording.moves.len(), wording.varies());
    Rank {
        has_hops: !wording.only_jumps(),
        is_regular: varies && (wording.is_directed || wording.has_a_line_each()),
        varied_moves: if varies { moves } else { 0 },
        has_disk: wording.pattern.has_disk(),
        tone: wording.tone,
        moves,
    }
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
