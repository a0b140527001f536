//! The thread that optimises hot code while the program runs on. It starts with the first such code, and ends with the
//! runtime, which it keeps alive only while it is compiling.

use std::collections::hash_map::Entry;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock, Weak};
use std::thread::{self, JoinHandle};

use clr_lite_jit::Callable;
use parking_lot::{Condvar, Mutex};
use rustc_hash::FxHashMap;

use super::tiers::HotCode;
use crate::Runtime;

/// Quick code goes on asking, each time that it has run as much again. After this many times it waits for the answer,
/// which bounds what is lost when the machine has no processor to spare.
const PATIENCE: u32 = 64;
/// Loading types and importing both recurse.
const STACK_SIZE: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Queued { requests: u32 },
    Done,
}

struct Worker {
    queue: Sender<HotCode>,
    thread: JoinHandle<()>,
}

#[derive(Default)]
pub(super) struct Background {
    /// `None` if no thread could be had.
    worker: OnceLock<Option<Worker>>,
    progress: Mutex<FxHashMap<Callable, Progress>>,
    one_done: Condvar,
}

impl Worker {
    fn start(runtime: Weak<Runtime>) -> Option<Self> {
        let (queue, requests) = mpsc::channel();
        let builder = thread::Builder::new().name("optimiser".to_owned()).stack_size(STACK_SIZE);
        Some(Self { queue, thread: builder.spawn(move || serve(&runtime, requests)).ok()? })
    }
}

fn serve(runtime: &Weak<Runtime>, requests: Receiver<HotCode>) {
    for hot in requests {
        let Some(runtime) = runtime.upgrade() else { return };
        if runtime.program.ending().is_none() {
            // As on any other thread, a fault in the JIT ends the process. Callers would otherwise wait for ever.
            catch_unwind(AssertUnwindSafe(|| runtime.optimize_now(hot))).unwrap_or_else(|_| std::process::abort());
        }
        runtime.code.background.finish(hot.callable);
    }
}

impl Background {
    fn finish(&self, callable: Callable) {
        self.progress.lock().insert(callable, Progress::Done);
        self.one_done.notify_all();
    }

    /// Counts a request, and says whether it is the first.
    fn is_new(&self, callable: Callable) -> bool {
        let mut progress = self.progress.lock();
        match progress.entry(callable) {
            Entry::Vacant(place) => {
                place.insert(Progress::Queued { requests: 1 });
                return true;
            }
            Entry::Occupied(known) => match known.into_mut() {
                Progress::Queued { requests } if *requests < PATIENCE => *requests += 1,
                _ => self.one_done.wait_while(&mut progress, |progress| progress[&callable] != Progress::Done),
            },
        }
        false
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let Some(Worker { queue, thread }) = self.worker.take().flatten() else { return };
        drop(queue);
        // The worker may be the one that has let go of the runtime last.
        if thread.thread().id() != thread::current().id() {
            _ = thread.join();
        }
    }
}

impl Runtime {
    pub(super) fn optimize_in_background(&self, hot: HotCode) {
        let background = &self.code.background;
        if background.is_new(hot.callable) {
            let worker = background.worker.get_or_init(|| Worker::start(Arc::downgrade(&self.shared())));
            if worker.as_ref().is_none_or(|worker| worker.queue.send(hot).is_err()) {
                self.optimize_now(hot);
                background.finish(hot.callable);
            }
        }
    }
}
