//! A class that is not abstract must implement every abstract method that it inherits (ECMA-335 II.10.3, II.12.2).
//!
//! Compilers see to that, so a class fails only if a library has gained a method since. The framework gains none, which
//! spares most programs the check. What it does not catch is thrown at the call.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::MethodFlags;

use crate::{MethodId, Obstacle, Result, TypeId, TypeSystem};

impl TypeSystem {
    /// Refuses a class or struct that leaves a method of another assembly than std-lib unimplemented.
    pub fn check_complete(&self, ty: TypeId) -> Result<()> {
        match self.definition_facts(ty) {
            Some(definition) if definition.module != ModuleId::CORE && !self.is_abstract(ty) => {
                definition.completeness_checked.get(|| self.check_definition(self.generic_definition(ty))).copied()
            }
            _ => Ok(()),
        }
    }

    fn check_definition(&self, open: TypeId) -> Result<()> {
        let is_outside_core = |&ty: &TypeId| self.type_module(ty) != ModuleId::CORE;
        let mut next = Some(open);
        while let Some(class) = next.filter(is_outside_core) {
            // An interface that cannot be loaded matters only to code that uses it.
            let interfaces = self.listed_interfaces(class).unwrap_or_default().iter().copied().filter(is_outside_core);
            for declarer in interfaces.chain(self.is_abstract(class).then_some(class)) {
                self.abstract_methods(declarer).try_for_each(|method| self.check_implemented(open, method))?;
            }
            // A base class that is not abstract has been checked for itself.
            next = self.base_type(class)?.filter(|&base| self.is_abstract(base));
        }
        Ok(())
    }

    fn abstract_methods(&self, ty: TypeId) -> impl Iterator<Item = MethodId> {
        let image = self.image(self.type_module(ty));
        let rows = self.location(ty).into_iter().flat_map(|at| image.methods_of(at.row));
        let rows = rows.filter(|&row| image.row(row).flags.contains(MethodFlags::ABSTRACT));
        rows.map(move |row| self.defined_method(ty, row))
    }

    fn check_implemented(&self, class: TypeId, method: MethodId) -> Result<()> {
        match self.resolve_virtual(class, method) {
            Err(error) if error.obstacle() == Some(Obstacle::NotImplemented) => Err(error),
            _ => Ok(()),
        }
    }
}
