//! From a method to an address. No lock here is held while compiling, or while managed code runs.

mod compile;
mod dispatch;
mod entries;
mod images;
mod imports;
mod inspection;
mod link;
mod routines;
mod tiers;

use std::sync::{Arc, OnceLock};

use clr_lite_abi::arena::Arena;
use clr_lite_abi::platform::{self, stubs};
use clr_lite_jit::Jit;
use clr_lite_types::TypeSystem;
use parking_lot::Mutex;

pub use link::LinkedCode;

use crate::{Options, Refusal};

pub struct Code {
    jit: Jit,
    images: images::Images,
    /// A jump to the gate, within reach of every stub.
    gate: usize,
    routines: [OnceLock<usize>; clr_lite_abi::Routine::ALL.len()],
    shared_blobs: Mutex<compile::SharedBlobs>,
    linker: link::Linker,
    entries: Mutex<entries::Entries>,
    dispatch: Mutex<dispatch::Dispatch>,
    imports: Mutex<imports::Imports>,
    profiles: Mutex<tiers::Profiles>,
}

impl Code {
    pub fn new(arena: &Arc<Arena>, options: &Options, types: &TypeSystem) -> Result<Self, Refusal> {
        let jit = Jit::new()?;
        Ok(Self {
            images: images::Images::new(options, types, &jit),
            jit,
            linker: link::Linker::new(Arc::clone(arena))?,
            gate: stubs::far_jump(arena, platform::gate_address())?,
            routines: std::array::from_fn(|_| OnceLock::new()),
            shared_blobs: Mutex::default(),
            entries: Mutex::default(),
            dispatch: Mutex::default(),
            imports: Mutex::default(),
            profiles: Mutex::default(),
        })
    }
}
