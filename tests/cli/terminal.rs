//! The programs on a real pseudo-terminal.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use rustix::process::Signal;

use crate::emulator::{Terminal, pseudo_terminal};
use crate::{HANOI, PUZZLES};

#[test]
fn the_terminal_is_put_back_after_q_ctrl_c_or_a_signal() {
    let screens = [(HANOI, "3 --play"), (HANOI, "3 --animate"), (PUZZLES, "queens --animate")];
    for (program, arguments) in screens {
        for (keys, sent, fatal) in [
            ("q", None, None),
            ("\x03", None, Some(Signal::INT)),
            ("", Some(Signal::TERM), Some(Signal::TERM)),
            ("", Some(Signal::HUP), Some(Signal::HUP)),
            ("", Some(Signal::QUIT), Some(Signal::QUIT)),
            ("", Some(Signal::ALARM), Some(Signal::ALARM)),
            ("", Some(Signal::USR1), Some(Signal::USR1)),
            ("", Some(Signal::XCPU), Some(Signal::XCPU)),
            // Half an escape sequence must not hold it up.
            ("\x1b[", Some(Signal::TERM), Some(Signal::TERM)),
        ] {
            let mut terminal =
                Terminal::script(&format!("ulimit -c 0; exec '{program}' {arguments}"));
            assert_eq!(terminal.expect("q quit").taken_over(), [true; 3]);
            terminal.press(keys).read();
            if let Some(signal) = sent {
                terminal.signal(signal);
            }
            let status = terminal.end();
            assert_eq!(status.success(), fatal.is_none());
            assert_eq!(status.signal(), fatal.map(Signal::as_raw));
            assert_eq!(terminal.taken_over(), [false; 3]);
        }
    }
}

#[test]
fn ctrl_z_suspends_and_fg_brings_the_screen_back() {
    let mut terminal =
        Terminal::script(&format!("set -m; '{HANOI}' 3 --play; echo away; read; fg"));
    assert_eq!(terminal.expect("q quit").press("\x1a").expect("away").taken_over(), [false; 3]);
    assert_eq!(terminal.press("\n").expect("q quit").taken_over(), [true; 3]);
    assert!(terminal.press("q").end().success());
}

#[test]
fn it_ends_when_the_terminal_closes_though_hangups_are_ignored() {
    let mut terminal = Terminal::script(&format!("trap '' HUP; exec '{HANOI}' 3 --play"));
    terminal.expect("q quit");
    let (other_master, _other_slave) = pseudo_terminal();
    terminal.master = other_master;
    terminal.wait_until(|terminal| terminal.child.as_mut().unwrap().try_wait().unwrap().is_some());
}

#[test]
fn the_terminal_is_put_back_after_an_error() {
    let (mut display, output) = pseudo_terminal();
    let mut terminal =
        Terminal::run(HANOI, "9 --animate --delay 1", |command| command.stdout(output));
    display.read_exact(&mut [0]).unwrap();
    drop(display);
    assert_eq!(terminal.end().code(), Some(2));
    assert_eq!(terminal.expect("cannot use the terminal").taken_over(), [false; 3]);
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    for (name, signal) in [("HUP", Signal::HUP), ("TERM", Signal::TERM), ("INT", Signal::INT)] {
        let mut terminal = Terminal::script(&format!("trap '' {name}; exec '{HANOI}' 1 --play"));
        terminal.expect("only to a neighbouring peg").signal(signal).press("abbc").expect("Solved");
        assert!(terminal.press("q").end().success());
    }
}

#[test]
fn a_dumb_terminal_gets_no_screen() {
    for (program, arguments) in [(HANOI, "3 --play"), (PUZZLES, "queens --animate")] {
        let mut terminal = Terminal::run(program, arguments, |it| it.env("TERM", "dumb"));
        assert_eq!(terminal.expect("TERM is dumb").end().code(), Some(2));
    }
}

#[test]
fn a_terminal_of_no_columns_has_eighty() {
    Terminal::script(&format!("stty cols 0; '{HANOI}' 12 --at 0 --draw"))
        .expect("===========12============");
}

#[test]
fn the_towers_are_as_large_as_the_window_allows() {
    let mut terminal = Terminal::run(HANOI, "2 --play", |it| it.env("NO_COLOR", "1"));
    terminal.expect("\n============2============ ").resize(40, 12);
    terminal.expect("\n====2==== ");
}

#[test]
fn the_animation_plays_steps_explains_and_follows_a_resize() {
    let mut terminal = Terminal::hanoi("2 --animate -m stack --delay 1");
    terminal.expect("step 8 of 8").press("\x1b[D").expect("step 7 of 8").expect(
        "Which move comes next?
A to B  empty: peg A has no disk
> B to C  the only one left: disk 1 goes next
C to B  larger: it puts a larger disk on disk 1
B to A  reverse: it undoes the last move",
    );
    terminal.resize(62, 6);
    terminal.expect("A:\nB: 1\nC: 2\n(enlarge to see more)\nspace pause");
    terminal.resize(30, 3);
    terminal.expect("Window too small; q quits");
}

#[test]
fn the_call_stack_keeps_its_indent_in_a_small_window() {
    let mut terminal = Terminal::hanoi("6 --animate --delay 99999");
    terminal.expect("step 0").resize(60, 20);
    terminal.press("\x1b[C").wait_until(|terminal| {
        let calls = "\n            carry 1 disk from A to C: its first move\n              move disk 1 from A to B";
        terminal.emulator.screen().contents().contains(calls)
    });
}

#[test]
fn a_maze_comes_from_a_pipe_while_the_keys_come_from_the_terminal() {
    let wide = "0".repeat(300);
    let mut terminal =
        Terminal::script(&format!("echo {wide} | '{PUZZLES}' maze --animate --delay 1"));
    // The goal is far outside the first view.
    terminal.expect("Route: 299 steps").expect("* E").press("\x1b[D").expect("push 0,298, right");
    assert!(terminal.press("q").end().success());
}

#[test]
fn the_queens_are_shown_beside_their_stack() {
    let mut terminal = Terminal::run(PUZZLES, "queens 4 --animate --delay 1 --limit 1", |it| it);
    terminal.expect("Solutions so far: 1").expect("stack top").expect("3,4");
}

#[test]
fn a_game_can_be_won_with_the_keys_of_its_pegs() {
    for (pegs, keys) in [("A,B,C", "AB23"), ("X,Y,Z", "xyYZ")] {
        let mut terminal = Terminal::hanoi(&format!("1 --play --pegs {pegs}"));
        terminal.expect("Fewest left: 2").press(keys).expect("Solved in 2 moves");
    }
}

#[test]
fn in_a_small_window_an_error_outranks_the_rule() {
    let mut terminal = Terminal::hanoi("2 --play");
    terminal.expect("q quit").resize(80, 6);
    terminal.press("13").expect("the pegs are not neighbours\n1 2 3 or a b c pick a peg");
}

#[test]
fn a_lifted_disk_is_drawn_above_the_others() {
    let mut terminal = Terminal::run(HANOI, "2 --play", |it| it.env("NO_COLOR", "1"));
    terminal.resize(80, 11);
    terminal.expect("q quit").press("a").expect("Disk 1 is lifted").expect(
        "====1====              |                  |
=========              |                  |
|                  |                  |
========2========",
    );
}

#[test]
fn pictures_are_coloured_unless_the_environment_says_not() {
    let drawings = [
        (format!("'{HANOI}' 1 --at 0 --draw"), "=1=", 1),
        (format!("printf '0\\n0\\n0' | '{PUZZLES}' maze"), "Route", 0),
        (format!("'{PUZZLES}' queens 1"), "Total", 0),
    ];
    for (command, last, col) in drawings {
        for (setting, is_coloured) in
            [("NO_COLOR=", true), ("NO_COLOR=1", false), ("TERM=dumb", false)]
        {
            let mut terminal = Terminal::script(&format!("export {setting}; {command}"));
            let colour = terminal.expect(last).emulator.screen().cell(1, col).unwrap().fgcolor();
            assert_eq!(colour != vt100::Color::Default, is_coloured, "{setting} {command}");
        }
    }
}

#[test]
fn whoever_gives_no_input_is_told_that_it_is_awaited() {
    Terminal::hanoi("3 --check").expect("waiting for input");
    Terminal::run(PUZZLES, "maze", |it| it).expect("waiting for input");
    Terminal::run(PUZZLES, "eval", |it| it).expect("end with Ctrl-D").press("1\n").expect("1\n1");
}

#[test]
fn a_flood_of_moves_is_announced() {
    Terminal::hanoi("13").expect("note: this lists 1594322 moves");
}

#[test]
fn long_work_shows_its_progress() {
    Terminal::run(PUZZLES, "queens 32 --count", |command| command.stdout(Stdio::null()))
        .expect("/s, ");
}

#[test]
fn a_job_in_the_background_shows_no_progress() {
    let script = format!("set -m; '{PUZZLES}' queens 32 --count & sleep 2; echo away; read; fg");
    let mut terminal = Terminal::script(&script);
    assert_eq!(terminal.expect("away").emulator.screen().contents().trim(), "away");
    terminal.press("\n").expect("/s, ").press("\x03").end();
}

#[test]
fn a_suspended_screen_ends_at_the_first_kill() {
    let script = format!(
        "set -m; '{HANOI}' 3 --play; kill %1; while jobs %1 2>&1 | grep -q hanoi; do sleep 0.1; jobs; done; echo gone"
    );
    Terminal::script(&script).expect("q quit").press("\x1a").expect("gone");
}

#[test]
fn a_screen_that_waits_in_the_background_can_be_ended() {
    let mut terminal =
        Terminal::script(&format!("timeout 0.3 '{HANOI}' 4 --animate; echo ended $?"));
    assert_eq!(terminal.expect("ended 124").taken_over(), [false; 3]);
}

#[test]
fn ctrl_z_does_nothing_with_no_shell_to_continue_it() {
    let mut terminal = Terminal::hanoi("1 --play");
    terminal.expect("q quit").signal(Signal::TSTP).press("\x1aabbc").expect("Solved in 2 moves");
}

#[test]
fn boards_have_numbers_and_the_marks_are_where_the_caption_says() {
    let mut queens =
        Terminal::run(PUZZLES, "queens 4 --animate --delay 99999", |it| it.env("NO_COLOR", "1"));
    queens.resize(80, 12);
    queens.expect("step 0").press(&"\x1b[C".repeat(3)).expect("column 3: all attacked");
    queens.expect("1 2 3 4    stack top\n1 Q . x .    1,1\n2 . . x .\n3 . q x .\n4 . . x .");
    queens.press("\x1b[C").expect("1 Q x . .    4,2\n2 . x . .    1,1\n3 . o . .\n4 . Q . .");
    let wide = "0".repeat(24);
    Terminal::script(&format!("echo {wide} | '{PUZZLES}' maze --animate --delay 99999"))
        .expect("0   2   4   6   8   10  12")
        .expect("\n0 S");
}

#[test]
fn a_key_signals_the_whole_job_and_kill_only_the_program() {
    let script = |ending: &str| {
        format!("ulimit -c 0; for n in 2 3; do '{HANOI}' $n --animate{ending}; done; echo went on")
    };
    for (key, signal) in [("\x03", Signal::INT), ("\x1c", Signal::QUIT)] {
        // bash ignores SIGQUIT.
        let mut terminal = Terminal::run("sh", "-c", |it| it.arg(script("")));
        assert_eq!(terminal.expect("of 8").press(key).end().signal(), Some(signal.as_raw()));
        assert_eq!(terminal.taken_over(), [false; 3]);
    }
    let mut terminal = Terminal::script(&script(" --delay 99999"));
    let program = terminal.expect("of 8").child_of_the_shell();
    rustix::process::kill_process(program, Signal::INT).unwrap();
    terminal.expect("of 26").press("q").expect("went on");
}

#[test]
fn the_screen_comes_back_after_sigstop_and_fg() {
    let script = format!("set -m; '{HANOI}' 3 --play; stty sane; printf '\\033[2Jaway'; read; fg");
    let mut terminal = Terminal::script(&script);
    let program = terminal.expect("q quit").child_of_the_shell();
    rustix::process::kill_process(program, Signal::STOP).unwrap();
    assert_eq!(terminal.expect("away").press("\n").expect("q quit").taken_over(), [true; 3]);
    assert!(terminal.press("q").end().success());
}

#[test]
fn the_maze_says_in_which_order_it_tries_the_directions() {
    Terminal::script(&format!("echo 000 | '{PUZZLES}' maze --animate --delay 99999"))
        .expect("tries up, right, down, then left");
}
