//! An assembly, as the runtime reads it: the type system, the verifier and both tiers of the JIT. No code runs.

#![no_main]

use std::collections::HashSet;
use std::sync::LazyLock;

use clr_lite_fuzz::{Program, mutate};
use clr_lite_jit::{AnyProcess, Jit, Processor, Symbol, Tier};
use clr_lite_types::{Implementation, LoadError, TypeId, TypeSystem};
use clr_lite_verifier::{Standard, verify_assembly};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

/// Generic code can call ever more instantiations of itself.
const MOST_METHODS: usize = 40;

static JIT: LazyLock<Jit> = LazyLock::new(|| Jit::new(Processor::Baseline));

fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::assembly(buffer, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let Some(program) = Program::load(bytes) else { return };
    let types = &program.types;
    _ = types.entry_point(program.module);
    for finding in verify_assembly(types, program.module, Standard::Safe).unwrap_or_default() {
        finding.describe(types);
    }
    for ty in program.declared_types().filter(|&ty| !types.is_open(ty)) {
        _ = lay_out(types, ty);
    }
    // Optimising is slow, so it is for some of the inputs.
    compile(
        &program,
        if bytes.iter().fold(0, |sum, byte| sum ^ byte) % 8 == 0 { Tier::Optimized } else { Tier::Profiling },
    );
});

/// Asks what making an instance would.
fn lay_out(types: &TypeSystem, ty: TypeId) -> Result<(), LoadError> {
    types.object_layout(ty)?;
    types.finalizer(ty)?;
    for slot in 0..types.slot_count(ty)? {
        types.slot_method(ty, slot)?;
    }
    for method in types.interfaces(ty)?.iter().flat_map(|&interface| types.methods(interface)) {
        _ = types.resolve_virtual(ty, method);
    }
    Ok(())
}

/// Compiles the methods that are not generic, and the instantiations that they call.
fn compile(program: &Program, tier: Tier) {
    let (types, mut seen) = (&program.types, HashSet::new());
    let mut pending = Vec::from_iter(program.closed_methods());
    while let Some(method) = pending.pop().filter(|_| seen.len() < MOST_METHODS) {
        let has_code = !matches!(types.implementation(method), Implementation::Abstract | Implementation::InternalCall);
        if has_code
            && seen.insert(method)
            && types.admit(method).is_ok()
            && let Ok(blob) = JIT.compile(types, &AnyProcess, method, tier)
        {
            pending.extend(blob.symbols().filter_map(|symbol| match symbol {
                Symbol::Call(callee) if !types.is_core_method(callee) => Some(callee),
                _ => None,
            }));
        }
    }
}
