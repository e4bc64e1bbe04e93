//! `--animate`: playing any algorithm's steps, with keys to pause, step and change the speed.

use std::time::Duration;

use super::keyboard::Key;
use super::scene::Scene;
use super::view::View;

const LONGEST_DELAY: Duration = Duration::from_secs(3600);
const MILLISECOND: Duration = Duration::from_millis(1);

/// For the help and the man pages.
pub const ANIMATION_KEYS: &str = "\
Keys in an animation:
  space        Pause, or go on
  left, right  Go one step back or forward
  + and -      Go faster or slower
  q            Quit";

/// A parser for `--delay`.
pub fn delay(text: &str) -> Result<Duration, String> {
    let delay =
        text.parse().ok().map(Duration::from_millis).filter(|delay| *delay <= LONGEST_DELAY);
    delay.ok_or_else(|| format!("expected a whole number from 0 to {}", LONGEST_DELAY.as_millis()))
}

/// An algorithm at work, which can be watched a step at a time.
pub trait Animated: Clone {
    /// The player adds its own state to the heading, and the keys.
    fn view(&self) -> View<'_>;

    /// Takes one step. It is not called once there is an [`Self::ending`].
    fn advance(&mut self);

    /// When no step is left, how it ended, in a word or two.
    fn ending(&self) -> Option<&'static str>;
}

pub struct Player<F> {
    beginning: F,
    now: F,
    steps: u64,
    delay: Duration,
    is_paused: bool,
}

impl<F: Animated> Player<F> {
    pub fn new(animation: F, delay: Duration) -> Self {
        Self { beginning: animation.clone(), now: animation, steps: 0, delay, is_paused: false }
    }

    /// An algorithm cannot run backwards, so it runs again and stops a step sooner.
    fn step_back(&mut self) {
        self.steps = self.steps.saturating_sub(1);
        self.now = self.beginning.clone();
        (0..self.steps).for_each(|_| self.now.advance());
    }
}

impl<F: Animated> Scene for Player<F> {
    fn view(&self) -> View<'_> {
        let state = match self.now.ending() {
            Some(ending) => ending.into(),
            None if self.is_paused => "paused".into(),
            None => format!("{} ms a step", self.delay.as_millis()),
        };
        let view = self.now.view();
        let keys = ["space pause", "left/right step", "+ faster", "- slower", "q quit"];
        View {
            heading: format!("{}  ({state})", view.heading),
            keys: keys.map(String::from).into(),
            ..view
        }
    }

    fn press(&mut self, key: Key) {
        self.is_paused |= matches!(key, Key::Forward | Key::Back);
        match key {
            Key::Forward => self.tick(),
            Key::Back => self.step_back(),
            Key::Character(' ') => self.is_paused = !self.is_paused,
            Key::Character('+' | '=') if self.delay >= 2 * MILLISECOND => self.delay /= 2,
            Key::Character('-') => self.delay = (self.delay * 2).clamp(MILLISECOND, LONGEST_DELAY),
            _ => {}
        }
    }

    fn interval(&self) -> Option<Duration> {
        (!self.is_paused && self.now.ending().is_none()).then_some(self.delay)
    }

    fn tick(&mut self) {
        if self.now.ending().is_none() {
            self.now.advance();
            self.steps += 1;
        }
    }
}
