//! Virtual and interface calls. A slot or a dispatch stub finds its target at the first call that needs it, so a type
//! costs nothing for the methods that are never called on it.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::sync::atomic::Ordering;

use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::object::Object;
use clr_lite_abi::platform::Request;
use clr_lite_abi::platform::stubs::{self, DispatchStub};
use clr_lite_jit::Callable;
use clr_lite_types::MethodId;
use rustc_hash::FxHashMap;

use super::entries::Site;
use crate::Runtime;
use crate::fault::{Failure, Result};
use crate::thread::Thread;

#[derive(Default)]
pub(super) struct Dispatch {
    /// What each virtual slot holds until it is first called.
    slot_fillers: Vec<usize>,
    stubs: FxHashMap<MethodId, DispatchStub>,
}

/// What `ldvirtftn` has given a thread, by the receiver's type word and the entry of the method that it named.
#[derive(Default)]
pub struct KnownOverrides(RefCell<FxHashMap<(u32, usize), usize>>);

impl Runtime {
    pub(crate) fn prepare_slots(&self, descriptor: &Descriptor) -> Result<()> {
        let fillers = &mut self.code.dispatch.lock().slot_fillers;
        for slot in fillers.len() as u32..descriptor.slot_count {
            fillers.push(stubs::request(&self.arena, self.code.gate, Request::FillSlot(slot))?);
        }
        descriptor.slots().iter().zip(fillers).for_each(|(slot, filler)| slot.store(*filler, Ordering::Relaxed));
        Ok(())
    }

    pub(super) fn dispatch_stub(&self, method: MethodId, entry: fn(&DispatchStub) -> usize) -> Result<usize> {
        let request = Request::Dispatch(method.index() as u32);
        Ok(match self.code.dispatch.lock().stubs.entry(method) {
            Entry::Occupied(stub) => entry(stub.get()),
            Entry::Vacant(place) => entry(place.insert(DispatchStub::new(&self.arena, self.code.gate, request)?)),
        })
    }
}

impl Thread {
    /// Serves `Request::FillSlot`, and returns the code to run.
    pub(crate) fn fill_slot(&self, receiver: Object, slot: u32) -> Result<usize> {
        let method = self.types().slot_method(self.type_of(receiver), slot)?;
        let (target, slot) = (self.code_for_receiver(method)?, &self.descriptor_of(receiver).slots()[slot as usize]);
        slot.store(target, Ordering::Release);
        if !self.types().is_value_type(self.types().method_owner(method)) {
            // SAFETY: the slot is in the arena, and runs the method.
            unsafe { self.patch_when_ready(Callable::Method(method), Site::VirtualSlot(slot.as_ptr() as usize))? };
        }
        Ok(target)
    }

    /// Serves `Request::Dispatch`, and returns the code to run.
    pub(crate) fn dispatch(&self, receiver: Object, method: MethodId) -> Result<usize> {
        let target = self.code_for_receiver(self.override_for(receiver, method)?)?;
        if let Some(stub) = self.code.dispatch.lock().stubs.get_mut(&method) {
            stub.learn(&self.arena, receiver.type_word(), target)?;
        }
        Ok(target)
    }

    /// Serves `Routine::ResolveVirtual`, for the method that has this entry.
    pub(crate) fn entry_of_override(&self, receiver: Object, entry: usize) -> Result<usize> {
        let key = (receiver.type_word(), entry);
        if let Some(&known) = self.known_overrides.0.borrow().get(&key) {
            return Ok(known);
        }
        let no_method = || Failure::InvalidProgram.with("The address is not that of a method.");
        let target = self.boxed_entry(self.override_for(receiver, self.method_at(entry).ok_or_else(no_method)?)?)?;
        self.known_overrides.0.borrow_mut().insert(key, target);
        Ok(target)
    }

    /// Compiles `method`, and returns the shortest way to it for a `this` that is an object.
    fn code_for_receiver(&self, method: MethodId) -> Result<usize> {
        self.code_of_method(method)?;
        if self.types().is_value_type(self.types().method_owner(method)) {
            self.boxed_entry(method)
        } else {
            self.call_address(Callable::Method(method))
        }
    }
}
