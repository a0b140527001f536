//! std-lib's image. It holds the same profiling code that the JIT would make first, so whatever turns out to be hot is
//! optimised exactly as it would be with no image.

use clr_lite_jit::{Jit, Processor};
use clr_lite_loader::{Loader, LoaderOptions, ModuleId};
use clr_lite_metadata::Image;
use clr_lite_types::{KnownType, MethodId, TypeId, TypeSystem};

use crate::reach::{HotCode, Reach, types_of};
use crate::scope::{self, Scope};
use crate::{ImageError, format};

/// Where generic code is often used with many of the primitive types.
const EVERYDAY_NAMESPACES: [&str; 4] =
    ["System", "System.Collections.Generic", "System.Linq", "System.Runtime.CompilerServices"];

/// Large types that few short programs use. With their instantiations, they would be a quarter of the image.
const SELDOM_USED_TYPES: [&str; 15] = [
    "ArraySegment",
    "AsyncEnumerable",
    "Half",
    "Int128",
    "Matrix3x2",
    "Matrix4x4",
    "OrderedDictionary",
    "ParallelEnumerable",
    "Plane",
    "Quaternion",
    "Queryable",
    "TupleExtensions",
    "UInt128",
    "Vector",
    "Vector4",
];

/// Likewise namespaces, with those inside them.
const SELDOM_USED_NAMESPACES: [&str; 10] = [
    "Microsoft.VisualBasic",
    "System.Collections.Frozen",
    "System.Collections.Specialized",
    "System.ComponentModel",
    "System.Diagnostics.Tracing",
    "System.Drawing",
    "System.IO.Compression",
    "System.Net",
    "System.Resources",
    "System.Xml",
];

fn is_seldom_used(types: &TypeSystem, ty: TypeId) -> bool {
    let outermost = std::iter::successors(Some(ty), |&inner| types.declaring_type(inner).ok()?).last().unwrap_or(ty);
    let (namespace, name) = types.definition_name(outermost);
    SELDOM_USED_NAMESPACES.iter().any(|seldom_used| namespace.starts_with(seldom_used))
        || name.split('`').next().is_some_and(|name| SELDOM_USED_TYPES.contains(&name))
}

/// What generic code is instantiated over, by how many type parameters it has. A string stands for every reference type.
fn common_arguments(namespace: &str, arity: usize) -> &'static [KnownType] {
    use KnownType::{Char, Double, Int32, Int64, String};
    match arity {
        1 if EVERYDAY_NAMESPACES.contains(&namespace) => &[String, Int32, Int64, Double, Char],
        2 if namespace == "System.Collections.Generic" => &[String, Int32, Int64, Char],
        1..=3 => &[String, Int32],
        _ => &[String],
    }
}

/// Compiles nearly all of std-lib that is not generic, and its common instantiations, for the baseline processor.
pub fn precompile_std_lib(std_lib: Vec<u8>) -> Result<Vec<u8>, ImageError> {
    let types = &TypeSystem::new(Loader::new(Image::from_bytes(std_lib)?, LoaderOptions::default())?)?;
    let (scope, jit) = (Scope { types, modules: &[ModuleId::CORE] }, Jit::new(Processor::Baseline));
    let mut reach = Reach::new(scope, &jit, HotCode::LeftToJit, None);
    for method in
        types_of(types, ModuleId::CORE).filter(|&ty| !is_seldom_used(types, ty)).flat_map(|ty| types.methods(ty))
    {
        let owner = types.method_owner(method);
        let arity = types.type_arguments(owner).len() + types.method_arguments(method).len();
        let choices = common_arguments(types.namespace(owner).unwrap_or_default(), arity);
        let choices: Vec<TypeId> = choices.iter().map(|&known| types.known(known)).collect();
        for combination in 0..choices.len().pow(arity as u32) {
            let choose = |position: usize| choices[combination / choices.len().pow(position as u32) % choices.len()];
            let arguments: Vec<TypeId> = (0..arity).map(choose).collect();
            instantiate(types, method, &arguments).inspect(|&method| reach.add_method(method));
        }
    }
    Ok(format::write(&scope::fingerprint_of_std_lib(types), b"std-lib", &reach.compile()))
}

/// Gives an open method the arguments of its type and then its own, if they satisfy the constraints.
fn instantiate(types: &TypeSystem, method: MethodId, arguments: &[TypeId]) -> Option<MethodId> {
    let definition = types.method_owner(method);
    let (of_type, of_method) = arguments.split_at(types.type_arguments(definition).len());
    let owner = types.instantiate(definition, of_type).ok()?;
    let method = types.method_with(owner, types.method_row(method)?, of_method.into());
    (types.satisfies_constraints(owner).ok()? && types.method_satisfies_constraints(method).ok()?).then_some(method)
}
