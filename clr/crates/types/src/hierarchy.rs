//! Base classes and interfaces.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{Handle, InterfaceImplRow};
use rustc_hash::FxHashSet;

use crate::{DefinitionId, KnownType, MAX_DEPTH, Result, TypeId, TypeKind, TypeSystem};

/// Generic interfaces can double their number at each level of inheritance.
const MAX_INTERFACES: usize = 65_535;

impl TypeSystem {
    /// Following it always ends. An interface has none.
    pub fn base_type(&self, ty: TypeId) -> Result<Option<TypeId>> {
        let compute = || match *self.kind(ty) {
            TypeKind::Named { definition, .. } => self.declared_base(ty, definition),
            TypeKind::Vector(_) | TypeKind::Array { .. } => Ok(Some(self.known(KnownType::Array))),
            TypeKind::Shared(_) => Ok(Some(self.known(KnownType::Object))),
            TypeKind::Parameter { .. } => self.effective_base(ty).map(Some),
            TypeKind::Pointer(_) | TypeKind::ByRef(_) | TypeKind::FunctionPointer(_) => Ok(None),
        };
        self.facts(ty).base.get(compute).copied()
    }

    /// All of them, inherited ones first.
    pub fn interfaces(&self, ty: TypeId) -> Result<&[TypeId]> {
        let compute = || {
            let mut all = Distinct::default();
            if let Some(base) = self.base_type(ty)? {
                self.gather(&mut all, ty, self.interfaces(base)?)?;
            }
            self.gather(&mut all, ty, self.listed_interfaces(ty)?)?;
            Ok(all.list.into())
        };
        Ok(self.facts(ty).interfaces.get(compute)?)
    }

    /// The interfaces that a type names itself, and those that they inherit.
    pub(crate) fn listed_interfaces(&self, ty: TypeId) -> Result<&[TypeId]> {
        self.listed_at_depth(ty, 0)
    }

    /// The members of one of the lists above that have the same definition as `interface`.
    pub(crate) fn instantiations_among(&self, list: &[TypeId], interface: TypeId) -> impl Iterator<Item = TypeId> {
        let (definition_of, wanted) = (|ty| self.definition_of(ty), self.definition_of(interface));
        let likely =
            self.interface_lists.narrow(list.as_ptr().addr(), list.iter().copied(), definition_of, move || wanted);
        likely.filter(move |&ty| self.definition_of(ty) == wanted)
    }

    fn listed_at_depth(&self, ty: TypeId, depth: u32) -> Result<&[TypeId]> {
        let compute = || {
            if depth > MAX_DEPTH {
                return Err(self.invalid_type(ty, "its interfaces inherit in a circle, or too deeply"));
            }
            let direct = self.direct_interfaces(ty)?;
            // C# names the inherited interfaces too. std-lib's cannot have changed since, and its numbers have dozens.
            if self.location(ty).is_some_and(|at| at.module == ModuleId::CORE) {
                return Ok(direct.into());
            }
            let mut all = Distinct::default();
            for interface in direct {
                if !self.is_interface(interface) {
                    let name = self.display_type(interface);
                    return Err(self.invalid_type(ty, format!("'{name}' is not an interface")));
                }
                // One that is there already has come with those that it inherits.
                if all.insert(interface) {
                    self.gather(&mut all, ty, self.listed_at_depth(interface, depth + 1)?)?;
                }
            }
            Ok(all.list.into())
        };
        Ok(self.facts(ty).listed_interfaces.get(compute)?)
    }

    /// Adds to the interfaces of `ty`.
    fn gather(&self, all: &mut Distinct, ty: TypeId, interfaces: &[TypeId]) -> Result<()> {
        for &interface in interfaces {
            all.insert(interface);
        }
        if all.list.len() > MAX_INTERFACES {
            return Err(self.invalid_type(ty, format!("it has more than {MAX_INTERFACES} interfaces")));
        }
        Ok(())
    }

    /// The first answer that `visit` gives for `ty` or a base class of it, nearest first.
    pub(crate) fn search_ancestors<T>(
        &self,
        ty: TypeId,
        mut visit: impl FnMut(TypeId) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let mut next = Some(ty);
        while let Some(class) = next {
            if let Some(found) = visit(class)? {
                return Ok(Some(found));
            }
            next = self.base_type(class)?;
        }
        Ok(None)
    }

    /// The instantiation of `definition` that `ty` is or derives from.
    pub(crate) fn ancestor(&self, ty: TypeId, definition: DefinitionId) -> Result<TypeId> {
        let found =
            self.search_ancestors(ty, |class| Ok((self.definition_of(class) == Some(definition)).then_some(class)))?;
        let unrelated = || format!("it does not derive from '{}'", self.display_type(self.open_type(definition)));
        found.ok_or_else(|| self.invalid_type(ty, unrelated()))
    }

    /// The class of std-lib whose methods implement the generic interfaces of `T[]`.
    pub fn vector_interfaces(&self, element: TypeId) -> Result<TypeId> {
        self.instantiate(self.core_type("System", "VectorInterfaces`1")?, &[element])
    }

    fn direct_interfaces(&self, ty: TypeId) -> Result<Vec<TypeId>> {
        match *self.kind(ty) {
            TypeKind::Named { definition, .. } => {
                let definition = self.definition(definition);
                let rows = self.image(definition.module).owned::<InterfaceImplRow>(definition.row);
                rows.map(|(_, row)| self.type_of_token(self.type_context(ty), row.interface)).collect()
            }
            // Pointers cannot be type arguments, so their vectors have no generic interfaces.
            TypeKind::Vector(element)
                if !matches!(self.kind(element), TypeKind::Pointer(_) | TypeKind::FunctionPointer(_)) =>
            {
                self.direct_interfaces(self.vector_interfaces(element)?)
            }
            TypeKind::Parameter { .. } => {
                Ok(self.constraints(ty)?.into_iter().filter(|&constraint| self.is_interface(constraint)).collect())
            }
            _ => Ok(Vec::new()),
        }
    }

    fn declared_base(&self, ty: TypeId, definition: DefinitionId) -> Result<Option<TypeId>> {
        let facts = self.definition(definition);
        let extends = self.image(facts.module).row(facts.row).extends;
        if extends.is_nil() || self.is_interface(ty) {
            return Ok(None);
        }
        facts.ancestry_checked.get(|| self.check_ancestry(definition))?;
        let base = self.type_of_token(self.type_context(ty), extends)?;
        if self.is_interface(base) || self.is_sealed(base) {
            return Err(self.invalid_type(ty, format!("'{}' cannot be a base class", self.display_type(base))));
        }
        Ok(Some(base))
    }

    /// Follows definitions rather than instantiations, which can grow for ever.
    fn check_ancestry(&self, definition: DefinitionId) -> Result<()> {
        let invalid = |reason| Err(self.invalid_type(self.open_type(definition), reason));
        let mut class = self.definition(definition);
        for _ in 0..MAX_DEPTH {
            let image = self.image(class.module);
            let extends = image.row(class.row).extends;
            let token = self.definition_token(class.module, extends)?;
            match token.handle() {
                Handle::Nil if class.known == Some(KnownType::Object) => return Ok(()),
                Handle::Nil => return invalid("it does not derive from System.Object"),
                Handle::TypeSpec(_) => return invalid("its base type is not a class"),
                _ => class = self.definition(self.resolve_definition(class.module, token)?),
            }
        }
        invalid("its base classes inherit in a circle, or too deeply")
    }
}

/// Types in the order in which they were first inserted.
#[derive(Default)]
struct Distinct {
    list: Vec<TypeId>,
    seen: FxHashSet<TypeId>,
}

impl Distinct {
    /// Says whether the type is new.
    fn insert(&mut self, ty: TypeId) -> bool {
        let is_new = self.seen.insert(ty);
        if is_new {
            self.list.push(ty);
        }
        is_new
    }
}
