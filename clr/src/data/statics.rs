//! Static fields. Each has storage of its own, so a field that no code names costs nothing.

use std::collections::hash_map::Entry;
use std::sync::atomic::Ordering;

use clr_lite_abi::object::Object;
use clr_lite_jit::StaticValue;
use clr_lite_types::{FieldId, Representation, Scalar, TypeId};

use super::{Data, Initialization};
use crate::Runtime;
use crate::fault::{Failure, Result};
use crate::thread::Thread;

/// The room that each thread has for its thread statics.
pub const THREAD_STATICS_SIZE: usize = 1 << 20;
/// Compilers lay out data with an RVA as bytes, and then read it as wider elements.
const DATA_ALIGNMENT: usize = 8;

impl Data {
    /// How much of each thread's room for thread statics is in use.
    pub fn thread_statics_size(&self) -> usize {
        self.thread_statics_size.load(Ordering::Relaxed)
    }
}

impl Thread {
    /// The storage of a static field, as this thread sees it. Its class constructor is the caller's concern.
    pub(crate) fn static_address(&self, field: FieldId) -> Result<*mut u8> {
        if self.types().is_thread_static(field) {
            return Ok((self.context.thread_statics + self.thread_static_offset(field)?) as *mut u8);
        }
        Ok(self.shared_static_address(field)? as *mut u8)
    }
}

impl Runtime {
    pub(crate) fn shared_static_address(&self, field: FieldId) -> Result<usize> {
        if let Some(&address) = self.data.statics.lock().get(&field) {
            return Ok(address);
        }
        let layout = self.types().layout(self.types().field_type(field)?)?;
        let (size, data) = (layout.size as usize, self.types().field_data(field)?);
        let alignment = if data.is_some() { DATA_ALIGNMENT } else { 1 }.max(layout.alignment as usize);
        let address = self.arena.allocate_data(size, alignment)?.get();
        if let Some(data) = data {
            // SAFETY: the storage is fresh, and no more is copied than it holds.
            unsafe { (address as *mut u8).copy_from_nonoverlapping(data.as_ptr(), data.len().min(size)) };
        }
        // SAFETY: the storage is in the arena, and is null wherever the layout has a reference.
        unsafe { self.add_roots(address, &layout.references) };
        Ok(*self.data.statics.lock().entry(field).or_insert(address))
    }

    /// Where a thread static is in every thread's block of them.
    pub(crate) fn thread_static_offset(&self, field: FieldId) -> Result<usize> {
        let layout = self.types().layout(self.types().field_type(field)?)?;
        match self.data.thread_statics.lock().entry(field) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(place) => {
                let offset = self.data.thread_statics_size();
                let end = offset + (layout.size as usize).next_multiple_of(size_of::<usize>());
                if end > THREAD_STATICS_SIZE {
                    return Err(Failure::OutOfMemory.with("There is no room left for thread statics."));
                }
                self.data.thread_statics_size.store(end, Ordering::Relaxed);
                Ok(*place.insert(offset))
            }
        }
    }

    /// # Safety
    /// `address` is in the arena, and has a reference or null at each of `offsets`.
    pub(super) unsafe fn add_roots(&self, address: usize, offsets: &[u32]) {
        for &offset in offsets {
            self.data.roots.push(address + offset as usize);
        }
    }

    pub(crate) fn has_initialized(&self, ty: TypeId) -> bool {
        self.find_initialization(ty).is_some_and(Initialization::is_complete)
    }

    /// The JIT runs while its thread counts as stopped. That is safe here, because the field keeps its object alive,
    /// and no collection changes an object's type or length.
    pub(crate) fn value_of_static(&self, field: FieldId) -> Option<StaticValue> {
        let Representation::Scalar(scalar) = self.types().representation(self.types().field_type(field).ok()?) else {
            return None;
        };
        let (address, mut bytes) = (self.shared_static_address(field).ok()?, [0; size_of::<u64>()]);
        // SAFETY: the storage holds a scalar of that size.
        unsafe { bytes.as_mut_ptr().copy_from_nonoverlapping(address as *const u8, scalar.size() as usize) };
        if scalar != Scalar::Reference {
            return Some(StaticValue::Bits(u64::from_le_bytes(bytes)));
        }
        // SAFETY: the field holds a reference.
        let object = unsafe { Object::at(usize::from_le_bytes(bytes)) }?;
        Some(StaticValue::Object {
            ty: self.type_of(object),
            length: self.descriptor_of(object).length_of(object) as u32,
        })
    }
}
