//! The lines of `--check --trace`: what each record was taken for, and why.

use super::form::Form;
use super::options::Options;
use super::read::{Counts, Reading, Sense};
use super::text::Record;
use crate::core::Move;
use crate::listing::PegNames;
use crate::quote::{escaped, excerpt};

pub struct Trace<'a> {
    write: &'a mut dyn FnMut(&str),
    names: PegNames,
}

impl<'a> Trace<'a> {
    pub fn begin(write: &'a mut dyn FnMut(&str), form: &Form, options: &Options) -> Self {
        write(&format!("pattern  {}", escaped(&form.pattern.to_string())));
        write(&format!("pegs     {}", form.alphabet.spelled.join(",")));
        Self { write, names: options.pegs.clone().unwrap_or_default() }
    }

    /// `made` is the last move that the record made.
    pub fn row(&mut self, record: &Record, reading: &Reading, made: Option<Move>) {
        let made = made.map_or("move, not made".into(), |made| self.names.listed(made));
        let counts_or = |what: &str, why| of_counts(&reading.counts).unwrap_or((what.into(), why));
        let (what, why) = match &reading.sense {
            Sense::Blank => return,
            Sense::Move(_) => (made, "fits the pattern"),
            Sense::AfterPrompt(_) => (made, "ends in the pattern"),
            Sense::InOtherWords(claims) if claims.len() == 1 => (made, "names the due move"),
            Sense::InOtherWords(_) => ("two moves".into(), "names both due hops"),
            Sense::RunningCount => ("count".into(), "the moves so far"),
            Sense::AlmostAMove => ("broken move".into(), "nearly the pattern"),
            Sense::MayBeAMove => ("doubt".into(), "names two pegs"),
            Sense::Heading => ("ignored".into(), "a heading"),
            Sense::Comment => counts_or("ignored", "a comment or key"),
            Sense::Remark => counts_or("remark", "no move and no count"),
        };
        let Record { line, text, .. } = record;
        (self.write)(&format!("line {line:<3} {what:18}  {why:20}  {}", excerpt(text)));
    }
}

fn of_counts(counts: &Counts) -> Option<(String, &'static str)> {
    let number = excerpt(counts.numbers.first()?);
    if counts.is_plain() {
        Some((format!("total {number}"), "has a total's label"))
    } else {
        Some((format!("number {number}"), "may be the total"))
    }
}
