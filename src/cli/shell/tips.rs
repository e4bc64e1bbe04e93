//! What someone who has guessed an option may have meant.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};

use super::usage::chosen;

/// The names that other programs have for our options. They are tips, and not aliases.
const GUESSES: [(&str, &str); 6] = [
    ("--verify", "--check"),
    ("--iterative", "--method stack"),
    ("--verbose", "--trace"),
    ("--explain", "--trace"),
    ("--total", "--count"),
    ("--bfs", "--shortest"),
];

/// Such as `did you mean --method stack?`, for the `word` `stack`.
pub fn did_you_mean(word: &str, command: &Command) -> Option<String> {
    let spelling = |option: &Arg| {
        let value = option.get_possible_values().into_iter().find(|it| it.matches(word, true))?;
        let between = if option.is_require_equals_set() { '=' } else { ' ' };
        Some(format!("--{}{between}{}", option.get_long()?, value.get_name()))
    };
    let options = command.get_arguments().filter(|option| option.get_action().takes_values());
    let meant =
        options.filter_map(spelling).reduce(|first, second| format!("{first} or {second}"))?;
    Some(format!("did you mean {meant}?"))
}

/// `error` with our own tip for an unknown option. clap's tip goes by the letters alone.
pub fn with_a_tip(mut error: clap::Error, command: &Command) -> clap::Error {
    let (ErrorKind::UnknownArgument, Some(ContextValue::String(word))) =
        (error.kind(), error.get(ContextKind::InvalidArg).cloned())
    else {
        return error;
    };
    let tip = if word == "--output" {
        Some("to save the result, write > before the file's name".into())
    } else if let Some((_, meant)) = GUESSES.iter().find(|(guess, _)| *guess == word) {
        error.remove(ContextKind::SuggestedArg);
        can_be_used(meant, &word, command).then(|| format!("did you mean {meant}?"))
    } else {
        did_you_mean(word.trim_start_matches('-'), chosen(command))
    };
    if let Some(tip) = tip {
        error.remove(ContextKind::SuggestedArg);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

/// Whether the command has the option that is `meant`, and the other options allow it.
fn can_be_used(meant: &str, guess: &str, command: &Command) -> bool {
    let name = meant.trim_start_matches('-').split(' ').next();
    let exists = chosen(command).get_arguments().any(|option| option.get_long() == name);
    let mut words: Vec<OsString> = std::env::args_os().filter(|word| word != guess).collect();
    words.extend(meant.split(' ').map(OsString::from));
    let parsed = command.clone().try_get_matches_from(words);
    exists && !parsed.is_err_and(|error| error.kind() == ErrorKind::ArgumentConflict)
}
