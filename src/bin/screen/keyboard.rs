//! Keys, as the bytes that a terminal sends for them.
//!
//! A thread of its own waits for the bytes, so the screen loop never waits longer than it chooses,
//! whatever the terminal does.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Letters are in lower case.
    Character(char),
    /// Ctrl, held with this character.
    Control(char),
    /// The right or down arrow.
    Forward,
    /// The left or up arrow.
    Back,
    Escape,
}

const ESCAPE: u8 = 0x1b;

pub struct Keyboard(Receiver<u8>);

impl Keyboard {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(64);
        let source = open()?;
        std::thread::Builder::new().spawn(move || forward(source, &sender))?;
        Ok(Self(receiver))
    }

    /// The next key, if one that we know comes within `patience`.
    pub fn next(&self, patience: Duration) -> io::Result<Option<Key>> {
        /// The bytes of one key come together. After this long, the rest is not coming.
        const REST_OF_A_KEY: Duration = Duration::from_millis(50);
        match self.0.recv_timeout(patience) {
            Ok(first) => Ok(decode(first, || self.0.recv_timeout(REST_OF_A_KEY).ok())),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::Error::other("it has closed")),
        }
    }
}

fn decode(first: u8, mut next: impl FnMut() -> Option<u8>) -> Option<Key> {
    match first {
        ESCAPE => match next() {
            None | Some(ESCAPE) => Some(Key::Escape),
            Some(b'[' | b'O') => {
                let is_parameter = |byte: &u8| (b' '..=b'?').contains(byte);
                match std::iter::from_fn(&mut next).take(16).find(|byte| !is_parameter(byte))? {
                    b'A' | b'D' => Some(Key::Back),
                    b'B' | b'C' => Some(Key::Forward),
                    control @ ..ESCAPE => Some(with_control(control)),
                    _ => None,
                }
            }
            // Alt, held with a key.
            Some(other) => decode(other, next),
        },
        ..b' ' => Some(with_control(first)),
        _ => {
            // In UTF-8, the first byte's leading ones count the bytes.
            let rest =
                std::iter::from_fn(next).take(first.leading_ones().saturating_sub(1) as usize);
            let text = String::from_utf8([first].into_iter().chain(rest).collect()).ok()?;
            text.to_lowercase().chars().next().map(Key::Character)
        }
    }
}

fn with_control(byte: u8) -> Key {
    Key::Control(char::from(byte + b'@').to_ascii_lowercase())
}

/// Standard input may be a pipe that carries the puzzle.
#[cfg(unix)]
fn open() -> io::Result<Box<dyn io::Read + Send>> {
    use std::io::IsTerminal;
    if io::stdin().is_terminal() {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(std::fs::File::open("/dev/tty")?))
}

/// Ends at the end of input or an error, which is how the loop learns that the terminal is gone.
#[cfg(unix)]
fn forward(source: impl io::Read, sender: &SyncSender<u8>) {
    for byte in io::Read::bytes(io::BufReader::new(source)) {
        match byte {
            Ok(byte) if sender.send(byte).is_ok() => {}
            // Another program may have left the terminal non-blocking.
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                std::thread::sleep(Duration::from_millis(10));
            }
            _ => return,
        }
    }
}

#[cfg(windows)]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on other systems")]
fn open() -> io::Result<impl Iterator<Item = crossterm::event::Event>> {
    Ok(std::iter::from_fn(|| crossterm::event::read().ok()))
}

/// The console gives events, which become the bytes that a terminal would send.
#[cfg(windows)]
fn forward(events: impl Iterator<Item = crossterm::event::Event>, sender: &SyncSender<u8>) {
    use crossterm::event::{KeyCode, KeyModifiers};
    let texts = events.filter_map(|event| event.as_key_press_event()).map(|key| match key.code {
        KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => "\x03".into(),
        KeyCode::Char(character) => character.to_string(),
        KeyCode::Right | KeyCode::Down => "\x1b[C".into(),
        KeyCode::Left | KeyCode::Up => "\x1b[D".into(),
        KeyCode::Esc => "\x1b".into(),
        _ => String::new(),
    });
    let _ = texts.flat_map(String::into_bytes).try_for_each(|byte| sender.send(byte));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_takes_its_own_bytes_and_no_more() {
        for (text, key, left) in [
            ("Qx", Some(Key::Character('q')), 1),
            ("Лx", Some(Key::Character('л')), 1),
            ("\x1ax", Some(Key::Control('z')), 1),
            ("\x1b", Some(Key::Escape), 0),
            ("\x1bOAx", Some(Key::Back), 1),
            ("\x1b[1;5Cx", Some(Key::Forward), 1),
            ("\x1b[15~x", None, 1),
            ("\x1b[", None, 0),
            ("\x1b[\x03", Some(Key::Control('c')), 0),
        ] {
            let mut bytes = text.bytes();
            assert_eq!((decode(bytes.next().unwrap(), || bytes.next()), bytes.len()), (key, left));
        }
    }
}
