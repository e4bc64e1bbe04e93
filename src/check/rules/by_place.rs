//! Rules for the records that need no search for moves.

use super::finding::Finding;
use super::line::Line;
use super::total::{Label, Total, lacks_its_number, stated_total, with_whole_decimals};
use crate::check::cut::RecordKind;
use crate::check::problems::Doubt;
use crate::check::tokens::{Word, says};

/// `disk,from,to` above a table.
pub fn header(line: &Line) -> Option<Finding> {
    (line.record.kind == RecordKind::Header).then_some(Finding::Header)
}

/// `"total_recursive_steps": 8`, in the object around a list.
pub fn worded_key(line: &Line) -> Option<Finding> {
    if line.record.kind != RecordKind::Pair {
        return None;
    }
    let total = total_of_key(line)?;
    (total.label == Label::Worded).then_some(Finding::Total(total.digits))
}

/// `"total": 8` or `"name": "Kim"`, in the object around a list. Only a total matters.
pub fn key_beside_the_list(line: &Line) -> Option<Finding> {
    if line.record.kind != RecordKind::Pair {
        return None;
    }
    let text = line.whole();
    Some(match total_of_key(line) {
        Some(total) if total.label == Label::OfSomethingElse => Finding::OtherCount(total.digits),
        Some(total) => Finding::Total(total.digits),
        None if lacks_its_number(&text.tokens) && says(&text.tokens, Word::Total) => {
            Finding::OtherCount(String::new())
        }
        None => text.right_count(line.place).map_or(Finding::Unrelated, Finding::RightCount),
    })
}

/// `B<A`, with `--template '{to}<{from}'`.
pub fn template_line(line: &Line) -> Option<Finding> {
    Some(match line.by_template.as_ref()? {
        Ok((reading, _)) => Finding::Move(reading.claim),
        Err(fault) => Finding::Broken(fault.clone()),
    })
}

/// `# first try`, `// done` or `-----`.
pub fn comment(line: &Line) -> Option<Finding> {
    line.record.is_comment().then_some(Finding::Blank)
}

/// The `INFO:` of `INFO: {"from": "A", "to": "B"}`.
pub fn beside_a_bracketed_move(line: &Line) -> Option<Finding> {
    if !line.record.is_beside_a_move {
        return None;
    }
    let text = line.whole();
    let may_be_prompt = line.is_above_the_moves() && text.has_words();
    if may_be_prompt || !text.is_harmless() || text.total().is_some() {
        return None;
    }
    Some(if text.has_numbers() { Finding::Unsure(Doubt::Column) } else { Finding::Blank })
}

/// The colon after a key ends no prompt, so all of the pair is one clause.
fn total_of_key(line: &Line) -> Option<Total> {
    stated_total(&[], &with_whole_decimals(&line.whole().tokens), line.settings.disks)
}
