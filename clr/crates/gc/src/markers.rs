//! The threads that help with a long trace.
//!
//! They start when a trace first runs long, sleep between traces, and end with the heap. Whoever has work offers half
//! of it while another is idle. The collecting thread takes offers too, so it never waits for a helper to wake.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use clr_lite_abi::platform;

use crate::trace::{Tally, Tracer};

/// A trace of fewer objects is of what this processor has in its cache, and is over before another could help.
const OBJECTS_ALONE: usize = 32 << 10;
/// How many objects are traced between looks at whether a thread is idle.
const BATCH: usize = 1 << 10;
/// More than this only contend for memory.
const MAX_MARKERS: usize = 8;
const STACK_SIZE: usize = 128 << 10;

#[derive(Default)]
pub struct Markers {
    team: Option<Team>,
}

struct Team {
    board: Arc<Board>,
    helpers: Vec<JoinHandle<()>>,
}

#[derive(Default)]
struct Board {
    state: Mutex<State>,
    changed: Condvar,
    /// Whether more threads are idle than there are offers.
    wants_offer: AtomicBool,
}

#[derive(Default)]
struct State {
    offers: Vec<Tracer>,
    /// How many offers have been made and are not finished.
    outstanding: usize,
    idle: usize,
    /// By the offers that are finished.
    marked: Tally,
    is_closed: bool,
}

impl Markers {
    /// Marks everything that is reachable from what the tracer has visited, and says whether any of it was unmarked.
    pub fn drain(&mut self, tracer: &mut Tracer) -> bool {
        let marked_before = tracer.marked.bytes;
        if tracer.advance(OBJECTS_ALONE) {
            let board = &self.team.get_or_insert_with(Team::start).board;
            board.trace(tracer);
            let mut state = board.take_offers_until(|state| state.outstanding == 0);
            tracer.marked += std::mem::take(&mut state.marked);
        }
        tracer.marked.bytes > marked_before
    }
}

impl Team {
    /// A helper that the system refuses leaves more for the others.
    fn start() -> Self {
        platform::prepare_for_threads();
        let board = Arc::new(Board::default());
        let markers = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_MARKERS);
        let helpers = (1..markers).filter_map(|_| {
            let (board, builder) = (Arc::clone(&board), thread::Builder::new().name("marker".to_owned()));
            builder.stack_size(STACK_SIZE).spawn(move || drop(board.take_offers_until(|state| state.is_closed))).ok()
        });
        Self { helpers: helpers.collect(), board }
    }
}

impl Drop for Team {
    fn drop(&mut self) {
        self.board.lock().is_closed = true;
        self.board.changed.notify_all();
        self.helpers.drain(..).for_each(|helper| drop(helper.join()));
    }
}

impl Board {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn publish_demand(&self, state: &State) {
        self.wants_offer.store(state.idle > state.offers.len(), Relaxed);
    }

    fn trace(&self, tracer: &mut Tracer) {
        while tracer.advance(BATCH) {
            if self.wants_offer.load(Relaxed)
                && let Some(part) = tracer.split()
            {
                let mut state = self.lock();
                state.offers.push(part);
                state.outstanding += 1;
                self.publish_demand(&state);
                drop(state);
                self.changed.notify_one();
            }
        }
    }

    fn take_offers_until(&self, is_over: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let mut state = self.lock();
        loop {
            state.idle += 1;
            self.publish_demand(&state);
            let waited = self.changed.wait_while(state, |state| state.offers.is_empty() && !is_over(state));
            state = waited.unwrap_or_else(PoisonError::into_inner);
            state.idle -= 1;
            let offer = state.offers.pop();
            self.publish_demand(&state);
            let Some(mut tracer) = offer else { return state };
            drop(state);
            self.trace(&mut tracer);
            state = self.lock();
            state.marked += tracer.marked;
            state.outstanding -= 1;
            if state.outstanding == 0 {
                self.changed.notify_all();
            }
        }
    }
}
