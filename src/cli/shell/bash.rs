//! Completion for bash. clap's own script does not know that bash splits a word at `=`, and it offers
//! options where a file belongs.

use clap::{Arg, Command, ValueHint};

use super::usage::attached_spellings;

/// `$2` is the word at the cursor, from after any `=` or open quote. With no reply from the function,
/// `-o bashdefault` makes bash complete variables, and `-o default` the names of files.
const SCRIPT: &str = r#"@FUNCTION@() {
    local value=$2 option=$3 before=${COMP_LINE:0:COMP_POINT} subcommand= words= files=
    before=${before%"$value"}
    before=${before%[\"\']}
    [[ $before =~ [\<\>][\&\|]?\ *$ ]] && return 0
    [[ $before =~ \ (--[a-z-]+=)$ ]] && option=${BASH_REMATCH[1]}
    ((COMP_CWORD > 1)) && subcommand=${COMP_WORDS[1]}
    case $subcommand in
@CASES@    esac
    COMPREPLY=($(compgen -W "$words" -- "$value"))
    [[ $files ]] || compopt +o default 2> /dev/null
    return 0
}
complete -o bashdefault -o default -F @FUNCTION@ @NAME@
"#;

pub fn script(mut command: Command) -> String {
    command.build();
    let subcommands = command.get_subcommands().map(|it| case(it.get_name(), it));
    let cases: String = subcommands.chain([case("*", &command)]).collect();
    let name = command.get_name();
    let function = format!("_{}", name.replace('-', "_"));
    SCRIPT.replace("@CASES@", &cases).replace("@FUNCTION@", &function).replace("@NAME@", name)
}

/// What to offer if the first argument matches `pattern`.
fn case(pattern: &str, command: &Command) -> String {
    let options = || command.get_arguments().filter(|it| !it.is_positional());
    let values: String =
        options().filter(|it| it.get_action().takes_values()).map(values_of).collect();
    let attached = options().flat_map(attached_spellings).map(|spelling| format!("--{spelling}"));
    let all = options().flat_map(names).chain(attached).collect::<Vec<_>>().join(" ");
    let otherwise =
        if command.get_positionals().any(|it| it.get_value_hint() == ValueHint::FilePath) {
            "files=yes".into()
        } else {
            format!(
                "words='{}'",
                command.get_subcommands().map(Command::get_name).collect::<Vec<_>>().join(" ")
            )
        };
    format!(
        "    {pattern})
        case $option in
{values}        *=) ;;
        *) if [[ $value == -* ]]; then words='{all}'; else {otherwise}; fi ;;
        esac ;;
"
    )
}

fn values_of(option: &Arg) -> String {
    let mut patterns: Vec<String> =
        option.get_long().map(|long| format!("--{long}=")).into_iter().collect();
    if !option.is_require_equals_set() {
        patterns.extend(names(option));
    }
    let values = option.get_possible_values();
    let values: Vec<&str> = values.iter().map(clap::builder::PossibleValue::get_name).collect();
    format!("        {}) words='{}' ;;\n", patterns.join(" | "), values.join(" "))
}

fn names(option: &Arg) -> impl Iterator<Item = String> + use<> {
    let long = option.get_long().map(|long| format!("--{long}"));
    long.into_iter().chain(option.get_short().map(|short| format!("-{short}")))
}
