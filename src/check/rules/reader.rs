//! Trying the rules on one record.

use super::beside::Beside;
use super::finding::{Finding, Ruling};
use super::leftover::Leftover;
use super::line::Line;
use super::lone_match::{LoneMatch, Objection};
use super::memo_key::MemoKey;
use super::order::{self, BesideRule, LineRule, WordingRule};
use super::title::{MOST_HOPS, Title};
use crate::check::decide::Wording;
use crate::check::matching::{Match, search};
use crate::check::problems::{Doubt, Fault};

/// Takes each ruling, and answers whether to go on.
type Follow<'a> = dyn FnMut(Ruling) -> bool + 'a;

/// Says what `line` is. If that is one move, and would be anywhere in the list, gives its key.
pub fn read(line: &Line, follow: &mut Follow) -> Option<MemoKey> {
    if let Some(ruling) = rule_on(line, order::BY_PLACE) {
        follow(ruling);
        return key_by_template(line);
    }
    if line.place.takes_titles {
        if let Some(ruling) = as_a_title(line) {
            follow_without_a_move(line, ruling, follow);
            return None;
        }
    }
    let mut matches = search(wordings_for(line), line.text, &line.style.alphabet).peekable();
    let Some(first) = matches.next() else {
        follow_without_a_move(line, without_a_move(line), follow);
        return None;
    };
    let is_alone = matches.peek().is_none();
    if is_alone {
        if let Some(ruling) = objection_to(&first, line) {
            follow_without_a_move(line, ruling, follow);
            return None;
        }
    }
    let key = if is_alone { key_of(&first, line) } else { None };
    let is_read = read_moves(line, std::iter::once(first).chain(matches), is_alone, follow);
    if is_read { key } else { None }
}

pub fn has_move(line: &Line) -> bool {
    let mut has_move = false;
    read(line, &mut |ruling| {
        has_move = matches!(ruling.finding, Finding::Move(_) | Finding::Broken(Fault::BareNumbers));
        !has_move
    });
    has_move
}

pub fn may_be_a_title(line: &Line) -> bool {
    as_a_title(line).is_some()
}

/// What the line is, if its matches may be a title's and the list has no need of them.
fn as_a_title(line: &Line) -> Option<Ruling> {
    let matches = search(wordings_for(line), line.text, &line.style.alphabet);
    let matches: Vec<_> = matches.take(MOST_HOPS + 1).collect();
    if matches!(&matches[..], [only] if objection_to(only, line).is_some()) {
        return None;
    }
    let title = Title::new(line, &matches)?;
    order::TITLE.iter().find_map(|rule| Some(rule.finds((rule.apply)(&title)?)))
}

/// Follows the `ruling` on a line that has no move, and whatever else that line is.
fn follow_without_a_move(line: &Line, ruling: Ruling, follow: &mut Follow) {
    let is_all_of_it = matches!(ruling.finding, Finding::Blank | Finding::Total(_));
    if follow(ruling) && !is_all_of_it {
        let mut also =
            order::ALSO_WITH_NO_MOVE.iter().filter_map(|it| Some(it.finds((it.apply)(line)?)));
        also.all(follow);
    }
}

/// The wordings to search `line` for.
fn wordings_for<'a>(line: &'a Line) -> &'a [Wording] {
    // Where a template matches whole lines, only the first move may have a prompt before it.
    let takes_whole_lines = line.style.given.as_ref().is_some_and(|it| it.takes_whole_lines);
    if line.is_a_misfit_row() || (takes_whole_lines && !line.is_above_the_moves()) {
        return &[];
    }
    match line.own_wording() {
        Some(Ok(own)) if rule_that_accepts(own, line).is_some() => std::slice::from_ref(own),
        _ => &line.style.wordings,
    }
}

/// Follows each of the `matches` and what stands beside it. Returns whether it got to the last.
fn read_moves<'a>(
    line: &Line,
    matches: impl Iterator<Item = Match<'a, Wording>>,
    is_alone: bool,
    follow: &mut Follow,
) -> bool {
    let mut done = 0;
    for found in matches {
        let text = line.leftover(&line.text[done..found.span.start]);
        let before = Beside { line, text, begins_the_line: done == 0, has_one_move: is_alone };
        if !rulings_beside(&before).into_iter().chain(move_of(&found, line)).all(&mut *follow) {
            return false;
        }
        done = found.span.end;
    }
    let text = line.leftover(&line.text[done..]);
    let after = Beside { line, text, begins_the_line: false, has_one_move: is_alone };
    rulings_beside(&after).into_iter().all(follow);
    true
}

/// The move that was `found`, after the doubts about its wording.
fn move_of(found: &Match<Wording>, line: &Line) -> Vec<Ruling> {
    let rule = rule_that_accepts(found.wording, line).expect("only such wordings are searched for");
    let ruling = |finding| rule.finds(finding);
    if let Some(fault) = &line.style.ambiguity {
        return vec![ruling(Finding::Broken(fault.clone()))];
    }
    let claim = found.reading.claim;
    let mut doubts: Vec<Doubt> =
        line.style.doubt.iter().chain(&found.wording.doubt).cloned().collect();
    if line.record.ignores_numbers && claim.disk.is_none() {
        doubts.push(Doubt::IgnoredField);
    }
    doubts.into_iter().map(Finding::Unsure).chain([Finding::Move(claim)]).map(ruling).collect()
}

/// What the line is, if its only match is no move.
fn objection_to(found: &Match<Wording>, line: &Line) -> Option<Ruling> {
    let only = LoneMatch::new(found, line);
    order::LONE_MATCH.iter().find_map(|rule| {
        Some(match (rule.apply)(&only)? {
            Objection::LineIs(finding) => rule.finds(finding),
            Objection::NoMove => Ruling { objection: Some(rule.name), ..without_a_move(line) },
        })
    })
}

fn without_a_move(line: &Line) -> Ruling {
    rule_on(line, order::NO_MOVE).expect("the last rule takes any line")
}

fn rule_on(line: &Line, rules: &[LineRule]) -> Option<Ruling> {
    rules.iter().find_map(|rule| Some(rule.finds((rule.apply)(line)?)))
}

fn rulings_beside(beside: &Beside) -> Vec<Ruling> {
    if beside.text.tokens.is_empty() {
        return Vec::new();
    }
    let try_rule = |rule: &BesideRule| Some(rule.finds((rule.apply)(beside)?));
    let first = order::BESIDE_A_MOVE.iter().find_map(try_rule);
    first.into_iter().chain(order::ALSO_BESIDE_A_MOVE.iter().filter_map(try_rule)).collect()
}

fn rule_that_accepts(wording: &Wording, line: &Line) -> Option<&'static WordingRule> {
    order::WORDINGS.iter().find(|rule| (rule.apply)(line, wording))
}

fn key_by_template(line: &Line) -> Option<MemoKey> {
    let Some(Ok((reading, true))) = line.by_template else { return None };
    Some(MemoKey::new(line.record.text.trim(), 0..reading.length, reading, &line.style.alphabet))
}

/// A prompt or a number beside a move could mean something else on another line.
fn key_of(only: &Match<Wording>, line: &Line) -> Option<MemoKey> {
    if line.is_above_the_moves() || line.around(only).iter().any(Leftover::has_numbers) {
        return None;
    }
    Some(MemoKey::new(line.text, only.span.clone(), only.reading, &line.style.alphabet))
}
