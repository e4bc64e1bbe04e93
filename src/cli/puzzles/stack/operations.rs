//! Reading operations as exercises print them: `push 4, pop`, `s.push(4); s.pop()` or `PUSH(S, 4)`.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::values::{self, hides_an_operation};
use super::words::{self, Name, after_spaces};
use crate::quote::excerpt;
use crate::spaces::is_invisible;

pub const EXPECTED: &str = "push VALUE, pop, peek, top, size, isEmpty or isFull";

pub struct Operation<'a> {
    pub name: Name,
    /// Only a push has one.
    pub value: &'a str,
}

/// It remembers what one line leaves for the next.
#[derive(Default)]
pub struct Reader {
    /// The last line ended in `push`.
    wants_a_value: bool,
    stack_name: Option<String>,
}

impl Reader {
    /// Takes the next operation off a `line`. After an error, the line begins with the one that is wrong.
    pub fn take<'a>(&mut self, line: &mut &'a str) -> Result<Option<Operation<'a>>> {
        if std::mem::take(&mut self.wants_a_value) {
            return self.take_a_push(line, line, false);
        }
        *line = words::after_the_gap(line);
        if line.is_empty() {
            return Ok(None);
        }
        let (stack, name, rest) = words::split_operation(line).ok_or_else(|| unknown(line))?;
        self.use_stack(stack)?;
        if name == Name::Push {
            return self.take_a_push(line, rest, !rest.starts_with(is_invisible));
        }
        let (stack, rest) = split_brackets(rest).with_context(|| {
            let expected = "expected nothing in its brackets, or the name of the stack";
            format!("cannot read '{}'; {expected}", first_word(line))
        })?;
        self.use_stack(stack)?;
        *line = rest;
        Ok(Some(Operation { name, value: "" }))
    }

    /// `text` is what follows the word `push`. If it `is_joined` to that word, it must be in brackets.
    fn take_a_push<'a>(
        &mut self,
        line: &mut &'a str,
        text: &'a str,
        is_joined: bool,
    ) -> Result<Option<Operation<'a>>> {
        let text = after_spaces(text);
        if text.is_empty() {
            self.wants_a_value = true;
            return Ok(None);
        }
        let (value, rest) = match values::split_call(text) {
            // In `push ( push )`, the brackets are values.
            Some(call) if is_joined || !hides_an_operation(call.value) => {
                self.use_stack(call.stack)?;
                (call.value, call.rest)
            }
            _ if is_joined => {
                bail!("cannot read '{}'; expected push(7) or push 7", first_word(line))
            }
            _ => values::split_bare(text),
        };
        if hides_an_operation(value) {
            let value = excerpt(value);
            bail!(
                "the value {value} has an operation in it; expected a plain value, or one in quotes"
            );
        }
        *line = rest;
        Ok(Some(Operation { name: Name::Push, value }))
    }

    fn use_stack(&mut self, name: Option<&str>) -> Result<()> {
        let Some(name) = name else { return Ok(()) };
        let first = self.stack_name.get_or_insert_with(|| name.into());
        ensure!(
            first == name,
            "'{}' is a second stack; expected only one, '{}'",
            excerpt(name),
            excerpt(first)
        );
        Ok(())
    }

    pub fn end(&self) -> Result<()> {
        ensure!(
            !self.wants_a_value,
            "the last push has no value; expected a word after it, as in push 7"
        );
        Ok(())
    }
}

/// The stack in the `()` or `(S)` that may follow an operation, and the rest.
fn split_brackets(text: &str) -> Option<(Option<&str>, &str)> {
    let Some(inside) = after_spaces(text).strip_prefix('(') else { return Some((None, text)) };
    let (stack, rest) = match words::split_stack_name(after_spaces(inside)) {
        Some((stack, rest)) => (Some(stack), rest),
        None => (None, inside),
    };
    Some((stack, after_spaces(rest).strip_prefix(')')?))
}

pub fn says_quit(line: &str) -> bool {
    words::is_one_of(&["quit", "exit"], words::split_word(line).0)
}

fn first_word(text: &str) -> String {
    excerpt(text.split(is_invisible).next().unwrap_or(text))
}

fn unknown(line: &str) -> anyhow::Error {
    let advice = if line.starts_with("--") { ", after any --capacity N" } else { "" };
    anyhow!("unknown operation '{}'; expected {EXPECTED}{advice}", first_word(line))
}
