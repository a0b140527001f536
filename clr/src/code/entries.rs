//! The addresses by which methods are called.
//!
//! A method that is named before it has code gets an entry stub, which compiles it at its first call. That stub, and
//! every call that was linked to it, is then patched to go straight to the code.

use clr_lite_abi::platform::stubs::{self, EntryStub};
use clr_lite_abi::platform::{Callback, Request};
use clr_lite_jit::Stub;
use clr_lite_types::MethodId;
use rustc_hash::FxHashMap;

use crate::Runtime;
use crate::fault::Result;
use crate::thread::{Thread, run_callback};

/// Something that the JIT or the natives table has code for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callable {
    Method(MethodId),
    Stub(Stub),
}

struct Entry {
    callable: Callable,
    /// The entry stub, or the code itself if nothing named it sooner. It never changes.
    address: usize,
    state: State,
}

enum State {
    /// The displacements of the jumps and calls that are to be patched.
    Waiting(Vec<usize>),
    Ready(usize),
}

/// Which of a method's entries is meant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Adapter {
    Unboxing,
    Callback,
}

#[derive(Default)]
pub(super) struct Entries {
    all: Vec<Entry>,
    indices: FxHashMap<Callable, usize>,
    adapters: FxHashMap<(MethodId, Adapter), usize>,
    /// The method of each address that has been given out as its entry.
    methods: FxHashMap<usize, MethodId>,
}

impl Entries {
    fn add(&mut self, callable: Callable, address: usize, state: State) -> &mut Entry {
        self.indices.insert(callable, self.all.len());
        self.all.push_mut(Entry { callable, address, state })
    }

    fn get(&mut self, callable: Callable) -> Option<&mut Entry> {
        self.indices.get(&callable).map(|&index| &mut self.all[index])
    }
}

impl Runtime {
    /// The method's one stable entry, which delegates and function pointers hold.
    pub(crate) fn entry(&self, method: MethodId) -> Result<usize> {
        let address = self.with_entry(Callable::Method(method), |entry| entry.address)?;
        self.code.entries.lock().methods.insert(address, method);
        Ok(address)
    }

    /// The stable entry that takes `this` as an object, which for a method of a value type means unboxing it.
    pub(crate) fn boxed_entry(&self, method: MethodId) -> Result<usize> {
        if self.types().is_value_type(self.types().method_owner(method)) {
            self.adapted_entry(method, Adapter::Unboxing)
        } else {
            self.entry(method)
        }
    }

    /// A stable entry that makes a virtual call of `method` on its first argument.
    pub(crate) fn virtual_entry(&self, method: MethodId) -> Result<usize> {
        let address = self.dispatch_stub(method)?;
        self.code.entries.lock().methods.insert(address, method);
        Ok(address)
    }

    /// What `ldftn` gives: for an `[UnmanagedCallersOnly]` method, a function that C can call.
    pub(super) fn function_pointer(&self, method: MethodId) -> Result<usize> {
        if self.types().is_unmanaged_callers_only(method) {
            self.adapted_entry(method, Adapter::Callback)
        } else {
            self.entry(method)
        }
    }

    fn adapted_entry(&self, method: MethodId, adapter: Adapter) -> Result<usize> {
        let target = self.call_address(Callable::Method(method))?;
        let mut entries = self.code.entries.lock();
        if let Some(&address) = entries.adapters.get(&(method, adapter)) {
            return Ok(address);
        }
        let address = match adapter {
            Adapter::Unboxing => stubs::unbox(&self.arena, target)?,
            Adapter::Callback => {
                let runtime = std::ptr::from_ref(self) as usize;
                stubs::callback_entry(&self.arena, Callback { handler: run_callback, runtime, code: target })?
            }
        };
        entries.adapters.insert((method, adapter), address);
        entries.methods.insert(address, method);
        Ok(address)
    }

    /// The method that has `entry` as one of its stable entries.
    pub(crate) fn method_at(&self, entry: usize) -> Option<MethodId> {
        self.code.entries.lock().methods.get(&entry).copied()
    }

    /// The stable address of a stub that the JIT makes.
    pub(crate) fn stub(&self, stub: Stub) -> Result<usize> {
        self.with_entry(Callable::Stub(stub), |entry| entry.address)
    }

    /// The quickest way there is yet to run `callable`.
    pub(super) fn call_address(&self, callable: Callable) -> Result<usize> {
        self.with_entry(callable, |entry| if let State::Ready(code) = entry.state { code } else { entry.address })
    }

    /// Has the call whose displacement is at `site` go straight to the code of `callable`, once there is any.
    ///
    /// # Safety
    /// `site` is the displacement of a call of `callable`, in the arena.
    pub(super) unsafe fn patch_when_ready(&self, callable: Callable, site: usize) -> Result<()> {
        self.with_entry(callable, |entry| match &mut entry.state {
            State::Waiting(sites) => sites.push(site),
            // SAFETY: by the contract.
            State::Ready(code) => unsafe { stubs::retarget(site, *code) },
        })
    }

    fn with_entry<T>(&self, callable: Callable, action: impl FnOnce(&mut Entry) -> T) -> Result<T> {
        let mut entries = self.code.entries.lock();
        if let Some(entry) = entries.get(callable) {
            return Ok(action(entry));
        }
        let stub = EntryStub::new(&self.arena, self.code.gate, Request::Compile(entries.all.len() as u32))?;
        Ok(action(entries.add(callable, stub.address(), State::Waiting(vec![stub.site()]))))
    }
}

impl Thread {
    /// Serves `Request::Compile`.
    pub(crate) fn code_of_entry(&self, index: u32) -> Result<usize> {
        let callable = self.code.entries.lock().all[index as usize].callable;
        self.code_of(callable)
    }

    /// The method's code, compiled now if need be.
    pub(crate) fn code_of_method(&self, method: MethodId) -> Result<usize> {
        self.code_of(Callable::Method(method))
    }

    fn code_of(&self, callable: Callable) -> Result<usize> {
        if let Some(&mut Entry { state: State::Ready(code), .. }) = self.code.entries.lock().get(callable) {
            return Ok(code);
        }
        let code = self.blocking(|| self.make_code(callable))?;
        let mut entries = self.code.entries.lock();
        let Some(entry) = entries.get(callable) else {
            entries.add(callable, code, State::Ready(code));
            return Ok(code);
        };
        match &entry.state {
            // Another thread compiled it too, and finished first.
            &State::Ready(earlier) => return Ok(earlier),
            // SAFETY: each site is that of the entry stub, or came through `patch_when_ready`.
            State::Waiting(sites) => sites.iter().for_each(|&site| unsafe { stubs::retarget(site, code) }),
        }
        entry.state = State::Ready(code);
        Ok(code)
    }
}
