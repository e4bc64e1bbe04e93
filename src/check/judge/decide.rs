//! The verdict on a text is a function of its lists.
//!
//! | The lists  | The verdict       |
//! |------------|-------------------|
//! | All right  | `optimal`         |
//! | None right | The first one's   |
//! | Some right | `unsure`          |

use super::doubt::Doubt;
use super::findings::Findings;
use super::guesses::{doubt_about_failure, doubt_about_success, misread_line};
use super::list::List;
use super::mistakes::{departure, other_disks, usual_mistake};
use super::totals::{Stated, Total};
use super::verdict::{Outcome, Verdict};
use crate::check::error::ReadError;
use crate::core::Method;
use crate::quote::excerpt;

const ONLY_A_TOTAL: &str = "there is a total but no move; compare a total alone with --count";

pub fn verdict(found: &Findings) -> Result<Verdict, ReadError> {
    let Findings { lists, form, .. } = found;
    if let (Some(line), 0) = (&found.suspects.other_text, lists.length) {
        let (pattern, pegs) = (excerpt(&form.pattern.to_string()), form.alphabet.spelled.join("/"));
        let expected = format!("expected lines such as '{pattern}', with the pegs {pegs}");
        let cause =
            format!("the text has no move in it; {expected}; --pegs gives them other names");
        return Err(ReadError::at(line, &cause));
    }
    let first = lists.first();
    if form.guesses.names {
        return Ok(unsure(verdict_on(first, found), Doubt::about_unknown_names(found)));
    }
    if found.limit_reached().is_some() && first.replay.departure.is_none() {
        refuse_an_interruption(first)?;
        let doubt = Doubt::new("the text may have no end".into(), "look for an endless loop");
        return Ok(unsure(verdict_on(first, found), doubt));
    }
    if let (Some(_), Some(List { line, .. })) = (found.limit_reached(), lists.long_right_start()) {
        let cause = format!("line {line} begins a list that may be right");
        return Ok(unsure(
            verdict_on(first, found),
            Doubt::new(cause, "check each list by itself"),
        ));
    }
    // The solution for more disks has right lists in it, but is one wrong list.
    if other_disks(lists).is_some() {
        let replay = lists.run_on.as_ref().unwrap_or(&first.replay).clone();
        return Ok(Verdict { lists: 0, ..failure(&List { replay, ..first.clone() }, found)? });
    }
    match (lists.all().find(|it| it.is_right()), lists.all().find(|it| !it.is_right())) {
        (Some(right), Some(wrong)) => {
            Ok(unsure(verdict_on(right, found), mixed(right, wrong, found)))
        }
        (Some(right), None) => success(right, found),
        (None, _) => failure(first, found),
    }
}

fn success(first: &List, found: &Findings) -> Result<Verdict, ReadError> {
    found.lists.all().try_for_each(refuse_an_interruption)?;
    let verdict = verdict_on(first, found);
    if let Some(doubt) = doubt_about_success(found) {
        return Ok(unsure(verdict, doubt));
    }
    if found.options.require_total && !found.lists.all().any(List::states_its_count) {
        return Ok(Verdict { outcome: Outcome::Miscounted { stated: None }, ..verdict });
    }
    Ok(match likeliest_wrong_total(found) {
        Some(stated) => unsure(verdict, Doubt::about_the_total(found, &stated)),
        None => verdict,
    })
}

fn likeliest_wrong_total(found: &Findings) -> Option<Stated> {
    let suspects = found.lists.all().filter_map(|list| match list.total() {
        Total::Wrong(stated) | Total::Doubtful(stated) | Total::MaybeWrong(stated) => Some(stated),
        Total::Right | Total::Absent => None,
    });
    suspects.max_by_key(Stated::likelihood)
}

fn failure(first: &List, found: &Findings) -> Result<Verdict, ReadError> {
    refuse_an_interruption(first)?;
    let (mut verdict, replay) = (verdict_on(first, found), &first.replay);
    let doubt = if replay.is_optimal() {
        doubt_about_success(found)
    } else {
        doubt_about_failure(found, replay)
    };
    if let Some(doubt) = doubt {
        return Ok(unsure(verdict, doubt));
    }
    verdict.wrong_move = replay.departure;
    verdict.departure = departure(replay, &verdict.names);
    verdict.mistake = usual_mistake(&found.lists, replay, &verdict.names);
    if replay.length == 0 && !replay.is_at_goal() && !matches!(first.total(), Total::Absent) {
        verdict.mistake = Some(ONLY_A_TOTAL.into());
    }
    Ok(verdict)
}

/// A line between two moves might be a move that was misread.
fn refuse_an_interruption(list: &List) -> Result<(), ReadError> {
    let cause = "it stands between two moves but is not one; --lenient ignores such lines";
    list.interruption.as_ref().map_or(Ok(()), |line| Err(ReadError::at(line, cause)))
}

fn mixed(right: &List, wrong: &List, found: &Findings) -> Doubt {
    if let (Total::Wrong(stated), true) = (wrong.total(), wrong.replay.is_optimal()) {
        // It may count the moves of both.
        return Doubt::about_the_total(found, &stated);
    }
    // How a list turned out is not known if some of its lines may have been misread.
    let kind = if misread_line(found).is_some() { "hard to read" } else { outcome(wrong).name() };
    let (at, other) = (wrong.line, right.line);
    let cause = format!("line {at} begins a list that is {kind}, and line {other} a right one");
    Doubt::new(cause, "check each list by itself")
}

fn unsure(verdict: Verdict, Doubt { cause, remedy }: Doubt) -> Verdict {
    let outcome = Outcome::Unsure { found: Box::new(verdict.outcome), cause, remedy };
    Verdict { outcome, ..verdict }
}

fn verdict_on(list: &List, found: &Findings) -> Verdict {
    let replay = &list.replay;
    Verdict {
        outcome: outcome(list),
        moves: replay.moves,
        optimum: replay.puzzle.total(),
        remaining: replay.rest().total(),
        position: replay.towers.position(),
        stated: list.stated().or_else(|| found.lists.current.stated()),
        has_disks: found.form.opening.first.is_some() && found.form.has_disks(),
        lists: found.lists.solutions + u64::from(found.lists.current.replay.is_optimal()),
        likeliest_total: likeliest_wrong_total(found).map(|stated| stated.line.to_string()),
        stop: found
            .limit_reached()
            .map_or(String::new(), |it| format!("; reading stopped after {it}")),
        wrong_move: None,
        departure: None,
        mistake: None,
        names: found.options.pegs.clone().unwrap_or_default(),
    }
}

fn outcome(list: &List) -> Outcome {
    if let Some((line, tried)) = list.replay.illegal {
        return Outcome::Illegal { line, tried };
    }
    if let Some(next) = list.replay.rest().moves(Method::Stack).next() {
        return Outcome::Unfinished { next };
    }
    match list.total() {
        Total::Wrong(_) => Outcome::Miscounted { stated: list.stated() },
        _ if list.replay.is_optimal() => Outcome::Optimal,
        _ => Outcome::Longer,
    }
}
