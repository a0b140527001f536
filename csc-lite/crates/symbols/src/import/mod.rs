//! Symbols from referenced metadata. Adding a reference only sorts its types into namespaces: a type is read when its
//! name is looked up, its members when one is, and a signature when it is asked for.

mod annotations;
mod attributes;
mod extensions;
mod members;
mod resolution;
mod signatures;
mod types;

use std::ops::Index;
use std::sync::OnceLock;

use clr_lite_diagnostics::Diagnostic;
use clr_lite_metadata::{AssemblyName, Image, Malformed, Table, framework};

pub(crate) use extensions::RECEIVER_METHOD;
pub(crate) use types::split_arity;

use crate::memo::Memo;
use crate::*;

/// What a TypeRef names, or the error for code that needs it.
type Resolution = Result<TypeDefId, Box<Diagnostic>>;

/// An assembly or module given to the compiler.
#[derive(Debug)]
pub struct Reference {
    /// The module with the manifest, and then the other modules of the assembly.
    pub modules: Vec<Image>,
    pub kind: ReferenceKind,
    /// For messages.
    pub path: String,
    /// The name by which `extern alias` reaches its types, which are then not in the global namespace.
    pub alias: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReferenceKind {
    Assembly,
    /// The built-in class library, which stands for every assembly of the framework.
    StdLib,
    /// A module that becomes part of the assembly being compiled.
    AddedModule,
}

#[derive(Debug)]
pub struct Assembly {
    pub name: AssemblyName,
    pub is_std_lib: bool,
    modules: Vec<ModuleId>,
    /// Whether it shows its internals to the assembly being compiled.
    is_friendly: OnceLock<bool>,
}

#[derive(Debug)]
pub struct Module {
    pub image: Image,
    /// `None` for a module added to the assembly being compiled.
    pub assembly: Option<AssemblyId>,
    path: String,
    /// The trees of namespaces that its types are in: the global one, or those of its aliases.
    roots: Vec<NamespaceId>,
    type_defs: Box<[OnceLock<TypeDefId>]>,
    type_refs: Box<[OnceLock<Resolution>]>,
    /// The attribute by which the module, or its assembly, says that all of it is experimental.
    experimental: OnceLock<Option<Attribute>>,
}

#[derive(Default)]
pub(crate) struct References {
    assemblies: Vec<Assembly>,
    modules: Vec<Module>,
    std_lib: Option<AssemblyId>,
    /// The assembly that defines `System.Object`. Without one, the source must.
    core_library: Option<AssemblyId>,
    /// For a method whose signature has a type that no reference supplies, the error that using it would be.
    incomplete: Memo<MethodId, Diagnostic>,
}

impl Index<ModuleId> for Symbols {
    type Output = Module;

    fn index(&self, module: ModuleId) -> &Module {
        &self.references.modules[module.index()]
    }
}

impl Index<AssemblyId> for Symbols {
    type Output = Assembly;

    fn index(&self, assembly: AssemblyId) -> &Assembly {
        &self.references.assemblies[assembly.index()]
    }
}

impl Symbols {
    pub(crate) fn add_references(&mut self, references: Vec<Reference>) {
        let has_std_lib = references.iter().any(|reference| reference.kind == ReferenceKind::StdLib);
        for reference in references {
            let name = reference.modules.first().and_then(Image::assembly_name);
            match (reference.kind, name) {
                (ReferenceKind::AddedModule, _) => drop(self.add_modules(reference, None)),
                (_, None) => self.report_late(errors::not_an_assembly(None, &reference.path)),
                (ReferenceKind::Assembly, Some(name))
                    if has_std_lib && framework::is_framework_assembly(&name.name) => {}
                (_, Some(name))
                    if let Some(known) = self.references.assemblies.iter().find(|known| known.name == name) =>
                {
                    self.add_alias(known.modules.clone(), &reference)
                }
                (_, Some(name)) => self.add_assembly(reference, name),
            }
        }
    }

    fn root_of(&mut self, reference: &Reference) -> NamespaceId {
        reference
            .alias
            .as_ref()
            .map_or(NamespaceId::GLOBAL, |alias| self.namespaces.define_root(self.names.intern(alias)))
    }

    /// An assembly that is referenced again has the same types, perhaps under one more alias.
    fn add_alias(&mut self, modules: Vec<ModuleId>, again: &Reference) {
        let root = self.root_of(again);
        for module in modules {
            let Module { image, roots, .. } = &mut self.references.modules[module.index()];
            if !roots.contains(&root) {
                roots.push(root);
                self.namespaces.add_module(&self.names, root, module, image);
            }
        }
    }

    fn add_assembly(&mut self, reference: Reference, name: AssemblyName) {
        let id = AssemblyId::new(self.references.assemblies.len());
        let is_std_lib = reference.kind == ReferenceKind::StdLib;
        let manifest = &reference.modules[0];
        if is_std_lib {
            self.references.std_lib = Some(id);
        }
        if is_std_lib || manifest.row_count(Table::AssemblyRef) == 0 && manifest.find_type("System", "Object").is_some()
        {
            self.references.core_library.get_or_insert(id);
        }
        let modules = self.add_modules(reference, Some(id));
        self.references.assemblies.push(Assembly { name, is_std_lib, modules, is_friendly: OnceLock::new() });
    }

    fn add_modules(&mut self, reference: Reference, assembly: Option<AssemblyId>) -> Vec<ModuleId> {
        fn cells<T>(image: &Image, table: Table) -> Box<[OnceLock<T>]> {
            (0..image.row_count(table)).map(|_| OnceLock::new()).collect()
        }
        let root = self.root_of(&reference);
        let add = |image: Image| {
            let id = ModuleId::new(self.references.modules.len());
            self.namespaces.add_module(&self.names, root, id, &image);
            let (type_defs, type_refs) = (cells(&image, Table::TypeDef), cells(&image, Table::TypeRef));
            self.references.modules.push(Module {
                image,
                assembly,
                path: reference.path.clone(),
                roots: vec![root],
                type_defs,
                type_refs,
                experimental: OnceLock::new(),
            });
            id
        };
        reference.modules.into_iter().map(add).collect()
    }

    /// The modules that become part of the assembly being compiled, in the order in which they were given.
    pub fn added_modules(&self) -> impl Iterator<Item = &Module> {
        self.references.modules.iter().filter(|module| module.assembly.is_none())
    }

    pub(crate) fn has_std_lib(&self) -> bool {
        self.references.std_lib.is_some()
    }

    /// Whether a symbol belongs to the assembly that defines the predefined types.
    pub(crate) fn is_in_core_library(&self, origin: Origin) -> bool {
        match origin {
            Origin::Imported { module, .. } => self[module].assembly == self.references.core_library,
            _ => self.references.core_library.is_none(),
        }
    }

    /// The name of the assembly that a symbol belongs to, for messages.
    pub(crate) fn assembly_name_of(&self, origin: Origin) -> &str {
        let assembly = if let Origin::Imported { module, .. } = origin { self[module].assembly } else { None };
        assembly.map_or(&self.assembly_name, |assembly| &self[assembly].name.name)
    }

    /// Reports a module whose metadata makes no sense, and gives the error type.
    fn damaged(&self, module: ModuleId, cause: &str) -> TypeId {
        self.report_late(errors::damaged_reference(None, &self[module].path, cause));
        TypeId::ERROR
    }

    /// Unwraps what was decoded from a module, or reports that the module is damaged.
    fn intact<T>(&self, module: ModuleId, decoded: Result<T, Malformed>) -> Option<T> {
        decoded.map_err(|cause| self.report_late(errors::damaged_reference(None, &self[module].path, cause))).ok()
    }
}
