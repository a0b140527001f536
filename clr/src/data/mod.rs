//! What the arena holds for types and modules. Each thing is made when code that names it is first linked.

mod descriptors;
mod immortal;
mod initialization;
mod statics;

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;

use clr_lite_abi::object::Object;
use clr_lite_types::{FieldId, TypeId};
pub use descriptors::type_described;
pub use initialization::Initialization;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
pub use statics::THREAD_STATICS_SIZE;

#[derive(Default)]
pub struct Data {
    type_words: Mutex<FxHashMap<TypeId, u32>>,
    /// That of `System.String`, which is needed too often to look up.
    string_word: OnceLock<u32>,
    statics: Mutex<FxHashMap<FieldId, usize>>,
    thread_statics: Mutex<FxHashMap<FieldId, usize>>,
    thread_statics_size: AtomicUsize,
    /// The addresses of the references that are in the arena.
    pub roots: boxcar::Vec<usize>,
    waiters: initialization::Waiters,
    initializations: Mutex<FxHashMap<TypeId, usize>>,
    interned: Mutex<FxHashMap<Box<[u16]>, usize>>,
    type_objects: Mutex<FxHashMap<TypeId, Object>>,
}
