//! The moves of lines that have been read before. A list has few distinct lines, step numbers aside,
//! and most are followed by the same line as last time. So nearly every line costs one comparison.

use rustc_hash::FxHashMap;

use super::Claim;

/// Bounds on the memory, with room for four moves each of the largest puzzle's disks.
const MOST_LINES: usize = 4096;
const LONGEST_LINE: usize = 256;

/// These take the place of a line's first number. They share no digit, so if the line's move stays the
/// same with both, that number was a step and nothing more. The last marks the place in a key.
const PROBES: [&[u8]; 2] = [b"77777", b"88888"];

#[derive(Debug, Default)]
pub(super) struct Memo {
    entries: Vec<Entry>,
    /// Indices into `entries`.
    exact: FxHashMap<Box<[u8]>, usize>,
    last: Option<usize>,
    at_any_step: FxHashMap<Box<[u8]>, Claim>,
    scratch: Vec<u8>,
}

#[derive(Debug)]
struct Entry {
    line: Box<[u8]>,
    claim: Claim,
    /// The entry that first came after this one.
    next: Option<usize>,
}

impl Memo {
    #[inline]
    pub(super) fn get(&mut self, line: &[u8]) -> Option<Claim> {
        let expected = self.last.and_then(|last| self.entries[last].next);
        if let Some(entry) = expected.map(|next| &self.entries[next])
            && *entry.line == *line
        {
            self.last = expected;
            return Some(entry.claim);
        }
        self.look_up(line)
    }

    #[inline(never)]
    fn look_up(&mut self, line: &[u8]) -> Option<Claim> {
        let found = self.exact.get(line).copied();
        if let Some(last) = std::mem::replace(&mut self.last, found) {
            self.entries[last].next = self.entries[last].next.or(found);
        }
        match found {
            Some(found) => Some(self.entries[found].claim),
            None => self.at_any_step.get(with_step(line, PROBES[1], &mut self.scratch)?).copied(),
        }
    }

    /// Remembers that `line` is `claim`. `read` gives the move of any other line.
    pub(super) fn insert(
        &mut self,
        line: &[u8],
        claim: Claim,
        read: impl Fn(&[u8]) -> Option<Claim>,
    ) {
        if line.len() > LONGEST_LINE || self.entries.len() + self.at_any_step.len() >= MOST_LINES {
            return;
        }
        if PROBES
            .iter()
            .all(|probe| with_step(line, probe, &mut self.scratch).and_then(&read) == Some(claim))
        {
            self.at_any_step.insert(self.scratch[..].into(), claim);
        } else {
            self.exact.insert(line.into(), self.entries.len());
            self.entries.push(Entry { line: line.into(), claim, next: None });
        }
    }
}

/// `line` with `step` for its first number, if it has one.
fn with_step<'a>(line: &[u8], step: &[u8], scratch: &'a mut Vec<u8>) -> Option<&'a [u8]> {
    let (before, rest) = line.split_at(line.iter().position(u8::is_ascii_digit)?);
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    scratch.clear();
    for part in [before, step, &rest[digits..]] {
        scratch.extend_from_slice(part);
    }
    Some(scratch)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Peg;

    const CLAIM: Claim = Claim { disk: None, from: Peg::A, to: Peg::B, bare: false };

    #[test]
    fn a_line_is_known_again_at_any_step_only_if_its_number_is_a_step() {
        let mut memo = Memo::default();
        memo.insert(b"#1 AB", CLAIM, |_| Some(CLAIM));
        memo.insert(b"disk 1 AB", CLAIM, |_| None);
        let lines = ["#27 AB", "disk 1 AB", "disk 1 AB", "disk 1 AB", "disk 2 AB", "#1 BC"];
        let known = lines.map(|line| memo.get(line.as_bytes()).is_some());
        assert_eq!(known, [true, true, true, true, false, false]);
    }

    #[test]
    fn memory_is_bounded() {
        let mut memo = Memo::default();
        memo.insert(b"#1 AB", CLAIM, |_| Some(CLAIM));
        let long = [LONGEST_LINE, LONGEST_LINE + 1].map(|length| "x".repeat(length));
        let lines: Vec<_> =
            long.into_iter().chain((0..MOST_LINES).map(|n| n.to_string())).collect();
        for line in &lines {
            memo.insert(line.as_bytes(), CLAIM, |_| None);
        }
        let known: Vec<_> = lines.iter().map(|line| memo.get(line.as_bytes()).is_some()).collect();
        assert_eq!(known[..2], [true, false]);
        assert_eq!(known.iter().filter(|&&known| known).count(), MOST_LINES - 1);
    }
}
