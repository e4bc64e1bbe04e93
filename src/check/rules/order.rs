//! All the rules, in the order in which they are tried. In each list, the first that applies decides.

use super::beside::{self, Beside};
use super::finding::Finding;
use super::line::Line;
use super::lone_match::{self, LoneMatch, Objection};
use super::{by_place, no_move, wordings};
use crate::check::decide::Wording;

pub struct Rule<Function> {
    pub name: &'static str,
    pub apply: Function,
}

/// The functions of one module, each under its own name.
macro_rules! rules {
    ($module:ident: $($name:ident),+ $(,)?) => {
        &[$(Rule { name: stringify!($name), apply: $module::$name }),+]
    };
}

pub type LineRule = Rule<fn(&Line) -> Option<Finding>>;
pub type WordingRule = Rule<fn(&Line, &Wording) -> bool>;
pub type MatchRule = Rule<fn(&LoneMatch) -> Option<Objection>>;
pub type BesideRule = Rule<fn(&Beside) -> Option<Finding>>;

/// First, the records that need no search for moves.
pub const BY_PLACE: &[LineRule] = rules![by_place:
    header,
    key_beside_the_list,
    template_line,
    comment,
    beside_a_bracketed_move,
];

/// Then the line is searched for a wording that one of these accepts.
pub const WORDINGS: &[WordingRule] = rules![wordings:
    main_wording,
    second_wording,
    plain_own_wording,
    foreign_own_wording,
];

/// If there is just one match, it is a move unless one of these objects.
pub const LONE_MATCH: &[MatchRule] = rules![lone_match:
    echo,
    more_than_a_move,
    whole_tower,
    missing_disk,
    farewell,
    inside_a_total,
    aim_or_first_move,
    debugging_variant,
];

/// What stands before, between and after the moves of a line. Anything else there is ignored.
pub const BESIDE_A_MOVE: &[BesideRule] = rules![beside:
    total_beside_a_move,
    count_beside_a_move,
    unclear_beside_a_move,
    pegs_beside_a_move,
    number_beside_a_move,
];

/// The words before a line's first move may also be this.
pub const BEFORE_A_MOVE: &[BesideRule] = rules![beside: prompt];

/// A line with no move in it. The last rule takes whatever is left.
pub const NO_MOVE: &[LineRule] = rules![no_move:
    hash_comment,
    labelled_total,
    misfit_row,
    broken_fields,
    bare_number,
    no_text,
    nearly_a_move,
    unlike_the_template,
    unreadable_wording,
    misplaced_word,
    two_pegs_in_a_remark,
    not_two_pegs,
    towers,
    names_of_the_pegs,
    stray_pegs,
    stray_number,
    start_and_goal,
    remark,
];

pub fn names() -> Vec<&'static str> {
    fn of<Function>(rules: &[Rule<Function>]) -> Vec<&'static str> {
        rules.iter().map(|rule| rule.name).collect()
    }
    let beside = [of(BESIDE_A_MOVE), of(BEFORE_A_MOVE)].concat();
    [of(BY_PLACE), of(WORDINGS), of(LONE_MATCH), beside, of(NO_MOVE)].concat()
}
