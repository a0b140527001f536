//! From a TypeRef to the definition that it means, through forwarders and across the modules of an assembly.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_metadata::{self as metadata, Handle, Token, framework};

use super::split_arity;
use crate::*;

/// Forwarders may form a cycle.
const MOST_FORWARDS: usize = 16;

impl Symbols {
    /// The definition that a TypeDef or TypeRef token means. A missing one is reported.
    pub(super) fn resolve_token(&self, module: ModuleId, token: Token) -> Option<TypeDefId> {
        self.find_token(module, token)?.map_err(|error| self.report_late(error.clone())).ok()
    }

    pub(super) fn find_token(&self, module: ModuleId, token: Token) -> Option<Result<TypeDefId, &Diagnostic>> {
        match token.handle() {
            Handle::TypeDef(id) => Some(Ok(self.import_type(module, id))),
            Handle::TypeRef(id) => {
                let found = self[module].type_refs[id.index()].get_or_init(|| self.resolve_type_ref(module, id));
                Some(found.as_ref().copied().map_err(|error| &**error))
            }
            _ => None,
        }
    }

    /// Reports the missing type in a method's signature, if it has one. That waits until the method is needed, so
    /// that its overloads can be used without the assemblies that it mentions.
    pub fn require_signature(&self, method: MethodId) {
        if let Some(error) = self.references.incomplete.get(&method) {
            self.report_late(error.clone());
        }
    }

    fn resolve_type_ref(&self, module: ModuleId, id: metadata::TypeRefId) -> Result<TypeDefId, Box<Diagnostic>> {
        let image = &self[module].image;
        let row = image.row(id);
        let (namespace, name) = (&image[row.namespace], &image[row.name]);
        let found = match row.scope.handle() {
            Handle::TypeRef(_) => {
                let enclosing = self.find_token(module, row.scope).transpose().map_err(Diagnostic::clone)?;
                enclosing.ok_or(image.module_name()).and_then(|enclosing| self.find_nested(enclosing, name))
            }
            Handle::AssemblyRef(assembly) => self.find_in_assembly(&image[image.row(assembly).name], namespace, name),
            _ => self.find_in_siblings(module, namespace, name).ok_or(image.module_name()),
        };
        found.map_err(|home| {
            let name = image.full_type_name(id.token());
            Box::new(match self.assembly_named(home).is_some() || self.is_own_name(home) {
                true => errors::type_missing_from_assembly(None, name, &self[module].path, home),
                false => errors::assembly_not_referenced(None, name, &self[module].path, home),
            })
        })
    }

    fn find_nested(&self, enclosing: TypeDefId, name: &str) -> Result<TypeDefId, &str> {
        let origin = self[enclosing].origin;
        let found = match origin {
            Origin::Imported { module, row } => {
                let nested = self[module].image.find_nested_type(metadata::TypeDefId(row), name);
                nested.map(|nested| self.import_type(module, nested))
            }
            _ => self.find_in_source(self.nested_types(enclosing), name),
        };
        found.ok_or_else(|| self.assembly_name_of(origin))
    }

    /// The error is the name of the assembly where the search ended.
    fn find_in_assembly<'a>(&'a self, mut home: &'a str, namespace: &str, name: &str) -> Result<TypeDefId, &'a str> {
        for _ in 0..MOST_FORWARDS {
            let Some(assembly) = self.assembly_named(home) else {
                // A reference may depend in turn on the assembly that is being compiled.
                let own = self.find_types(namespace, split_arity(name)).filter(|_| self.is_own_name(home));
                return self.find_in_source(own, name).ok_or(home);
            };
            let manifest = self[assembly].modules[0];
            if let Some(found) = self.find_in_siblings(manifest, namespace, name) {
                return Ok(found);
            }
            let image = &self[manifest].image;
            let forwarder = image.find_exported_type(namespace, name).ok_or(home)?;
            let target: metadata::AssemblyRefId = image.row(forwarder).implementation.as_id().ok_or(home)?;
            home = &image[image.row(target).name];
        }
        Err(home)
    }

    fn is_own_name(&self, assembly: &str) -> bool {
        assembly.eq_ignore_ascii_case(&self.assembly_name)
    }

    fn find_in_source(&self, mut candidates: impl Iterator<Item = TypeDefId>, name: &str) -> Option<TypeDefId> {
        candidates.find(|&ty| !self[ty].origin.is_imported() && self.metadata_name(ty) == name)
    }

    /// Searches every module of the assembly that `module` belongs to.
    fn find_in_siblings(&self, module: ModuleId, namespace: &str, name: &str) -> Option<TypeDefId> {
        let all = (0..self.references.modules.len()).map(ModuleId::new);
        let mut siblings = all.filter(|&sibling| self[sibling].assembly == self[module].assembly);
        siblings.find_map(|sibling| Some(self.import_type(sibling, self[sibling].image.find_type(namespace, name)?)))
    }

    /// Of several versions, the highest is used.
    fn assembly_named(&self, name: &str) -> Option<AssemblyId> {
        let all = (0..self.references.assemblies.len()).map(AssemblyId::new);
        let named = all.filter(|&assembly| self[assembly].name.name.eq_ignore_ascii_case(name));
        let stand_in = || self.references.std_lib.filter(|_| framework::is_framework_assembly(name));
        named.max_by_key(|&assembly| self[assembly].name.version).or_else(stand_in)
    }
}
