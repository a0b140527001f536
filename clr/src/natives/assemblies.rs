//! What std-lib's `System.Runtime.AssemblyLoader` asks about assemblies, their types and their resources.

use std::path::Path;

use clr_lite_loader::{LoaderError, ModuleId, TypeLocation};
use clr_lite_metadata::{AssemblyName, PublicKeyToken, TypeDefId, Version};
use clr_lite_types::{KnownType, LoadError, TypeId};

use super::ids::new_ids;
use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Runtime.AssemblyLoader::AssemblyOfType", |thread: &Thread, ty: TypeId| {
        Ok(thread.types().loader().assembly_of(thread.types().type_module(ty)))
    }),
    Native::managed("System.Runtime.AssemblyLoader::EntryAssembly", |thread: &Thread| {
        Ok(thread.types().loader().entry_assembly())
    }),
    Native::managed("System.Runtime.AssemblyLoader::FullName", |thread: &Thread, assembly: ModuleId| {
        thread.new_string(&thread.types().loader().assembly_name(assembly).to_string())
    }),
    Native::managed("System.Runtime.AssemblyLoader::Caller", caller),
    Native::managed("System.Runtime.AssemblyLoader::Location", location),
    Native::managed("System.Runtime.AssemblyLoader::Bind", bind),
    Native::managed("System.Runtime.AssemblyLoader::LoadFile", |thread: &Thread, path: ManagedString| {
        loaded(thread.types().loader().load_file(Path::new(&path.to_string())))
    }),
    Native::managed("System.Runtime.AssemblyLoader::Satellite", |thread: &Thread, assembly, culture: ManagedString| {
        loaded(thread.types().loader().satellite(assembly, &culture.to_string()))
    }),
    Native::managed("System.Runtime.AssemblyLoader::Types", defined_types),
    Native::managed("System.Runtime.AssemblyLoader::FindType", find_type),
    Native::managed("System.Runtime.AssemblyLoader::FindNestedType", find_nested_type),
    Native::managed("System.Runtime.AssemblyLoader::ResourceNames", |thread: &Thread, assembly: ModuleId| {
        thread.new_strings(&thread.types().loader().resource_names(assembly).collect::<Vec<_>>())
    }),
    Native::managed("System.Runtime.AssemblyLoader::Resource", resource),
];

fn loaded<T>(result: Result<T, LoaderError>) -> Result<T> {
    Ok(result.map_err(LoadError::from)?)
}

/// With fewer callers than that outside std-lib, the outermost one answers.
fn caller(thread: &Thread, skipped: u32) -> Result<ModuleId> {
    let types = thread.types();
    let outside = thread.callers().skip_while(|&method| types.is_core_method(method)).take(skipped as usize + 1);
    Ok(outside.last().map_or(ModuleId::CORE, |method| types.loader().assembly_of(types.method_module(method))))
}

/// Empty for an assembly that has no file, as std-lib has none.
fn location(thread: &Thread, assembly: ModuleId) -> Result<ManagedString> {
    let path = thread.types().loader().path(assembly);
    let absolute = std::path::absolute(path).ok().filter(|path| assembly != ModuleId::CORE && path.is_file());
    thread.new_string(&absolute.unwrap_or_default().to_string_lossy())
}

/// The version has its four parts from the high bits down; a token of 0 is none.
fn bind(
    thread: &Thread,
    by: ModuleId,
    name: ManagedString,
    version: u64,
    culture: ManagedString,
    token: u64,
) -> Result<ModuleId> {
    let part = |index: u32| (version >> (48 - 16 * index)) as u16;
    let wanted = AssemblyName {
        name: name.to_string(),
        version: Version::new(part(0), part(1), part(2), part(3)),
        culture: culture.to_string(),
        public_key_token: (token != 0).then(|| PublicKeyToken(token.to_be_bytes())),
    };
    loaded(thread.types().loader().bind(&wanted, by))
}

fn defined_types(thread: &Thread, assembly: ModuleId) -> Result<Array> {
    let (types, mut defined) = (thread.types(), Vec::new());
    for module in loaded(types.loader().modules_of(assembly))? {
        // The first row holds the module's global members, and is no type.
        for row in types.loader().image(module).ids::<TypeDefId>().skip(1) {
            defined.push(types.type_at(TypeLocation { module, row })?);
        }
    }
    new_ids(thread, &defined)
}

fn find_type(thread: &Thread, assembly: ModuleId, full_name: ManagedString) -> Result<Option<TypeId>> {
    let (types, full_name) = (thread.types(), full_name.to_string());
    let (namespace, name) = full_name.rsplit_once('.').unwrap_or(("", &full_name));
    Ok(loaded(types.loader().find_type(assembly, namespace, name))?.map(|found| types.type_at(found)).transpose()?)
}

fn find_nested_type(thread: &Thread, outer: TypeId, name: ManagedString) -> Result<Option<TypeId>> {
    let types = thread.types();
    let found = types.location(outer).and_then(|outer| types.loader().find_nested_type(outer, &name.to_string()));
    Ok(found.map(|found| types.type_at(found)).transpose()?)
}

fn resource(thread: &Thread, assembly: ModuleId, name: ManagedString) -> Result<Option<Array>> {
    let Some(bytes) = loaded(thread.types().loader().resource(assembly, &name.to_string()))? else { return Ok(None) };
    let array = thread.new_vector(thread.types().known(KnownType::Byte), bytes.len())?;
    // SAFETY: the array has room for the bytes.
    unsafe { array.elements().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    Ok(Some(array))
}
