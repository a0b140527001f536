//! The methods that std-lib declares `[MethodImpl(MethodImplOptions.InternalCall)]`, in one file for each subject.
//!
//! Natives trust std-lib, which checks what programs pass before calling them.

mod assemblies;
mod binding;
mod children;
mod collation;
mod compression;
mod descriptors;
mod environment;
mod errno;
mod files;
mod floats;
mod gc;
mod hashes;
mod hosting;
mod ids;
mod integers;
mod magnitudes;
mod marshalling;
mod math;
mod members;
mod memory;
mod metadata;
mod objects;
mod process;
mod signals;
mod stack_traces;
mod streams;
mod terminal;
mod text;
mod threads;
mod time_zones;
mod types;

use clr_lite_abi::platform::Registers;
use clr_lite_types::{MethodId, TypeSystem};

use self::binding::{Body, Native};
use crate::fault::{Failure, Result};
use crate::thread::Thread;

/// What every file of natives needs.
mod prelude {
    pub use clr_lite_abi::object::{Array, ManagedString, Object};

    pub use super::binding::Native;
    pub use crate::fault::{Failure, Fault, Result};
    pub use crate::thread::Thread;

    /// # Safety
    /// The arguments are the fields of a span, whose pointer may be null if it is empty.
    pub unsafe fn span<'call, T>(start: *mut T, length: u32) -> &'call mut [T] {
        // SAFETY: by the contract.
        if length == 0 { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(start, length as usize) } }
    }

    /// Like [`span`], for one that is only read and so may overlap another.
    ///
    /// # Safety
    /// As for [`span`].
    pub unsafe fn view<'call, T>(start: *const T, length: u32) -> &'call [T] {
        // SAFETY: by the contract.
        if length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, length as usize) } }
    }
}

const TABLES: &[&[Native]] = &[
    assemblies::NATIVES,
    children::NATIVES,
    collation::NATIVES,
    compression::NATIVES,
    descriptors::NATIVES,
    environment::NATIVES,
    files::NATIVES,
    floats::NATIVES,
    gc::NATIVES,
    hashes::NATIVES,
    hosting::NATIVES,
    integers::NATIVES,
    magnitudes::NATIVES,
    marshalling::DECLARATIONS,
    marshalling::NATIVES,
    math::NATIVES,
    members::NATIVES,
    memory::NATIVES,
    metadata::NATIVES,
    objects::NATIVES,
    process::NATIVES,
    signals::NATIVES,
    stack_traces::NATIVES,
    streams::NATIVES,
    terminal::NATIVES,
    text::NATIVES,
    threads::NATIVES,
    time_zones::NATIVES,
    types::NATIVES,
];

/// Types that safe mode opens may have members that lead here, as `StreamReader` has a constructor that takes a path.
const DENIED_IN_SAFE_MODE: [&str; 6] = [
    "System.IO.FileCalls::",
    "System.IO.DescriptorCalls::Open",
    "System.Diagnostics.ChildProcess::",
    "System.Runtime.AssemblyLoader::LoadFile",
    "System.Runtime.AssemblyLoader::LoadBytes",
    "System.Runtime.AssemblyLoader::NameOfFile",
];

/// The index of a native is that of its table times this, plus its place there.
const TABLE_STRIDE: u32 = 256;

/// How to reach a native.
pub enum Binding {
    /// The address of a C function.
    Leaf(usize),
    /// The index for `Request::Native`.
    Managed(u32),
}

fn all() -> impl Iterator<Item = (u32, &'static Native)> {
    (0..).step_by(TABLE_STRIDE as usize).zip(TABLES).flat_map(|(first, table)| (first..).zip(*table))
}

fn name_of(types: &TypeSystem, method: MethodId) -> String {
    let (namespace, owner) = types.definition_name(types.method_owner(method));
    format!("{namespace}.{owner}::{}", types.method_name(method))
}

pub fn bind(types: &TypeSystem, method: MethodId, is_safe_mode: bool) -> Result<Binding> {
    let name = name_of(types, method);
    if is_safe_mode && DENIED_IN_SAFE_MODE.iter().any(|start| name.starts_with(start)) {
        return Err(Failure::Security.with("safe mode denies the use of files, processes and new assemblies"));
    }
    let signature = types.signature(method)?;
    let parameter_count = signature.parameters.len() + usize::from(signature.has_this);
    match all().find(|(_, native)| native.name == name && native.parameter_count == parameter_count) {
        Some((_, &Native { body: Body::Leaf(address), .. })) => Ok(Binding::Leaf(address as usize)),
        Some((index, _)) => Ok(Binding::Managed(index)),
        None => Err(Failure::MissingMethod.with(format!("The runtime has no {name} of {parameter_count} parameters."))),
    }
}

/// Serves `Request::Native`.
#[inline]
pub fn call(index: u32, thread: &Thread, registers: &mut Registers) -> Result<()> {
    match TABLES[(index / TABLE_STRIDE) as usize][(index % TABLE_STRIDE) as usize].body {
        Body::Managed(call) => call(thread, registers),
        Body::Leaf(_) => unreachable!("a leaf is called directly"),
    }
}

#[cfg(test)]
mod tests {
    use clr_lite_loader::ModuleId;
    use clr_lite_metadata::MethodDefId;
    use clr_lite_types::Implementation;

    use super::*;
    use crate::{Options, Runtime};

    #[test]
    fn natives_and_their_declarations_correspond_one_to_one() {
        let runtime = Runtime::new(clr_lite_std_lib::IMAGE, Options::default()).unwrap();
        let types = runtime.types();
        let rows = types.loader().image(ModuleId::CORE).ids::<MethodDefId>();
        let methods = rows.map(|row| types.method_of_row(ModuleId::CORE, row).unwrap());
        let declared: Vec<_> =
            methods.filter(|&method| types.implementation(method) == Implementation::InternalCall).collect();
        for &method in &declared {
            bind(types, method, false).unwrap();
        }
        let names: Vec<_> = declared.iter().map(|&method| name_of(types, method)).collect();
        for (_, native) in all() {
            assert_eq!(names.iter().filter(|&name| name == native.name).count(), 1, "{}", native.name);
        }
        assert!(TABLES.iter().all(|table| table.len() <= TABLE_STRIDE as usize));
    }
}
