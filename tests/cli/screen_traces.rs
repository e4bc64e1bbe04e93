//! Traces on a terminal, where they fit its width and explain themselves.

use crate::emulator::Terminal;
use crate::{HANOI, PUZZLES};

/// The screen after `command` has run in a window of so many `columns`.
fn screen_after(command: &str, columns: u16) -> String {
    let mut terminal = Terminal::script(&format!("read; {command}; echo done"));
    terminal.resize(columns, 200);
    let screen = terminal.press("\n").expect("done").emulator.screen();
    assert!((0..200).all(|row| !screen.row_wrapped(row)), "{}", screen.contents());
    screen.contents()
}

fn assert_shows(command: &str, columns: u16, wanted: &[&str]) {
    let screen = screen_after(command, columns);
    for text in wanted {
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
    }
}

#[test]
fn traces_fit_the_terminal_and_break_no_word() {
    let traces = [
        format!("'{HANOI}' 3 --trace -m stack --limit 5"),
        format!("'{HANOI}' 12 --trace -m stack --limit 2"),
        format!("'{HANOI}' 60 --trace --limit 1"),
        format!("'{PUZZLES}' queens 5 --trace --limit 2"),
        format!("echo 0000 | '{PUZZLES}' maze --trace"),
        format!("'{PUZZLES}' eval '1+2*(3-4*(5+6*(7-8*(9+10))))' --trace=steps"),
    ];
    for trace in traces {
        let wide = screen_after(&trace, 250).replace(':', "");
        for columns in [32, 40, 60, 80] {
            for word in screen_after(&trace, columns).replace(':', "").split_whitespace() {
                assert!(wide.split_whitespace().any(|it| it == word), "{trace}, {columns}: {word}");
            }
        }
    }
}

#[test]
fn the_three_stacks_have_a_key_and_a_few_lines_a_step_where_columns_cannot_fit() {
    let trace = format!("'{HANOI}' 3 --trace -m stack --limit 1");
    let row = "1     3 2 1  -      -      yes      empty    empty    empty    disk 1, A to B";
    assert_shows(&trace, 80, &[row, "larger: the disk would rest on a smaller one"]);
    let lines = "step: 1
  A: 3 2 1   B: -   C: -
  A>B: yes   B>C: empty   C>B: empty   B>A: empty
  made: disk 1, A to B";
    assert_shows(&trace, 50, &[lines]);
}

#[test]
fn five_disks_stay_a_table_in_eighty_columns() {
    let table = "\
step  A          B          C          A>B      B>C      C>B      B>A
1     5 4 3 2 1  -          -          yes      empty    empty    empty
2     5 4 3 2    1          -          larger   yes      empty    reverse
";
    assert_shows(&format!("'{HANOI}' 5 --trace -m stack --limit 2"), 80, &[table]);
}

#[test]
fn a_pipe_gets_the_words_of_a_wide_terminal() {
    for trace in [
        format!("'{HANOI}' 2 --trace"),
        format!("'{HANOI}' 2 --trace -m stack"),
        format!("'{PUZZLES}' queens 4 --trace"),
        format!("'{PUZZLES}' eval --trace=steps --notation prefix '- 9 6'"),
    ] {
        assert_eq!(screen_after(&trace, 200), screen_after(&format!("{trace} | cat"), 200));
    }
}
