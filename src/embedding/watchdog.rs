//! The thread that ends a runtime when a call has taken too long.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use clr_lite_runtime::{self as engine, Ending};
use parking_lot::Mutex;

const STACK_SIZE: usize = 64 << 10;
/// An idle watchdog wakes once for each limit, but no more often than this.
const LEAST_PERIOD: Duration = Duration::from_millis(1);

/// When each call in progress began.
type Starts = Arc<Mutex<Vec<Instant>>>;

pub(super) struct Watchdog {
    starts: Starts,
    /// Dropping the sender ends the thread.
    thread: Option<(Sender<()>, JoinHandle<()>)>,
}

/// A call in progress.
pub(super) struct Watch<'watchdog> {
    starts: &'watchdog Starts,
    start: Instant,
}

impl Watchdog {
    /// Calls never need to wake the thread: one that begins while it sleeps is due no sooner than it wakes.
    pub fn start(engine: Arc<engine::Runtime>, limit: Duration) -> io::Result<Self> {
        let (starts, (sender, dismissal)) = (Starts::default(), mpsc::channel());
        let watched = Arc::clone(&starts);
        let run = move || {
            loop {
                let longest = watched.lock().iter().map(Instant::elapsed).max();
                if longest.is_some_and(|longest| longest >= limit) {
                    engine.end(Ending::TimeLimit);
                    return;
                }
                let pause = longest.map_or(limit.max(LEAST_PERIOD), |longest| limit - longest);
                if dismissal.recv_timeout(pause) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        };
        let thread = thread::Builder::new().name("watchdog".to_owned()).stack_size(STACK_SIZE).spawn(run)?;
        Ok(Self { starts, thread: Some((sender, thread)) })
    }

    pub fn watch(&self) -> Watch<'_> {
        let start = Instant::now();
        self.starts.lock().push(start);
        Watch { starts: &self.starts, start }
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let mut starts = self.starts.lock();
        if let Some(index) = starts.iter().position(|&start| start == self.start) {
            starts.swap_remove(index);
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
