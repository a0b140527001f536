//! The addresses by which methods are called.
//!
//! A method that is named before it has code gets an entry stub, which compiles it at its first call. That stub, and
//! every call that was linked to it, is then patched to go straight to the code, and patched again if optimised code
//! replaces that.

use std::sync::atomic::{AtomicUsize, Ordering};

use clr_lite_abi::platform::stubs::{self, EntryStub};
use clr_lite_abi::platform::{Callback, Request};
use clr_lite_jit::{Callable, Stub};
use clr_lite_types::MethodId;
use rustc_hash::FxHashMap;

use crate::Runtime;
use crate::fault::Result;
use crate::thread::{Thread, run_callback};

struct Entry {
    callable: Callable,
    /// The entry stub, or the final code itself if nothing named it sooner. It never changes.
    address: usize,
    code: Option<Target>,
    /// What is to be patched when the code changes.
    sites: Vec<Site>,
}

/// The address of some code.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub address: usize,
    /// Whether nothing will replace it.
    pub is_final: bool,
}

/// A place in the arena that leads to a method.
#[derive(Clone, Copy)]
pub(super) enum Site {
    /// Of a jump or a call.
    Displacement(usize),
    VirtualSlot(usize),
}

impl Site {
    /// # Safety
    /// The site is what it claims to be, and `code` does the same as what the site leads to now.
    unsafe fn point_at(self, code: usize) {
        // SAFETY: by the contract.
        unsafe {
            match self {
                Self::Displacement(site) => stubs::retarget(site, code),
                Self::VirtualSlot(slot) => AtomicUsize::from_ptr(slot as *mut usize).store(code, Ordering::Release),
            }
        }
    }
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
    fn add(&mut self, callable: Callable, address: usize, sites: Vec<Site>) -> &mut Entry {
        self.indices.insert(callable, self.all.len());
        self.all.push_mut(Entry { callable, address, code: None, sites })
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
        let address = self.dispatch_stub(method, stubs::DispatchStub::checking_address)?;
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

    /// A new function that C can call, which leads to a `Stub::Callback`.
    pub(crate) fn callback_entry(&self, method: MethodId, cookie: usize) -> Result<usize> {
        let (runtime, code) = (std::ptr::from_ref(self) as usize, self.stub(Stub::Callback(method))?);
        Ok(stubs::callback_entry(&self.arena, Callback { handler: run_callback, runtime, code, cookie })?)
    }

    fn adapted_entry(&self, method: MethodId, adapter: Adapter) -> Result<usize> {
        if let Some(&address) = self.code.entries.lock().adapters.get(&(method, adapter)) {
            return Ok(address);
        }
        let made = match adapter {
            Adapter::Unboxing => stubs::unbox(&self.arena, self.call_address(Callable::Method(method))?)?,
            Adapter::Callback => self.callback_entry(method, 0)?,
        };
        let mut entries = self.code.entries.lock();
        let address = *entries.adapters.entry((method, adapter)).or_insert(made);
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

    /// The quickest way to run `callable` that will stay right, even for a caller that is never patched.
    pub(super) fn call_address(&self, callable: Callable) -> Result<usize> {
        self.with_entry(callable, |entry| {
            entry.code.filter(|code| code.is_final).map_or(entry.address, |code| code.address)
        })
    }

    /// Has the site lead straight to the best code that `callable` has, now and from now on.
    ///
    /// # Safety
    /// The site is what it claims to be, and is a way to run `callable`.
    pub(super) unsafe fn patch_when_ready(&self, callable: Callable, site: Site) -> Result<()> {
        self.with_entry(callable, |entry| {
            if let Some(code) = entry.code {
                // SAFETY: by the contract.
                unsafe { site.point_at(code.address) };
            }
            if entry.code.is_none_or(|code| !code.is_final) {
                entry.sites.push(site);
            }
        })
    }

    pub(super) fn has_final_code(&self, callable: Callable) -> bool {
        self.code.entries.lock().get(callable).and_then(|entry| entry.code).is_some_and(|code| code.is_final)
    }

    /// Makes `code` what runs `callable`, unless another thread has given it final code meanwhile.
    pub(super) fn install(&self, callable: Callable, code: Target) {
        let mut entries = self.code.entries.lock();
        let entry = match entries.indices.get(&callable) {
            Some(&index) => &mut entries.all[index],
            None => entries.add(callable, code.address, Vec::new()),
        };
        if entry.code.is_some_and(|present| present.is_final) {
            return;
        }
        entry.code = Some(code);
        // SAFETY: each site is that of the entry stub, or came through `patch_when_ready`.
        entry.sites.iter().for_each(|site| unsafe { site.point_at(code.address) });
        if code.is_final {
            entry.sites = Vec::new();
        }
    }

    fn with_entry<T>(&self, callable: Callable, action: impl FnOnce(&mut Entry) -> T) -> Result<T> {
        let mut entries = self.code.entries.lock();
        if let Some(entry) = entries.get(callable) {
            return Ok(action(entry));
        }
        let stub = EntryStub::new(&self.arena, self.code.gate, Request::Compile(entries.all.len() as u32))?;
        Ok(action(entries.add(callable, stub.address(), vec![Site::Displacement(stub.site())])))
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
        if let Some(code) = self.code.entries.lock().get(callable).and_then(|entry| entry.code) {
            return Ok(code.address);
        }
        let code = self.blocking(|| self.make_code(callable))?;
        if !code.is_final {
            // Code that will be replaced cannot be the stable entry, so there must be a stub.
            self.with_entry(callable, |_| ())?;
        }
        self.install(callable, code);
        Ok(code.address)
    }
}
