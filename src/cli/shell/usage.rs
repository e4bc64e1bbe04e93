//! Reading arguments, and complaining about them.

use super::room::is_dumb;
use crate::UBig;
use crate::quote::excerpt;
use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Command};

/// A parser of the numbers from 0 to `limit`.
pub fn whole_number_up_to(limit: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|&number| number <= limit);
        number.ok_or_else(|| format!("expected a whole number from 0 to {limit}"))
    }
}

/// A parser of whole numbers of any size.
pub fn any_whole_number(text: &str) -> Result<UBig, &'static str> {
    match text.parse() {
        Ok(number) if text.bytes().all(|byte| byte.is_ascii_digit()) => Ok(number),
        _ => Err("expected a whole number, 0 or more, in digits"),
    }
}

/// Such as `trace=steps`, for an `option` that takes its value only after `=`.
pub fn attached_spellings(option: &Arg) -> Vec<String> {
    let (Some(name), true) = (option.get_long(), option.is_require_equals_set()) else {
        return Vec::new();
    };
    option
        .get_possible_values()
        .iter()
        .map(|value| format!("{name}={}", value.get_name()))
        .collect()
}

/// The `--trace=steps` that was meant, if the command line has `--trace steps`.
pub fn meant_with_equals(command: &Command) -> Option<String> {
    let words: Vec<_> = std::env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
    let mut spellings =
        chosen(command).get_arguments().flat_map(attached_spellings).map(|it| format!("--{it}"));
    spellings.find(|spelling| words.windows(2).any(|pair| pair.join("=") == *spelling))
}

/// The subcommand that the command line names, or else `command` itself.
pub fn chosen(command: &Command) -> &Command {
    std::env::args_os().nth(1).and_then(|word| command.find_subcommand(word)).unwrap_or(command)
}

/// The words of `message`, in colour if `stream` shows that.
pub fn text(message: &clap::Error, stream: &impl RawStream) -> String {
    let has_colour = AutoStream::choice(stream) != ColorChoice::Never;
    if has_colour && !(stream.is_terminal() && is_dumb()) {
        message.render().ansi().to_string()
    } else {
        message.render().to_string()
    }
}

/// `error` with the user's own text in it cut short and escaped, which clap does not do.
pub fn with_input_escaped(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            error.insert(kind, ContextValue::String(excerpt(text)));
        }
    }
    // These tips repeat the text, and advise `-- --animate` for what is only a wrong option.
    error.remove(ContextKind::Suggested);
    error
}
