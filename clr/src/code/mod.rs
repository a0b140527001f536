//! From a method to an address. No lock here is held while compiling, or while managed code runs.

mod background;
mod compile;
mod compiled;
mod dispatch;
mod entries;
mod functions;
mod images;
mod imports;
mod inspection;
mod link;
mod quick;
mod routines;
mod symbols;
mod tiers;

use std::sync::{Arc, OnceLock};

use clr_lite_abi::arena::Arena;
use clr_lite_abi::platform::{self, stubs};
use clr_lite_jit::{Jit, Processor};
use clr_lite_types::{LoadError, TypeSystem};
use parking_lot::Mutex;

pub use dispatch::KnownOverrides;
pub use functions::LinkedCode;
pub(crate) use tiers::HotLoop;

use crate::{Options, Refusal};

pub struct Code {
    jit: Jit,
    images: images::Images,
    /// A jump to the gate, within reach of every stub.
    gate: usize,
    /// How quick code reaches it.
    any_request: usize,
    routines: [OnceLock<usize>; clr_lite_abi::Routine::ALL.len()],
    shared_blobs: Mutex<compile::SharedBlobs>,
    linker: link::Linker,
    functions: functions::Functions,
    /// By the numbers that `Symbol::LoadFailure` is linked to.
    load_failures: boxcar::Vec<LoadError>,
    background: background::Background,
    entries: Mutex<entries::Entries>,
    dispatch: Mutex<dispatch::Dispatch>,
    imports: Mutex<imports::Imports>,
    profiles: Mutex<tiers::Profiles>,
}

impl Code {
    pub fn new(arena: &Arc<Arena>, options: &Options, types: &TypeSystem) -> Result<Self, Refusal> {
        let gate = stubs::far_jump(arena, platform::gate_address())?;
        Ok(Self {
            images: images::Images::new(options, types),
            jit: Jit::new(Processor::Host),
            gate,
            any_request: stubs::any_request(arena, gate)?,
            linker: link::Linker::default(),
            functions: functions::Functions::default(),
            load_failures: boxcar::Vec::new(),
            background: background::Background::default(),
            routines: std::array::from_fn(|_| OnceLock::new()),
            shared_blobs: Mutex::default(),
            entries: Mutex::default(),
            dispatch: Mutex::default(),
            imports: Mutex::default(),
            profiles: Mutex::default(),
        })
    }
}
