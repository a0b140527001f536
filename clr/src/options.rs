//! What a host can choose about a runtime.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clr_lite_jit::Tier;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// std-lib's native image, or nothing.
    pub std_lib_image: &'static [u8],
    pub traces: Traces,
    /// Runs only code that verifies, and denies it native code, files and whatever else would get round that.
    pub safe: bool,
    /// What methods are compiled as at their first call.
    pub tier: Tier,
    /// Shows on standard error each stage of compiling the methods whose names end with this.
    pub listing: Option<String>,
    /// Collects after every so many allocations, to shake out missing roots and barriers.
    pub gc_stress: Option<NonZeroU32>,
    /// The size in bytes of the stack that programs run on.
    pub stack_size: Option<usize>,
    /// The most bytes that objects may occupy; beyond it, allocation throws `OutOfMemoryException`.
    pub max_heap: Option<usize>,
    /// Where private assemblies and native libraries are found.
    pub application_base: Option<PathBuf>,
    /// The folder that holds the shared assembly cache and programs' native images; see
    /// [`default_home`](crate::default_home).
    pub home: Option<PathBuf>,
}

/// Which events are reported on standard error, one line each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traces {
    pub jit: bool,
    pub load: bool,
    pub gc: bool,
}
