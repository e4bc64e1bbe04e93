//! The moves of lines that have been read before. A list has few distinct lines, step numbers aside,
//! so nearly every line costs one look-up.

use rustc_hash::FxHashMap;

use super::Claim;

/// Bounds on the memory, with room for four moves each of the largest puzzle's disks.
const MOST_LINES: usize = 4096;
const LONGEST_LINE: usize = 256;

/// Takes the place of a line's first number. No disk or peg has it, so if the line's move stays the
/// same, that number was a step.
const ANY_STEP: &[u8] = b"987654321";

#[derive(Debug, Default)]
pub(super) struct Memo {
    exact: FxHashMap<Box<[u8]>, Claim>,
    at_any_step: FxHashMap<Box<[u8]>, Claim>,
    scratch: Vec<u8>,
}

impl Memo {
    #[inline]
    pub(super) fn get(&mut self, line: &[u8]) -> Option<Claim> {
        if let Some(&claim) = self.exact.get(line) {
            return Some(claim);
        }
        self.at_any_step.get(with_any_step(line, &mut self.scratch)?).copied()
    }

    /// Remembers that `line` is `claim`. `read` gives the move of any other line.
    pub(super) fn insert(
        &mut self,
        line: &[u8],
        claim: Claim,
        read: impl FnOnce(&[u8]) -> Option<Claim>,
    ) {
        if line.len() > LONGEST_LINE || self.exact.len() + self.at_any_step.len() >= MOST_LINES {
            return;
        }
        match with_any_step(line, &mut self.scratch) {
            Some(general) if read(general) == Some(claim) => {
                self.at_any_step.insert(general.into(), claim)
            }
            _ => self.exact.insert(line.into(), claim),
        };
    }
}

fn with_any_step<'a>(line: &[u8], scratch: &'a mut Vec<u8>) -> Option<&'a [u8]> {
    let (before, rest) = line.split_at(line.iter().position(u8::is_ascii_digit)?);
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    scratch.clear();
    for part in [before, ANY_STEP, &rest[digits..]] {
        scratch.extend_from_slice(part);
    }
    Some(scratch)
}
