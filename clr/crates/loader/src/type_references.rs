//! From a type's name to the module and row that define it, through exports and forwarders.

use clr_lite_metadata::{Handle, Malformed, TypeDefId, TypeRefId};

use crate::{Loader, LoaderError, ModuleId};

/// How many assemblies may pass a type or a resource on before the chain is taken for a circle.
pub(crate) const MAX_FORWARDS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct TypeLocation {
    pub module: ModuleId,
    pub row: TypeDefId,
}

impl Loader {
    pub fn resolve_type_reference(&self, module: ModuleId, reference: TypeRefId) -> Result<TypeLocation, LoaderError> {
        let image = self.image(module);
        let row = image.row(reference);
        let (namespace, name) = (&image[row.namespace], &image[row.name]);
        let missing = |searched| LoaderError::TypeNotFound {
            name: image.full_type_name(reference.token()),
            by: self.path(module).to_owned(),
            searched: self.path(searched).to_owned(),
        };
        let scope = match row.scope.handle() {
            Handle::TypeRef(outer) => {
                let outer = self.resolve_type_reference(module, outer)?;
                return self.find_nested_type(outer, name).ok_or_else(|| missing(outer.module));
            }
            Handle::AssemblyRef(assembly) => self.resolve_assembly(module, assembly)?,
            Handle::ModuleRef(sibling) => self.sibling_module(module, &image[image.row(sibling).name])?,
            Handle::Module(_) => module,
            _ => self.assembly_of(module),
        };
        self.find_type(scope, namespace, name)?.ok_or_else(|| missing(scope))
    }

    /// A type, not nested, that the module defines or that its manifest exports.
    pub fn find_type(&self, start: ModuleId, namespace: &str, name: &str) -> Result<Option<TypeLocation>, LoaderError> {
        let mut module = start;
        for _ in 0..MAX_FORWARDS {
            let image = self.image(module);
            if let Some(row) = image.find_type(namespace, name) {
                return Ok(Some(TypeLocation { module, row }));
            }
            let export = image.find_exported_type(namespace, name).map(|id| image.row(id).implementation.handle());
            module = match export {
                Some(Handle::File(file)) => self.load_module(module, file)?,
                Some(Handle::AssemblyRef(assembly)) => self.resolve_assembly(module, assembly)?,
                _ => return Ok(None),
            };
        }
        Err(self.damaged(start, Malformed::new(format!("the type '{name}' is forwarded in a circle"))))
    }

    pub fn find_nested_type(&self, outer: TypeLocation, name: &str) -> Option<TypeLocation> {
        self.image(outer.module).find_nested_type(outer.row, name).map(|row| TypeLocation { row, ..outer })
    }
}
