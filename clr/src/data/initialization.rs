//! Class constructors (ECMA-335 II.10.5.3). Compiled code decides when one is due, by testing its type's flag.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering};

use clr_lite_abi::object::Object;
use clr_lite_types::TypeId;
use parking_lot::{Condvar, Mutex};
use rustc_hash::FxHashMap;

use crate::Runtime;
use crate::fault::{Fault, Result};
use crate::thread::Thread;

const NOT_STARTED: u32 = 0;
const ENDED: u32 = u32::MAX;

/// How far a type's class constructor has got. It lives in the arena.
#[repr(C)]
pub struct Initialization {
    /// The flag that compiled code tests.
    is_complete: AtomicBool,
    /// The slot of the thread that is running the constructor, or `NOT_STARTED` or `ENDED`.
    runner: AtomicU32,
    ty: TypeId,
    /// The `TypeInitializationException` that every use of the type throws, if its constructor failed.
    failure: AtomicUsize,
}

/// The threads that are waiting for others' class constructors.
#[derive(Default)]
pub(super) struct Waiters {
    /// For each one's slot, the flag address of what it waits for.
    awaited: Mutex<FxHashMap<u32, usize>>,
    one_ended: Condvar,
}

impl Initialization {
    /// # Safety
    /// `address` came from [`flag_address`](Self::flag_address), in a runtime that outlives the result.
    pub unsafe fn from_flag<'runtime>(address: usize) -> &'runtime Self {
        // SAFETY: by the contract; the flag is the first field.
        unsafe { &*(address as *const Self) }
    }

    pub fn flag_address(&self) -> usize {
        self.is_complete.as_ptr() as usize
    }

    pub(super) fn is_complete(&self) -> bool {
        self.is_complete.load(Ordering::Acquire)
    }

    fn runner(&self) -> u32 {
        self.runner.load(Ordering::Acquire)
    }
}

impl Runtime {
    pub(super) fn find_initialization(&self, ty: TypeId) -> Option<&Initialization> {
        // SAFETY: the table holds flag addresses.
        self.data.initializations.lock().get(&ty).map(|&address| unsafe { Initialization::from_flag(address) })
    }

    pub(crate) fn initialization(&self, ty: TypeId) -> Result<&Initialization> {
        if let Some(known) = self.find_initialization(ty) {
            return Ok(known);
        }
        let address = self.arena.allocate_data(size_of::<Initialization>(), align_of::<Initialization>())?.get();
        let is_complete = self.types().class_constructor(ty).is_none();
        let runner = if is_complete { ENDED } else { NOT_STARTED };
        let state = Initialization { is_complete: is_complete.into(), runner: runner.into(), ty, failure: 0.into() };
        // SAFETY: the memory is fresh and fits, and the table holds flag addresses.
        unsafe {
            (address as *mut Initialization).write(state);
            Ok(Initialization::from_flag(*self.data.initializations.lock().entry(ty).or_insert(address)))
        }
    }
}

impl Thread {
    /// Runs the type's class constructor, unless that has been done.
    pub(crate) fn initialize_type(&self, ty: TypeId) -> Result<()> {
        self.initialize(self.initialization(ty)?)
    }

    pub(crate) fn initialize(&self, state: &Initialization) -> Result<()> {
        let me = self.slot().0;
        match state.runner.compare_exchange(NOT_STARTED, me, Ordering::Acquire, Ordering::Acquire) {
            Ok(_) => {
                let result = self.run_class_constructor(state);
                let _waiters = self.data.waiters.awaited.lock();
                state.runner.store(ENDED, Ordering::Release);
                self.data.waiters.one_ended.notify_all();
                result?;
            }
            // A constructor that leads back to its own type sees the statics as they stand.
            Err(runner) if runner == me || runner == ENDED => {}
            Err(_) => self.blocking(|| self.await_class_constructor(state)),
        }
        // SAFETY: the word is zero or an object, and a root.
        unsafe { Object::at(state.failure.load(Ordering::Acquire)) }.map(Fault::Exception).map_or(Ok(()), Err)
    }

    fn run_class_constructor(&self, state: &Initialization) -> Result<()> {
        let constructor = self.types().class_constructor(state.ty);
        let Err(fault) = constructor.map(|constructor| self.call(constructor.method, &[])).transpose() else {
            state.is_complete.store(true, Ordering::Release);
            return Ok(());
        };
        let cause = self.exception_for(fault).map_err(|ending| self.end(*ending))?;
        let ty = self.type_object(state.ty)?;
        let exception = self.call_failures("TypeInitialization", &[ty.address(), cause.address()])?;
        state.failure.store(exception.address(), Ordering::Release);
        // SAFETY: the word is in the arena, and holds a reference.
        unsafe { self.add_roots(state.failure.as_ptr() as usize, &[0]) };
        Ok(())
    }

    /// Waits for another thread's constructor, unless that thread is in the end waiting for this one (II.10.5.3.3).
    fn await_class_constructor(&self, state: &Initialization) {
        let (me, mut awaited) = (self.slot().0, self.data.waiters.awaited.lock());
        while state.runner() != ENDED {
            // SAFETY: the table holds flag addresses.
            let next =
                |runner: &u32| awaited.get(runner).map(|&flag| unsafe { Initialization::from_flag(flag) }.runner());
            if std::iter::successors(Some(state.runner()), next).any(|runner| runner == me) {
                break;
            }
            awaited.insert(me, state.flag_address());
            self.data.waiters.one_ended.wait(&mut awaited);
            awaited.remove(&me);
        }
    }
}
