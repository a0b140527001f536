//! Static fields. Each has storage of its own in the arena, so a field that no code names costs nothing.

use clr_lite_types::FieldId;

use crate::Runtime;
use crate::fault::Result;

/// Compilers lay out data with an RVA as bytes, and then read it as wider elements.
const DATA_ALIGNMENT: usize = 8;

impl Runtime {
    /// The storage of a static field. Its class constructor is the caller's concern.
    pub(crate) fn static_address(&self, field: FieldId) -> Result<*mut u8> {
        if let Some(&address) = self.data.statics.lock().get(&field) {
            return Ok(address as *mut u8);
        }
        let layout = self.types().layout(self.types().field_type(field)?)?;
        let data = self.types().field_data(field)?;
        let alignment = if data.is_some() { DATA_ALIGNMENT } else { 1 }.max(layout.alignment as usize);
        let address = self.arena.allocate_data(layout.size as usize, alignment)?.get();
        if let Some(data) = data.filter(|_| layout.references.is_empty()) {
            // SAFETY: the storage is fresh, and no more is copied than it holds.
            unsafe {
                (address as *mut u8).copy_from_nonoverlapping(data.as_ptr(), data.len().min(layout.size as usize))
            };
        }
        // SAFETY: the storage is in the arena, and is null wherever the layout has a reference.
        unsafe { self.add_roots(address, &layout.references) };
        Ok(*self.data.statics.lock().entry(field).or_insert(address) as *mut u8)
    }

    /// # Safety
    /// `address` is in the arena, and has a reference or null at each of `offsets`.
    pub(super) unsafe fn add_roots(&self, address: usize, offsets: &[u32]) {
        let mut heap = self.heap.lock();
        // SAFETY: by the contract; the arena outlives the heap.
        offsets.iter().for_each(|&offset| unsafe { heap.add_root(address + offset as usize) });
    }
}
