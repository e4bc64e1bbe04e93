//! What a whole record is: it may be a header, stand under another key, or follow a template.

use std::sync::Arc;

use super::meaning::{Meaning, Phrases};
use super::total::stated_total;
use crate::check::cut::{Record, RecordKind};
use crate::check::decide::{self, Claim, GivenShape};
use crate::check::error::{Fault, Stop};
use crate::check::words::Word;
use crate::core::Move;

#[derive(Debug, Default)]
pub struct Reader {
    pub phrases: Phrases,
    /// In brackets, the key that the moves stand under.
    pub key: Option<Arc<str>>,
    pub template: Option<GivenShape>,
}

impl Reader {
    pub fn give(&mut self, template: GivenShape) {
        self.phrases.style.alphabet = decide::given(&template.names);
        self.template = Some(template);
    }

    /// Whether `record` stands under the key of the moves, where both have a key.
    pub fn is_among_moves(&self, record: &Record) -> bool {
        record.key.is_none() || self.key.is_none() || record.key == self.key
    }

    /// Gives `follow` the meaning of each phrase of `record`. It answers with the number of `moves`
    /// so far.
    pub fn read(
        &self,
        record: &Record,
        mut moves: u64,
        mut follow: impl FnMut(Meaning) -> Result<u64, Stop>,
    ) -> Result<(), Stop> {
        if let Some(template) = &self.template {
            return follow(self.by_template(template, record, moves)).map(drop);
        } else if record.kind == RecordKind::Header {
            return follow(Meaning::Header).map(drop);
        } else if !self.is_among_moves(record) {
            return Ok(());
        }
        let mut phrases = record.phrases(&self.phrases.style.alphabet).peekable();
        if phrases.peek().is_none() && ["...", "…"].iter().any(|dots| record.text.trim() == *dots)
        {
            follow(Meaning::Remark)?;
        }
        for tokens in phrases {
            let has_peg = tokens.iter().any(|token| token.peg.is_some());
            let is_wordless =
                tokens.iter().all(|token| !token.text.contains(char::is_alphanumeric));
            moves =
                follow(match (self.phrases.meaning(record, &tokens, moves == 0), record.kind) {
                    (_, RecordKind::Pair) => {
                        stated_total(&tokens).map_or(Meaning::Blank, Meaning::Total)
                    }
                    (Meaning::Total(_) | Meaning::Remark, _) if is_comment(record) => {
                        Meaning::Blank
                    }
                    (total @ Meaning::Total(_), _) => total,
                    (_, RecordKind::Misfit) if has_peg => Meaning::Broken(Fault::NotTheColumns),
                    (Meaning::Remark, _) if is_wordless && !record.text.contains('\u{fffd}') => {
                        Meaning::Blank
                    }
                    (meaning, _) => meaning,
                })?;
        }
        Ok(())
    }

    /// The first moves in `sample`, legal or not.
    pub fn claims<'a>(&self, sample: &[&'a Record], most: usize) -> Vec<(&'a Record, Claim)> {
        let mut claims = Vec::new();
        for &record in sample {
            let _ = self.read(record, claims.len() as u64, |meaning| {
                if let Meaning::Move(claim) | Meaning::Prompted(claim) = meaning {
                    claims.push((record, claim));
                }
                let has_room = claims.len() < most;
                has_room
                    .then_some(claims.len() as u64)
                    .ok_or_else(|| Fault::TooLong.at(record.line).into())
            });
        }
        claims
    }

    pub fn is_free(&self, number: &str, line: &str, made: Move) -> bool {
        let is_needed = number.parse() == Ok(made.disk)
            || self.phrases.style.alphabet.names.iter().any(|(name, _)| name.contains(number));
        let is_step = |template: &GivenShape| template.is_step(number, line);
        !is_needed && self.template.as_ref().is_none_or(is_step)
    }

    fn by_template(&self, template: &GivenShape, record: &Record, moves: u64) -> Meaning {
        let fault = match template.read(&record.text, moves) {
            Ok(claim) => return Meaning::Move(claim),
            Err(Fault::NotTheTemplate) if is_comment(record) => return Meaning::Blank,
            Err(Fault::NotTheTemplate) => Fault::NotTheTemplate,
            Err(fault) => return Meaning::Broken(fault),
        };
        let tokens = record.phrases(&self.phrases.style.alphabet).next().unwrap_or_default();
        let has_peg = tokens.iter().any(|token| token.peg.is_some() && token.word().is_none());
        match stated_total(&tokens) {
            _ if tokens.is_empty() => Meaning::Blank,
            Some(total) => Meaning::Total(total),
            None if template.begins(&record.text) => Meaning::Broken(fault),
            None if has_peg
                && !tokens
                    .iter()
                    .any(|token| matches!(token.word(), Some(Word::Title | Word::Disks))) =>
            {
                Meaning::Suspect(fault)
            }
            None => Meaning::Remark,
        }
    }
}

fn is_comment(record: &Record) -> bool {
    record.text.trim_start().starts_with('#')
}
