//! What keeps a verdict from being sure, and the option that settles it.

use super::findings::Findings;
use crate::check::form::Origin;
use crate::check::text::Quote;
use crate::core::Peg;
use crate::quote::for_the_shell;

pub const MAY_BE_A_MOVE: &str = "may be a move";
pub const MAY_BE_NO_MOVE: &str = "may not be a move";

pub struct Doubt {
    pub cause: String,
    pub remedy: String,
}

impl Doubt {
    pub fn about_the_total(line: &Quote) -> Self {
        let remedy = "--no-total judges the moves alone".into();
        Self { cause: format!("{line} may be a wrong total"), remedy }
    }

    /// `order` is the likely one.
    pub fn about_pegs(found: &Findings, order: [Peg; 3], cause: &str) -> Self {
        let names = order.map(|peg| &found.form.alphabet.spelled[peg as usize][..]).join(",");
        let remedy = format!("if that is their order from left to right, give --pegs {names}");
        Self { cause: format!("the pegs {names} {cause}"), remedy }
    }

    pub fn about_a_move(found: &Findings, line: &Quote, cause: &str) -> Self {
        let remedy = offer(found, "to read only moves of one form", &[]);
        Self { cause: format!("{line} {cause}"), remedy }
    }
}

/// The `--template` that reads the list's moves, once its holes are `renamed`.
pub fn offer(found: &Findings, purpose: &str, renamed: &[[&str; 2]]) -> String {
    let form = found.form;
    // A template has one number that it does not check.
    let pattern = form.pattern.to_string().replace("<number>", "{step}");
    let template = renamed.iter().fold(pattern, |text, [old, new]| text.replace(old, new));
    let would_work = form.opening.first.is_some()
        && !form.opening.is_translated
        && found.other_wordings < 2
        && template.matches("{step}").count() < 2
        && !template.contains("<peg>");
    let is_new = form.origin != Origin::Template || !renamed.is_empty();
    match for_the_shell(template.trim_end_matches([',', ';'])) {
        Some(template) if would_work && is_new => format!("{purpose}, give --template {template}"),
        _ => "no option settles this, so look at the list".into(),
    }
}
