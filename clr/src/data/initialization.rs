//! Class constructors (ECMA-335 II.10.5.3). Compiled code decides when one is due, by testing its type's flag.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use clr_lite_abi::object::Object;
use clr_lite_jit::Process;
use clr_lite_types::TypeId;

use crate::Runtime;
use crate::fault::{Fault, Result};
use crate::thread::Thread;

/// How far a type's class constructor has got. It lives in the arena.
#[repr(C)]
pub struct Initialization {
    /// The flag that compiled code tests.
    is_complete: AtomicBool,
    has_started: AtomicBool,
    ty: TypeId,
    /// The `TypeInitializationException` that every use of the type throws, if its constructor failed.
    failure: AtomicUsize,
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
}

impl Process for Runtime {
    fn is_initialized(&self, ty: TypeId) -> bool {
        self.find_initialization(ty).is_some_and(|state| state.is_complete.load(Ordering::Acquire))
    }
}

impl Runtime {
    fn find_initialization(&self, ty: TypeId) -> Option<&Initialization> {
        // SAFETY: the table holds flag addresses.
        self.data.initializations.lock().get(&ty).map(|&address| unsafe { Initialization::from_flag(address) })
    }

    pub(crate) fn initialization(&self, ty: TypeId) -> Result<&Initialization> {
        if let Some(known) = self.find_initialization(ty) {
            return Ok(known);
        }
        let address = self.arena.allocate_data(size_of::<Initialization>(), align_of::<Initialization>())?.get();
        let is_complete = self.types().class_constructor(ty).is_none().into();
        let state = Initialization { is_complete, has_started: false.into(), ty, failure: 0.into() };
        // SAFETY: the memory is fresh and fits, and the table holds flag addresses.
        unsafe {
            (address as *mut Initialization).write(state);
            Ok(Initialization::from_flag(*self.data.initializations.lock().entry(ty).or_insert(address)))
        }
    }
}

impl Thread<'_> {
    /// Runs the type's class constructor, unless that has been done.
    pub(crate) fn initialize_type(&self, ty: TypeId) -> Result<()> {
        self.initialize(self.initialization(ty)?)
    }

    pub(crate) fn initialize(&self, state: &Initialization) -> Result<()> {
        // A constructor that leads back to its own type sees the statics as they stand.
        if !state.has_started.load(Ordering::Relaxed) {
            state.has_started.store(true, Ordering::Relaxed);
            let constructor = self.types().class_constructor(state.ty);
            match constructor.map(|constructor| self.call(constructor.method, &[])).transpose() {
                Ok(_) => state.is_complete.store(true, Ordering::Release),
                Err(fault) => self.record_failure(state, fault)?,
            }
        }
        // SAFETY: the word is zero or an object, and a root.
        unsafe { Object::at(state.failure.load(Ordering::Acquire)) }.map(Fault::Exception).map_or(Ok(()), Err)
    }

    fn record_failure(&self, state: &Initialization, fault: Fault) -> Result<()> {
        let cause = self.exception_for(fault).map_err(Fault::Exit)?;
        let name = self.new_string(&self.types().display_type(state.ty))?;
        let exception = self.call_failures("TypeInitialization", &[name.object().address(), cause.address()])?;
        state.failure.store(exception.address(), Ordering::Release);
        // SAFETY: the word is in the arena, and holds a reference.
        unsafe { self.add_roots(state.failure.as_ptr() as usize, &[0]) };
        Ok(())
    }
}
