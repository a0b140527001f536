//! Writes lowered C# as IL and metadata.
//!
//! [`compile`] turns one body into IL whose tokens are still symbols, so any number can run at once. [`write_module`]
//! then numbers everything in one serial pass, in the order of the source, so the output is always the same bytes.

mod assembler;
mod body;
mod errors;
mod module;
mod reference;

use clr_lite_bound::Body;
use clr_lite_diagnostics::{Diagnostic, FileId, SourceMap};
use clr_lite_lower::tree::Unit;
use clr_lite_metadata::pdb::Placement;
use clr_lite_metadata::{PeOptions, Resource};
use clr_lite_symbols::{MethodId, Symbols};
use clr_lite_syntax::NullableContext;

use body::FunctionCode;

pub type Emitted<T> = Result<T, Box<Diagnostic>>;

/// What to write.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Without any folder.
    pub file_name: &'a str,
    /// Without one, the output is a module that has no manifest.
    pub assembly_name: Option<&'a str>,
    /// Its entry point is replaced by the token of `entry_point`.
    pub pe: PeOptions<'a>,
    pub entry_point: Option<MethodId>,
    /// What `#nullable` is before a file sets it.
    pub nullable: NullableContext,
    pub resources: &'a [Resource],
    pub pdb: Option<PdbOptions<'a>>,
    /// Whether it is a reference assembly, which is given no methods, and has no code.
    pub is_reference: bool,
}

#[derive(Clone, Copy)]
pub struct PdbOptions<'a> {
    pub sources: &'a SourceMap,
    pub placement: Placement,
    /// The PDB's path, as the module records it.
    pub path: &'a str,
    /// Otherwise the module asks .NET to keep its code easy to debug.
    pub is_optimized: bool,
    pub embedded_sources: &'a [FileId],
    pub source_link: Option<&'a [u8]>,
}

pub struct Written {
    pub module: Vec<u8>,
    /// Present if the PDB is a file of its own.
    pub pdb: Option<Vec<u8>>,
}

/// The IL of one method, and of the functions and classes that were made up for it.
pub struct CompiledMethod {
    method: MethodId,
    /// Only its declarations are left.
    unit: Unit,
    /// For each function of the unit.
    code: Vec<FunctionCode>,
}

impl CompiledMethod {
    fn new(symbols: &Symbols, method: MethodId, mut unit: Unit) -> Emitted<CompiledMethod> {
        let bodies: Vec<_> = unit.functions.iter_mut().map(|function| std::mem::take(&mut function.body)).collect();
        let generate = |(function, body)| body::generate(symbols, method, &unit, function, &body);
        let code = unit.functions.iter().zip(bodies).map(generate).collect::<Emitted<_>>()?;
        Ok(CompiledMethod { method, unit, code })
    }
}

/// Lowers a body that has no errors, and generates its IL.
pub fn compile(symbols: &Symbols, body: &Body, has_pdb: bool) -> Emitted<CompiledMethod> {
    CompiledMethod::new(symbols, body.method, clr_lite_lower::lower(symbols, body, has_pdb)?)
}

/// Writes the whole file, given every method that has a body in source, in any order.
pub fn write_module(symbols: &Symbols, methods: Vec<CompiledMethod>, options: &Options) -> Emitted<Written> {
    let methods = methods.into_iter().map(|compiled| (compiled.method, compiled)).collect();
    module::write(symbols, &methods, options)
}
