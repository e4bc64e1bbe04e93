//! The completion scripts, in the shells that they are for.

use predicates::prelude::*;
use predicates::str::contains;

use crate::emulator::Terminal;
use crate::{HANOI, PUZZLES, run, shell};

/// Types into an interactive `shell` that has been set up by `load`, and waits for each completion.
fn assert_completes(shell: &str, options: &str, load: &str, cases: &[(&str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("my class")).unwrap();
    std::fs::create_dir(folder.path().join("hw - 2")).unwrap();
    std::fs::write(folder.path().join("my class/ada l.txt"), "").unwrap();
    let mut terminal = Terminal::run(shell, options, |command| {
        command
            .current_dir(folder.path())
            .env("PS1", "$ ")
            .env("HISTFILE", "")
            .env("INPUTRC", "/dev/null")
    });
    let scripts = [HANOI, PUZZLES].map(|it| format!(". <('{it}' --generate {shell})")).join("; ");
    terminal.press(&format!("{load}{scripts}; echo $((6*7))\n")).expect("42\n$");
    for (typed, completed) in cases {
        terminal.press(typed).expect(completed).press("\x15");
    }
}

const IN_ANY_SHELL: [(&str, &str); 8] = [
    ("hanoi-adj 3 --method stack --met\t", "stack --method"),
    ("hanoi-adj 3 --number --numb\t", "--number --number"),
    ("stack-puzzles maze --sho\t", "maze --shortest"),
    ("stack-puzzles maze my\t\t", r"maze my\ class/ada\ l.txt"),
    ("hanoi-adj 3 --anim\t", "3 --animate"),
    ("hanoi-adj 3 --method s\t", "--method stack"),
    ("hanoi-adj 3 --check my\t\t", r"--check my\ class/ada\ l.txt"),
    ("hanoi-adj 3 --check a my\t\t", r"--check a my\ class/ada\ l.txt"),
];

#[test]
fn bash_completes_options_and_file_names() {
    let trace = [
        ("stack-puzzles eval --trace st\tX", "--trace stX"),
        ("stack-puzzles eval --tra\t\t\t", "--trace=steps"),
        ("stack-puzzles eval --trace=s\tX", "eval --trace=steps X"),
        ("stack-puzzles eval --trace=\tX", "eval --trace=X"),
        ("stack-puzzles qu\tX", "puzzles queens X"),
        ("stack-puzzles maze \t\t", "hw - 2/"),
        ("hanoi-adj 3 --check a.txt m\tX", r"a.txt my\ class/X"),
        ("hanoi-adj 3 --method=s\tX", "--method=stack X"),
        ("hanoi-adj 3 --skip \tX", "--skip X"),
        ("stack-puzzles eval < my\tX", r"< my\ class/X"),
        ("hanoi-adj 3 --skip 1 >my\tX", r">my\ class/X"),
        ("hanoi-adj 3 --check hw\\ -\tX", r"hw\ -\ 2/X"),
        ("hanoi-adj 3 --skip $HISTFILES\tX", "$HISTFILESIZE X"),
        ("stack-puzzles maze\tX", "puzzles maze X"),
        ("hanoi-adj 3 --format \"ts\tX", "--format \"tsv\" X"),
    ];
    assert_completes("bash", "--norc -i", "", &[&IN_ANY_SHELL[..], &trace].concat());
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_options_after_n() {
    let trace = [
        ("stack-puzzles eval --trace st\tX", "--trace stX"),
        ("stack-puzzles eval --trace=st\t", "--trace=steps"),
        ("hanoi-adj 3 --from my\tX", "--from myX"),
        ("stack-puzzles eval 1+2 --dec\t", "1+2 --decimals"),
    ];
    let load = "autoload compinit; compinit -D -u; ";
    assert_completes("zsh", "-f -i", load, &[&IN_ANY_SHELL[..], &trace].concat());
}

#[test]
#[ignore = "needs fish"]
fn fish_offers_values_and_files_only_where_they_belong() {
    let offers = |line: &str| {
        let load = "stack-puzzles --generate fish | source";
        shell(&format!(
            "touch a-file; HOME=$PWD fish --no-config -c '{load}; complete -C \"{line}\"'"
        ))
        .success()
    };
    offers("stack-puzzles eval --trace ").stdout(contains("steps").not());
    offers("stack-puzzles maze ").stdout(contains("a-file"));
    offers("stack-puzzles maze --start ").stdout("");
    offers("stack-puzzles eval --tra").stdout(contains("--trace=steps"));
}

#[test]
#[ignore = "needs pwsh"]
fn powershell_completes_options() {
    let load = "hanoi-adj --generate powershell | Out-String | Invoke-Expression";
    let offers = r#"(TabExpansion2 "hanoi-adj --req" 15).CompletionMatches.CompletionText"#;
    shell(&format!("pwsh -NoProfile -Command '{load}; {offers}'")).stdout("--require-total\n");
}

#[test]
fn a_value_that_lacks_its_equals_sign_is_shown_with_it() {
    for arguments in ["eval 1+2 --trace steps", "eval --trace steps 1+2", "eval --trace steps"] {
        run(PUZZLES, arguments, "1+2").code(2).stderr(contains("--trace=steps"));
    }
    run(PUZZLES, "eval --trace steps --to prefix", "").success().stderr("");
}
