//! What keeps a verdict from being sure, and what to do about it.
//!
//! No advice has a piece of the list in it for the user to paste, apart from the pegs' names. Those
//! have only letters and digits, so no shell can run them.

use super::findings::Findings;
use super::totals::Stated;
use crate::check::form::Origin;
use crate::check::text::Quote;

pub struct Doubt {
    pub cause: String,
    pub remedy: String,
}

impl Doubt {
    pub fn new(cause: String, remedy: &str) -> Self {
        Self { cause, remedy: remedy.into() }
    }

    pub fn about_the_total(found: &Findings, stated: &Stated) -> Self {
        let is_right = stated.is(found.lists.current.replay.length);
        let cause = if is_right { "may be a title, and no total" } else { "may be a wrong total" };
        let remedy = if found.options.require_total {
            "look at that line"
        } else {
            "--no-total judges the moves alone, and --require-total fails a list that lacks its count"
        };
        Self::new(format!("{} {cause}", stated.line), remedy)
    }

    pub fn about_a_move(found: &Findings, line: &Quote, cause: &str) -> Self {
        let remedy = if found.form.origin == Origin::Template {
            "look at that line"
        } else {
            "look at that line, or say how a move is written with --template"
        };
        Self::new(format!("{line} {cause}"), remedy)
    }

    pub fn about_unknown_names(found: &Findings) -> Self {
        let [a, b, c] = &found.form.alphabet.spelled;
        let cause = format!("the pegs {a}, {b} and {c} have no known order");
        if !found.lists.all().all(|list| list.replay.is_optimal()) {
            return Self::new(cause, "name them from left to right with --pegs");
        }
        let remedy = "the list is right in this order, so if it is the true one, give --pegs";
        Self { cause, remedy: format!("{remedy} {a},{b},{c}") }
    }
}
