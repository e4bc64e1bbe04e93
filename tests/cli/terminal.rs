//! The programs on a real pseudo-terminal.

#[allow(dead_code, reason = "only a scene that panics is shown from here")]
#[path = "../../src/bin/hanoi-adj/screen/mod.rs"]
mod screen;

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::{HANOI, PUZZLES};

/// The terminal's side and the program's.
fn pseudo_terminal() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let master = pty::openpt(flags).unwrap();
    pty::unlockpt(&master).unwrap();
    let slave = pty::ioctl_tiocgptpeer(&master, flags).unwrap();
    (master.into(), slave.into())
}

struct Terminal {
    master: File,
    slave: File,
    emulator: vt100::Parser,
    child: Option<Child>,
}

impl Terminal {
    fn run(
        program: &str,
        arguments: &str,
        adjust: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Self {
        let (master, slave) = pseudo_terminal();
        let mut terminal = Self { master, slave, emulator: vt100::Parser::default(), child: None };
        terminal.resize(80, 24);
        let stream = || terminal.slave.try_clone().unwrap();
        // setsid makes this terminal the controlling one, without unsafe code.
        let mut command = Command::new("setsid");
        command.args(["--ctty", program]).args(arguments.split(' '));
        command
            .stdin(stream())
            .stdout(stream())
            .stderr(stream())
            .env("TERM", "xterm")
            .env_remove("NO_COLOR");
        terminal.child = Some(adjust(&mut command).spawn().unwrap());
        terminal
    }

    fn hanoi(arguments: &str) -> Self {
        Self::run(HANOI, arguments, |command| command)
    }

    fn resize(&mut self, ws_col: u16, ws_row: u16) {
        self.emulator.screen_mut().set_size(ws_row, ws_col);
        tcsetwinsize(&self.master, Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.master.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in a little output, and says whether there was any.
    fn read(&mut self) -> bool {
        let wait = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        let ready = rustix::io::retry_on_intr(|| {
            poll(&mut [PollFd::new(&self.master, PollFlags::IN)], Some(&wait))
        })
        .unwrap()
            > 0;
        if ready {
            let mut bytes = [0; 64];
            let length = self.master.read(&mut bytes).unwrap();
            self.emulator.process(&bytes[..length]);
        }
        ready
    }

    fn wait_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(
                began.elapsed() < Duration::from_secs(30),
                "{}",
                self.emulator.screen().contents()
            );
            self.read();
        }
    }

    fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.emulator.screen().contents().contains(text));
        self
    }

    fn end(&mut self) -> ExitStatus {
        self.wait_until(|terminal| terminal.child.as_mut().unwrap().try_wait().unwrap().is_some());
        while self.read() {}
        self.child.take().unwrap().wait().unwrap()
    }

    /// Whether it is raw, on the alternate screen, and without a cursor.
    fn taken_over(&self) -> [bool; 3] {
        let cooked = tcgetattr(&self.slave)
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO);
        [!cooked, self.emulator.screen().alternate_screen(), self.emulator.screen().hide_cursor()]
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

#[test]
fn the_terminal_is_put_back_after_q_ctrl_c_or_a_signal() {
    for arguments in ["3 --play", "3 --animate"] {
        for (keys, signal) in [("q", None), ("\x03", Some(2)), ("", Some(15))] {
            let mut terminal = Terminal::hanoi(arguments);
            assert_eq!(terminal.expect("q quit").taken_over(), [true; 3]);
            if keys.is_empty() {
                kill_process(Pid::from_child(terminal.child.as_ref().unwrap()), Signal::TERM)
                    .unwrap();
            }
            let status = terminal.press(keys).end();
            assert_eq!((status.success(), status.signal()), (signal.is_none(), signal));
            assert_eq!(terminal.taken_over(), [false; 3]);
        }
    }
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
fn the_terminal_is_put_back_after_a_panic() {
    struct Faulty;
    impl screen::Scene for Faulty {
        fn view(&self) -> screen::View<'_> {
            panic!("a faulty scene")
        }
        fn press(&mut self, _: crossterm::event::KeyCode) {}
    }
    // The test runs itself again, on the terminal.
    if std::env::var_os("FAULTY_SCENE").is_some() {
        return screen::show(&mut Faulty).unwrap();
    }
    let this = std::env::current_exe().unwrap();
    let mut terminal =
        Terminal::run(this.to_str().unwrap(), "--nocapture put_back_after_a_panic", |command| {
            command.env("FAULTY_SCENE", "1").env("RUST_BACKTRACE", "0")
        });
    assert!(!terminal.end().success());
    assert_eq!(terminal.expect("a faulty scene").taken_over(), [false; 3]);
}

#[test]
fn the_animation_plays_steps_explains_and_follows_a_resize() {
    let mut terminal = Terminal::hanoi("2 --animate -m stack --delay 1");
    terminal.expect("move 8 of 8").press("\x1b[D").expect("move 7 of 8").expect(
        "  A to B  small-on-large: peg A is empty
> B to C  the only one left: disk 1 goes next
  C to B  small-on-large: it puts a larger disk on disk 1
  B to A  no-reverse: it undoes the last move",
    );
    terminal.resize(62, 6);
    terminal.expect("A:\nB: 1\nC: 2\n(enlarge to see more)\nspace pause");
    terminal.resize(30, 3);
    terminal.expect("Window too small; q quits");
}

#[test]
fn a_game_can_be_won() {
    Terminal::hanoi("1 --play").expect("Fewest left: 2").press("AB23").expect("Solved in 2 moves");
}

#[test]
fn pictures_are_coloured_unless_no_color_is_set() {
    for (no_color, colour) in [("", vt100::Color::Idx(1)), ("1", vt100::Color::Default)] {
        let mut terminal =
            Terminal::run(HANOI, "1 --at 0 --draw", |command| command.env("NO_COLOR", no_color));
        assert_eq!(terminal.expect("=1=").emulator.screen().cell(1, 1).unwrap().fgcolor(), colour);
    }
}

#[test]
fn a_flood_of_moves_is_announced() {
    Terminal::hanoi("13").expect("note: this lists 1594322 moves");
}

#[test]
fn long_work_shows_its_progress() {
    Terminal::run(PUZZLES, "queens 19 --count", |command| command.stdout(Stdio::null()))
        .expect("parts/s, ");
}
