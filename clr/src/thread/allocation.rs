//! Making objects and storing references from Rust, as compiled code does inline.

use clr_lite_abi::cards;
use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::object::{self, Array, MAX_ARRAY_LENGTH, ManagedString, Object};
use clr_lite_gc::OutOfMemory;
use clr_lite_types::{KnownType, Scalar, TypeId};

use super::Thread;
use crate::fault::{Failure, Fault, Result};

/// The most UTF-16 code units that a string can have, as on .NET.
const MAX_STRING_LENGTH: usize = 0x3fff_ffdf;

impl Thread {
    /// A zeroed instance, with `length` elements if it is an array or string.
    #[inline]
    pub(crate) fn allocate(&self, descriptor: &Descriptor, length: usize) -> Result<Object> {
        let size = descriptor.instance_size(length);
        match (!descriptor.has_finalizer).then(|| self.context.allocation.take(size)).flatten() {
            // SAFETY: the memory is zeroed, and of an instance's size.
            Some(address) => Ok(unsafe { descriptor.initialize(address, length) }),
            None => self.allocate_from_heap(descriptor, length),
        }
    }

    /// No collection can come between making the object and returning it, so compiled code may take it to be young.
    fn allocate_from_heap(&self, descriptor: &Descriptor, length: usize) -> Result<Object> {
        let (mut heap, buffer, size) = (self.heap(), &self.context.allocation, descriptor.instance_size(length));
        let allocated = self.allocated_bytes();
        // SAFETY: the memory is zeroed, and at once becomes an object of that size.
        let object = unsafe {
            descriptor.initialize(buffer.take(size).map_or_else(|| heap.allocate(buffer, size, self), Ok)?, length)
        };
        self.granted_bytes.set(allocated + (size + buffer.remaining()) as u64);
        if descriptor.has_finalizer {
            heap.register_finalizer(object);
        }
        self.start_due_finalizers(&heap);
        Ok(object)
    }

    /// The size of all the objects that this thread has made.
    pub(crate) fn allocated_bytes(&self) -> u64 {
        self.granted_bytes.get() - self.context.allocation.remaining() as u64
    }

    /// A zeroed object or box, whose constructor has not run.
    pub(crate) fn new_object(&self, ty: TypeId) -> Result<Object> {
        let descriptor = self.descriptor(ty)?;
        if descriptor.base_size == 0 {
            return Err(Failure::Argument.with(format!("No object has the type '{}'.", self.types().display_type(ty))));
        }
        self.allocate(descriptor, 0)
    }

    /// A string of NULs, for the caller to fill.
    #[inline]
    pub(crate) fn allocate_string(&self, length: usize) -> Result<ManagedString> {
        if length > MAX_STRING_LENGTH {
            return Err(OutOfMemory.into());
        }
        // SAFETY: the descriptor is that of strings.
        Ok(unsafe { ManagedString::new(self.allocate(self.string_descriptor()?, length)?) })
    }

    pub(crate) fn new_string(&self, text: &str) -> Result<ManagedString> {
        let units: Vec<_> = text.encode_utf16().collect();
        let string = self.allocate_string(units.len())?;
        // SAFETY: the string is fresh, and as long as the text.
        unsafe { string.characters().copy_from_nonoverlapping(units.as_ptr(), units.len()) };
        Ok(string)
    }

    /// A `string[]`.
    pub(crate) fn new_strings(&self, texts: &[impl AsRef<str>]) -> Result<Array> {
        let array = self.new_vector(self.types().known(KnownType::String), texts.len())?;
        for (index, text) in texts.iter().enumerate() {
            let string = self.new_string(text.as_ref())?;
            // SAFETY: the index is within an array of strings.
            unsafe { self.store_reference(array.elements().add(index * size_of::<Object>()), Some(string.object())) };
        }
        Ok(array)
    }

    pub(crate) fn new_bytes(&self, bytes: &[u8]) -> Result<Array> {
        self.new_vector_of(KnownType::Byte, bytes)
    }

    /// A vector of a primitive type, whose values have the size of `T`.
    pub(crate) fn new_vector_of<T: Copy>(&self, element: KnownType, values: &[T]) -> Result<Array> {
        assert_eq!(Scalar::of(element).map(Scalar::size), Some(size_of::<T>() as u32));
        let array = self.new_vector(self.types().known(element), values.len())?;
        // SAFETY: the array is fresh, and has as many elements of that size.
        unsafe { array.elements().cast::<T>().copy_from_nonoverlapping(values.as_ptr(), values.len()) };
        Ok(array)
    }

    fn new_vector(&self, element: TypeId, length: usize) -> Result<Array> {
        self.allocate_vector(self.descriptor(self.types().vector_of(element))?, length)
    }

    pub(super) fn allocate_vector(&self, descriptor: &Descriptor, length: usize) -> Result<Array> {
        if length > MAX_ARRAY_LENGTH {
            return Err(Failure::OutOfMemory.with("The array would have more elements than any array can."));
        }
        // SAFETY: the descriptor is that of an array.
        Ok(unsafe { Array::new(self.allocate(descriptor, length)?) })
    }

    /// An array of type `ty`, with a length for each dimension, and a lower bound for each or for none.
    pub(crate) fn new_array(&self, ty: TypeId, lengths: &[i32], lower_bounds: &[i32]) -> Result<Array> {
        let descriptor = self.descriptor(ty)?;
        let rank = u32::from(descriptor.rank);
        let lower_bounds = lower_bounds.iter().copied().chain(std::iter::repeat(0));
        let mut total = 1usize;
        for (&length, lower_bound) in lengths.iter().zip(lower_bounds.clone()) {
            total = total.saturating_mul(usize::try_from(length).map_err(|_| Fault::overflow())?);
            if length > 0 && lower_bound.checked_add(length - 1).is_none() {
                return Err(Failure::ArgumentOutOfRange.with("An index of the array would exceed Int32.MaxValue."));
            }
        }
        let array = self.allocate_vector(descriptor, total)?;
        for (dimension, (&length, lower_bound)) in (0..rank).zip(lengths.iter().zip(lower_bounds)) {
            // SAFETY: an array of this rank has these words before its elements.
            unsafe {
                array.object().write(object::RANK as usize, rank);
                array.object().write(object::array_length(dimension) as usize, length);
                array.object().write(object::array_lower_bound(rank, dimension) as usize, lower_bound);
            }
        }
        Ok(array)
    }

    /// What `box` makes of a value: a reference is itself, and a `Nullable<T>` is null or a boxed `T`.
    ///
    /// # Safety
    /// `value` points at a value of type `ty`.
    pub(crate) unsafe fn box_value(&self, ty: TypeId, value: *const u8) -> Result<Option<Object>> {
        let types = self.types();
        if types.is_reference_type(ty) {
            // SAFETY: by the contract.
            return Ok(unsafe { value.cast::<Option<Object>>().read() });
        }
        if let Some(underlying) = types.nullable_underlying(ty) {
            let field = |name| -> Result<_> { Ok(value.wrapping_add(self.offset_of_field(ty, name)?)) };
            let (has_value, value) = (field("hasValue")?, field("value")?);
            // SAFETY: a `Nullable<T>` has a flag and a `T`.
            return unsafe { if has_value.read() == 0 { Ok(None) } else { self.box_value(underlying, value) } };
        }
        let (size, object) = (types.layout(ty)?.size, self.new_object(ty)?);
        // SAFETY: by the contract. The box has room for the value, and is young, so it needs no cards.
        unsafe { object.data().copy_from_nonoverlapping(value, size as usize) };
        Ok(Some(object))
    }

    /// # Safety
    /// `slot` is a place for a reference of the value's type.
    pub(crate) unsafe fn store_reference(&self, slot: *mut u8, value: Option<Object>) {
        // SAFETY: by the contract.
        unsafe { self.copy_references(slot, (&raw const value).cast(), size_of::<Object>()) }
    }

    /// Copies memory that may hold references, and may overlap.
    ///
    /// # Safety
    /// Both pointers point at `size` bytes that have references at the same offsets.
    #[inline]
    pub(crate) unsafe fn copy_references(&self, destination: *mut u8, source: *const u8, size: usize) {
        // SAFETY: by the contract.
        unsafe { cards::copy_references(destination, source, size, self.context.cards) }
    }
}
