//! What std-lib's `System.Runtime.AssemblyLoader` asks about assemblies, their types and their resources.

use std::path::{Path, PathBuf};

use clr_lite_loader::{LoaderError, ModuleId, TypeLocation, manifest_name};
use clr_lite_metadata::{AssemblyName, Image, PublicKeyToken, Table, TypeDefId, Version};
use clr_lite_types::{LoadError, TypeId};

use super::ids::{new_ids, queries};
use super::prelude::*;

pub(super) const NATIVES: &[Native] = queries! { "System.Runtime.AssemblyLoader", thread, types;
    AssemblyOf(module: ModuleId) => types.loader().assembly_of(module);
    Modules(assembly: ModuleId) => new_ids(thread, &loaded(types.loader().modules_of(assembly))?)?;
    Loaded() => new_ids(thread, &types.loader().assemblies())?;
    NameOfFile(path: ManagedString) => {
        let path = PathBuf::from(path.to_string());
        let name = Image::open(&path).map_err(LoaderError::from).and_then(|image| manifest_name(&image, &path));
        thread.new_string(&loaded(name)?.to_string())?
    };
    EntryAssembly() => types.loader().entry_assembly();
    EntryPoint(assembly: ModuleId) => {
        types.loader().image(assembly).entry_point().map(|_| types.entry_point(assembly)).transpose()?
    };
    FullName(assembly: ModuleId) => thread.new_string(&types.loader().assembly_name(assembly).to_string())?;
    Location(module: ModuleId) => location(thread, module)?;
    References(assembly: ModuleId) => {
        let image = types.loader().image(assembly);
        thread.new_strings(&image.ids().map(|id| image.referenced_assembly(id).to_string()).collect::<Vec<_>>())?
    };
    Bind(by: ModuleId, name: ManagedString, version: u64, culture: ManagedString, token: u64) => {
        loaded(types.loader().bind(&assembly_name(name, version, culture, token), by))?
    };
    LoadFile(path: ManagedString) => loaded(types.loader().load_file(Path::new(&path.to_string())))?;
    LoadBytes(bytes: Array) => load_bytes(thread, bytes)?;
    Satellite(assembly: ModuleId, culture: ManagedString) => {
        loaded(types.loader().satellite(assembly, &culture.to_string()))?
    };
    GlobalType(module: ModuleId) => types.module_type(module)?;
    TypeCount(module: ModuleId) => types.loader().image(module).row_count(Table::TypeDef);
    TypeAt(module: ModuleId, row: u32) => {
        let ty = types.type_at(TypeLocation { module, row: TypeDefId(row) })?;
        // A type whose base class or interfaces are missing fails here, rather than in whatever asks about it next.
        types.interfaces(ty).map(|_| ty)?
    };
    FindType(assembly: ModuleId, full_name: ManagedString) => find_type(thread, assembly, full_name)?;
    FindNestedType(outer: TypeId, name: ManagedString) => {
        let found = types.location(outer).and_then(|outer| types.loader().find_nested_type(outer, &name.to_string()));
        found.map(|found| types.type_at(found)).transpose()?
    };
    ResourceNames(assembly: ModuleId) => {
        thread.new_strings(&types.loader().resource_names(assembly).collect::<Vec<_>>())?
    };
    Resource(assembly: ModuleId, name: ManagedString) => {
        let contents = loaded(types.loader().resource(assembly, &name.to_string()))?;
        contents.map(|bytes| thread.new_bytes(&bytes)).transpose()?
    };
};

fn loaded<T>(result: Result<T, LoaderError>) -> Result<T> {
    Ok(result.map_err(LoadError::from)?)
}

/// Empty for an assembly that has no file, as std-lib has none.
fn location(thread: &Thread, assembly: ModuleId) -> Result<ManagedString> {
    let path = thread.types().loader().path(assembly);
    thread.new_string(&if assembly != ModuleId::CORE && path.is_file() { path.to_string_lossy() } else { "".into() })
}

/// The version has its four parts from the high bits down; a token of 0 is none.
fn assembly_name(name: ManagedString, version: u64, culture: ManagedString, token: u64) -> AssemblyName {
    let part = |index: u32| (version >> (48 - 16 * index)) as u16;
    AssemblyName {
        name: name.to_string(),
        version: Version::new(part(0), part(1), part(2), part(3)),
        culture: culture.to_string(),
        public_key_token: (token != 0).then(|| PublicKeyToken(token.to_be_bytes())),
    }
}

fn load_bytes(thread: &Thread, bytes: Array) -> Result<ModuleId> {
    let path = Path::new("<bytes>");
    // SAFETY: the array is a `byte[]`.
    let image = Image::from_bytes(unsafe { bytes.as_slice() }.to_vec());
    let image = loaded(image.map_err(|cause| LoaderError::Damaged { path: path.to_owned(), cause }))?;
    loaded(thread.types().loader().load_image(image, path))
}

fn find_type(thread: &Thread, assembly: ModuleId, full_name: ManagedString) -> Result<Option<TypeId>> {
    let (types, full_name) = (thread.types(), full_name.to_string());
    let (namespace, name) = full_name.rsplit_once('.').unwrap_or(("", &full_name));
    Ok(loaded(types.loader().find_type(assembly, namespace, name))?.map(|found| types.type_at(found)).transpose()?)
}
