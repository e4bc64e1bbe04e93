//! All the rules, in the order in which they are tried. In each list, the first that applies decides.
//!
//! Each rule is `certain` or a `guess`. A guess gives way to what is certain, and where it still
//! decides that a list is wrong, the verdict has a doubt.

use super::beside::{self, Beside};
use super::finding::{Finding, Ruling};
use super::line::Line;
use super::lone_match::{self, LoneMatch, Objection};
use super::title::{self, Title};
use super::{by_place, counts, no_move, towers, wordings};
use crate::check::decide::Wording;

pub struct Rule<Function> {
    pub name: &'static str,
    pub is_guess: bool,
    pub apply: Function,
}

impl<Function> Rule<Function> {
    pub fn finds(&self, finding: Finding) -> Ruling {
        Ruling { finding, rule: self.name, is_guess: self.is_guess, objection: None }
    }
}

/// Each function under its own name.
macro_rules! rules {
    ($($certainty:ident $module:ident::$name:ident,)+) => {
        &[$(Rule {
            name: stringify!($name),
            is_guess: rules!(@is_guess $certainty),
            apply: $module::$name,
        }),+]
    };
    (@is_guess certain) => { false };
    (@is_guess guess) => { true };
}

pub type LineRule = Rule<fn(&Line) -> Option<Finding>>;
pub type TitleRule = Rule<fn(&Title) -> Option<Finding>>;
pub type WordingRule = Rule<fn(&Line, &Wording) -> bool>;
pub type MatchRule = Rule<fn(&LoneMatch) -> Option<Objection>>;
pub type BesideRule = Rule<fn(&Beside) -> Option<Finding>>;

/// First, the records that need no search for moves.
pub const BY_PLACE: &[LineRule] = rules![
    certain by_place::header,
    guess   by_place::worded_key,
    certain by_place::key_beside_the_list,
    certain by_place::template_line,
    certain by_place::comment,
    certain by_place::beside_a_bracketed_move,
];

/// Then the line is searched for a wording that one of these accepts.
pub const WORDINGS: &[WordingRule] = rules![
    guess   wordings::main_wording_among_words,
    certain wordings::main_wording,
    guess   wordings::second_wording,
    guess   wordings::plain_own_wording,
    guess   wordings::foreign_own_wording,
];

/// Above or below a list that is whole without them, these matches are no moves.
pub const TITLE: &[TitleRule] = rules![
    guess   title::lists_the_hops,
    guess   title::labelled_aim,
    guess   title::aim_like_a_move,
    guess   title::sentence_like_a_move,
];

/// If there is just one match, it is a move unless one of these objects.
pub const LONE_MATCH: &[MatchRule] = rules![
    certain lone_match::echo,
    certain lone_match::more_than_a_move,
    guess   lone_match::whole_tower,
    certain lone_match::missing_disk,
    guess   lone_match::farewell,
    certain lone_match::inside_a_total,
    guess   lone_match::debugging_variant,
];

/// What stands before, between and after the moves of a line. Anything else there is ignored.
pub const BESIDE_A_MOVE: &[BesideRule] = rules![
    certain beside::total_beside_a_move,
    guess   beside::worded_total_beside_a_move,
    certain beside::count_beside_a_move,
    guess   beside::answer_beside_a_move,
    guess   beside::unclear_beside_a_move,
    guess   beside::pegs_beside_a_move,
    guess   beside::number_beside_a_move,
];

/// The text beside a move may also be each of these.
pub const ALSO_BESIDE_A_MOVE: &[BesideRule] = rules![
    certain beside::prompt,
    certain beside::right_count_beside_a_move,
];

/// A line with no move in it. The last rule takes whatever is left.
pub const NO_MOVE: &[LineRule] = rules![
    guess   counts::number_sign,
    certain no_move::hash_comment,
    guess   counts::running_count,
    guess   counts::other_count,
    certain counts::plain_total,
    guess   counts::worded_total,
    certain no_move::misfit_row,
    certain no_move::broken_fields,
    guess   towers::one_tower,
    guess   towers::row_of_a_drawing,
    certain counts::bare_number,
    guess   counts::answer_to_a_prompt,
    certain no_move::no_text,
    certain no_move::nearly_a_move,
    guess   no_move::states_the_rule,
    guess   no_move::key_to_a_peg,
    guess   no_move::unlike_the_template,
    guess   no_move::unreadable_wording,
    guess   no_move::misplaced_word,
    guess   no_move::two_pegs_in_a_remark,
    guess   no_move::not_two_pegs,
    certain towers::all_the_towers,
    certain no_move::names_of_the_pegs,
    guess   no_move::stray_pegs,
    guess   counts::stray_number,
    guess   counts::total_without_a_number,
    guess   counts::other_figure,
    guess   counts::disks_or_total,
    certain no_move::start_and_goal,
    certain no_move::remark,
];

/// A line with no move in it may also be each of these.
pub const ALSO_WITH_NO_MOVE: &[LineRule] = rules![
    certain counts::right_count,
    certain counts::question,
];

pub fn names() -> Vec<&'static str> {
    fn of<Function>(rules: &[Rule<Function>]) -> Vec<&'static str> {
        rules.iter().map(|rule| rule.name).collect()
    }
    let of_moves = [of(BY_PLACE), of(WORDINGS), of(TITLE), of(LONE_MATCH)].concat();
    let beside = [of(BESIDE_A_MOVE), of(ALSO_BESIDE_A_MOVE)].concat();
    [of_moves, beside, of(NO_MOVE), of(ALSO_WITH_NO_MOVE)].concat()
}
