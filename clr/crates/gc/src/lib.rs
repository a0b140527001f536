//! The garbage collector: generational Immix with sticky mark bits, precise in the heap and conservative on stacks.
//!
//! Threads allocate by bumping a pointer through runs of free *lines* in *chunks*; an object too big for that gets a
//! mapping of its own. Nothing moves. An object that survives a collection keeps its mark, which makes it old: a minor
//! collection traces only unmarked objects, from the roots and from the cards that the write barrier dirtied. A major
//! collection flips the meaning of the mark and traces everything.

mod chunk;
mod collect;
mod finalization;
mod handles;
mod heap;
mod large;
mod mark;
mod markers;
mod policy;
mod space;
mod trace;

pub use handles::{Handle, HandleKind, Handles};
pub use heap::{Heap, HeapOptions, Mutators, OutOfMemory, Statistics, StoppedThreads};
pub use mark::{identity_hash, make_immortal};
pub use policy::Collection;
