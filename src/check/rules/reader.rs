//! Trying the rules on one record.

use super::beside::Beside;
use super::finding::{Finding, Ruling};
use super::leftover::Leftover;
use super::line::Line;
use super::lone_match::{LoneMatch, Objection};
use super::memo_key::MemoKey;
use super::order::{self, BesideRule, LineRule};
use crate::check::cut::RecordKind;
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
    let mut matches = search(wordings_for(line), line.text, &line.style.alphabet).peekable();
    let Some(first) = matches.next() else {
        follow(without_a_move(line));
        return None;
    };
    let is_alone = matches.peek().is_none();
    if is_alone {
        if let Some(ruling) = objection_to(&first, line) {
            follow(ruling);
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

/// The wordings to search `line` for.
fn wordings_for<'a>(line: &'a Line) -> &'a [Wording] {
    // Where a template matches whole lines, only the first move may have a prompt before it.
    let takes_whole_lines = line.style.given.as_ref().is_some_and(|it| it.takes_whole_lines);
    if line.record.kind == RecordKind::Misfit || (takes_whole_lines && !line.is_above_the_moves()) {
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
        let beside =
            [order::BESIDE_A_MOVE, order::BEFORE_A_MOVE].map(|it| rule_beside(&before, it));
        if !beside.into_iter().flatten().chain(move_of(&found, line)).all(&mut *follow) {
            return false;
        }
        done = found.span.end;
    }
    let text = line.leftover(&line.text[done..]);
    let after = Beside { line, text, begins_the_line: false, has_one_move: is_alone };
    if let Some(ruling) = rule_beside(&after, order::BESIDE_A_MOVE) {
        follow(ruling);
    }
    true
}

/// The move that was `found`, after the doubts about its wording.
fn move_of(found: &Match<Wording>, line: &Line) -> Vec<Ruling> {
    let rule = rule_that_accepts(found.wording, line).expect("only such wordings are searched for");
    let ruling = |finding| Ruling { finding, rule, objection: None };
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
            Objection::LineIs(finding) => Ruling { finding, rule: rule.name, objection: None },
            Objection::NoMove => Ruling { objection: Some(rule.name), ..without_a_move(line) },
        })
    })
}

fn without_a_move(line: &Line) -> Ruling {
    rule_on(line, order::NO_MOVE).expect("the last rule takes any line")
}

fn rule_on(line: &Line, rules: &[LineRule]) -> Option<Ruling> {
    rules.iter().find_map(|rule| {
        Some(Ruling { finding: (rule.apply)(line)?, rule: rule.name, objection: None })
    })
}

fn rule_beside(beside: &Beside, rules: &[BesideRule]) -> Option<Ruling> {
    rules.iter().find_map(|rule| {
        Some(Ruling { finding: (rule.apply)(beside)?, rule: rule.name, objection: None })
    })
}

fn rule_that_accepts(wording: &Wording, line: &Line) -> Option<&'static str> {
    order::WORDINGS.iter().find(|rule| (rule.apply)(line, wording)).map(|rule| rule.name)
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
