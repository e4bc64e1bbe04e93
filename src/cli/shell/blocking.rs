//! Waiting for a stream that another program has made non-blocking, as Node and Python do.

use std::io::{self, Read, Write};

/// Reads and writes as if the stream were blocking.
pub struct Blocking<S>(pub S);

#[derive(Clone, Copy)]
pub enum Need {
    Input,
    Room,
}

impl<S: Stream> Blocking<S> {
    /// Tries `transfer` until it succeeds or fails for good.
    pub fn retry(
        &mut self,
        need: Need,
        mut transfer: impl FnMut(&mut S) -> io::Result<usize>,
    ) -> io::Result<usize> {
        loop {
            match transfer(&mut self.0) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => self.0.wait_for(need),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                done => return done,
            }
        }
    }
}

impl<S: Stream + Read> Read for Blocking<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry(Need::Input, |stream| stream.read(buffer))
    }
}

impl<S: Stream + Write> Write for Blocking<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(Need::Room, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub trait Stream {
    fn wait_for(&self, need: Need);
}

#[cfg(unix)]
impl<S: std::os::fd::AsFd> Stream for S {
    fn wait_for(&self, need: Need) {
        use rustix::event::{PollFd, PollFlags, poll};
        let event = match need {
            Need::Input => PollFlags::IN,
            Need::Room => PollFlags::OUT,
        };
        // Whatever ended the wait, the next try tells how things stand.
        let _ = poll(&mut [PollFd::new(self, event)], None);
    }
}

#[cfg(not(unix))]
impl<S> Stream for S {
    fn wait_for(&self, _: Need) {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}
