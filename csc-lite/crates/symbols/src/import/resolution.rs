//! From a TypeRef to the definition that it means, through forwarders and across the modules of an assembly.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_metadata::{self as metadata, Handle, Token, framework};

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
                match enclosing.map(|enclosing| self[enclosing].origin) {
                    Some(origin @ Origin::Imported { module, row }) => {
                        let nested = self[module].image.find_nested_type(metadata::TypeDefId(row), name);
                        nested
                            .map(|nested| self.import_type(module, nested))
                            .ok_or_else(|| self.assembly_name_of(origin))
                    }
                    _ => Err(image.module_name()),
                }
            }
            Handle::AssemblyRef(assembly) => self.find_in_assembly(&image[image.row(assembly).name], namespace, name),
            _ => self.find_in_siblings(module, namespace, name).ok_or(image.module_name()),
        };
        found.map_err(|home| {
            let name = image.full_type_name(id.token());
            Box::new(match self.assembly_named(home) {
                Some(_) => errors::type_missing_from_assembly(None, name, &self[module].path, home),
                None => errors::assembly_not_referenced(None, name, &self[module].path, home),
            })
        })
    }

    /// The error is the name of the assembly where the search ended.
    fn find_in_assembly<'a>(&'a self, mut home: &'a str, namespace: &str, name: &str) -> Result<TypeDefId, &'a str> {
        for _ in 0..MOST_FORWARDS {
            let manifest = self[self.assembly_named(home).ok_or(home)?].modules[0];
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
