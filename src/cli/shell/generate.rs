//! The man page and completions, made from the clap definition.

use std::io::{self, Write};

use clap::{Arg, ArgAction, Command, ValueEnum, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::bash;
use super::usage::attached_spellings;

/// For the foot of the man pages. Left empty, its place would be taken by the version.
const RELEASE_DATE: &str = "2027-01-04";

#[derive(Clone, Copy, ValueEnum)]
pub enum Generate {
    Man,
    Bash,
    Zsh,
    Fish,
    Powershell,
}

impl Generate {
    pub fn write(self, mut command: Command, out: &mut impl Write) -> io::Result<()> {
        let shell = match self {
            Self::Man => return man_page(command, out),
            Self::Bash => return out.write_all(bash::script(command).as_bytes()),
            Self::Zsh => Shell::Zsh,
            Self::Fish => Shell::Fish,
            Self::Powershell => Shell::PowerShell,
        };
        command = with_files_only_where_wanted(command);
        if shell == Shell::Fish {
            command = with_attached_values_as_flags(command);
        }
        if shell == Shell::Zsh {
            command = with_repeatable_options(command);
        }
        // The generator panics if a write fails, so it writes to memory.
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(shell, &mut command, name, &mut script);
        let mut script = String::from_utf8_lossy(&script).into_owned();
        if shell == Shell::Zsh {
            // After `*::`, zsh completes no more options, and `=-` keeps a value in its option's word.
            script = script.replace("'*::", "'*:").replace("--trace=[", "--trace=-[");
            // With no action at all for a value, zsh would not finish an option's name in its place.
            script = script.replace(":' \\\n", ":()' \\\n");
        }
        out.write_all(script.as_bytes())
    }
}

/// To zsh and fish, clap's default hint means "anything", and so they would offer files.
fn with_files_only_where_wanted(command: Command) -> Command {
    let hinted = |argument: Arg| {
        let takes_a_value = argument.get_action().takes_values();
        if takes_a_value && argument.get_value_hint() == ValueHint::Unknown {
            argument.value_hint(ValueHint::Other)
        } else {
            argument
        }
    };
    command.mut_args(hinted).mut_subcommands(with_files_only_where_wanted)
}

/// Any option may be given again, but zsh offers one again only if it is declared so.
fn with_repeatable_options(command: Command) -> Command {
    let repeatable = |option: Arg| match option.get_action() {
        ArgAction::Set if !option.is_positional() => option.action(ArgAction::Append),
        ArgAction::SetTrue => option.action(ArgAction::Count).value_parser(clap::value_parser!(u8)),
        _ => option,
    };
    command.mut_args(repeatable).mut_subcommands(with_repeatable_options)
}

/// For fish the generator offers `--trace steps`, where only `--trace=steps` is right. So
/// it is told of two flags.
fn with_attached_values_as_flags(command: Command) -> Command {
    let as_flags = |option: Arg| {
        let spellings = attached_spellings(&option);
        if spellings.is_empty() {
            return option;
        }
        let flag = Arg::new(option.get_id()).action(ArgAction::SetTrue).visible_aliases(spellings);
        flag.long(option.get_long().unwrap_or_default().to_owned())
            .help(option.get_help().cloned().unwrap_or_default())
    };
    command.mut_args(as_flags).mut_subcommands(with_attached_values_as_flags)
}

/// One page, with the subcommands in it.
fn man_page(mut command: Command, out: &mut impl Write) -> io::Result<()> {
    command.build();
    let (man, mut page) = (Man::new(command.clone()).date(RELEASE_DATE), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    usage("SYNOPSIS", command.clone(), &mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (man, mut section) = (Man::new(subcommand.clone()), Vec::new());
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        usage(&subcommand.get_name().to_uppercase(), subcommand.clone(), &mut page)?;
        let section = String::from_utf8_lossy(&section).replace(".SH OPTIONS\n", "");
        write!(page, "{}", section.replace(".SH DESCRIPTION", ".PP"))?;
    }
    for paragraph in command.get_after_help().unwrap_or_default().to_string().split("\n\n") {
        let (heading, body) = paragraph.split_once(":\n").expect("each has a heading");
        writeln!(page, ".SH {}", heading.to_uppercase())?;
        verbatim(body, &mut page)?;
    }
    out.write_all(&page)
}

fn usage(heading: &str, mut command: Command, page: &mut Vec<u8>) -> io::Result<()> {
    writeln!(page, ".SH {heading}")?;
    verbatim(command.render_usage().to_string().trim_start_matches("Usage:"), page)
}

fn verbatim(text: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    writeln!(page, ".nf\n{}\n.fi", lines.join("\n").replace('-', "\\-"))
}
