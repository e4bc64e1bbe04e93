//! The lines of `--check --trace`: what each record was taken for, and why.

use std::io;

use super::form::Form;
use super::judge::Lists;
use super::options::Options;
use super::read::{Counts, Reading, Sense};
use super::text::Record;
use crate::core::Move;
use crate::listing::PegNames;
use crate::quote::{escaped, excerpt};

pub type WriteLine<'a> = &'a mut dyn FnMut(&str) -> io::Result<()>;

pub struct Trace<'a> {
    write: WriteLine<'a>,
    names: PegNames,
    has_a_mistake: bool,
}

impl<'a> Trace<'a> {
    pub fn begin(write: WriteLine<'a>, form: &Form, options: &Options) -> io::Result<Self> {
        write(&format!("pattern  {}", escaped(&form.pattern.to_string())))?;
        write(&format!("pegs     {}", form.alphabet.spelled.join(",")))?;
        Ok(Self { write, names: options.pegs.clone().unwrap_or_default(), has_a_mistake: false })
    }

    /// `made` is the last move that the record made, in any of the `lists`.
    pub fn row(
        &mut self,
        record: &Record,
        reading: &Reading,
        made: Option<Move>,
        lists: &Lists,
    ) -> io::Result<()> {
        let made = match (made, &reading.sense) {
            (Some(_), _) if lists.has_an_illegal_move() => "move, not made".into(),
            (Some(_), Sense::InOtherWords(claims)) if claims.len() > 1 => "two moves".into(),
            _ => made.map_or("move, not made".into(), |made| self.names.listed(made)),
        };
        let counts_or = |what: &str, why| of_counts(&reading.counts).unwrap_or((what.into(), why));
        let (what, mut why) = match &reading.sense {
            Sense::Blank => return Ok(()),
            Sense::Move(_) => (made, "fits the pattern"),
            Sense::AfterPrompt(_) => (made, "ends in the pattern"),
            Sense::InOtherWords(claims) if claims.len() == 1 => (made, "names the due move"),
            Sense::InOtherWords(_) => (made, "names both due hops"),
            Sense::RunningCount => ("count".into(), "the moves so far"),
            Sense::AlmostAMove => ("broken move".into(), "nearly the pattern"),
            Sense::MayBeAMove => ("doubt".into(), "names two pegs"),
            Sense::Heading => ("ignored".into(), "a heading"),
            Sense::Comment => counts_or("ignored", "a comment or key"),
            Sense::Remark => counts_or("remark", "no move and no count"),
        };
        if !self.has_a_mistake && lists.first().replay.departure.is_some() {
            self.has_a_mistake = true;
            if !lists.may_have_ended_at_a_gap() {
                why = "first mistake";
            }
        }
        let Record { line, text, .. } = record;
        (self.write)(&format!("line {line:<3} {what:18}  {why:20}  {}", excerpt(text)))
    }
}

fn of_counts(counts: &Counts) -> Option<(String, &'static str)> {
    let number = counts.numbers.first().map_or("missing".into(), |number| excerpt(number));
    match counts {
        _ if counts.is_empty() => None,
        _ if counts.is_plain() => Some((format!("total {number}"), "has a total's label")),
        _ => Some((format!("number {number}"), "may be the total")),
    }
}
