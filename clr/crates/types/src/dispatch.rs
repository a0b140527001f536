//! What a virtual, interface, generic virtual or constrained call runs (ECMA-335 II.12.2, III.2.1).

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{MemberAccess, MethodDefId, MethodFlags, MethodImplRow};
use rustc_hash::FxHashSet;

use crate::substitution::Variables;
use crate::{MethodId, Obstacle, Result, TypeId, TypeKind, TypeSystem};

/// What `constrained. T` turns a call into.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ConstrainedCall {
    /// Call this, passing the managed pointer as `this` (or nothing, for a static method).
    Direct(MethodId),
    /// Box the value and call this (a method of Object, ValueType or Enum, or a default interface method).
    Boxed(MethodId),
    /// `T` is a reference type: load the reference and make the virtual call.
    Virtual,
    /// The answer depends on what the placeholders stand for: ask again after substitution.
    Deferred,
}

/// An interface method that is being looked for in a type.
#[derive(Clone, Copy)]
struct Request {
    receiver: TypeId,
    method: MethodId,
    interface: TypeId,
    row: MethodDefId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Matching {
    Exact,
    Variant,
}

impl TypeSystem {
    /// What a virtual, interface or generic virtual call of `method` runs on an object of exactly type `receiver`.
    /// If the answer's owner is a value type, it wants `this` unboxed. For an abstract class, it may be abstract.
    pub fn resolve_virtual(&self, receiver: TypeId, method: MethodId) -> Result<MethodId> {
        let owner = self.method_owner(method);
        let is_virtual = self.method_flags(method).contains(MethodFlags::VIRTUAL);
        let target = match self.method_row(method) {
            Some(row) if is_virtual && self.is_interface(owner) => {
                self.resolve_interface(Request { receiver, method, interface: owner, row })?
            }
            _ => self.most_derived(receiver, method)?,
        };
        let is_left_to_derived = self.is_abstract(receiver) && !self.is_interface(self.method_owner(target));
        if self.method_flags(target).contains(MethodFlags::ABSTRACT) && !is_left_to_derived {
            return Err(self.dispatch_error(receiver, method, Obstacle::Reabstracted));
        }
        self.instantiate_method(target, self.method_arguments(method))
    }

    pub fn resolve_constrained(&self, constraint: TypeId, method: MethodId) -> Result<ConstrainedCall> {
        let is_static = self.is_static(method);
        if !is_static && !self.is_value_type(constraint) {
            return Ok(ConstrainedCall::Virtual);
        }
        if matches!(self.kind(constraint), TypeKind::Shared(_)) {
            return Ok(ConstrainedCall::Deferred);
        }
        // An enum hashes as its underlying type does, which needs no box.
        let hashed_as = self.enum_underlying(constraint).filter(|_| !is_static && self.is_core_hash(method));
        let constraint = hashed_as.unwrap_or(constraint);
        match self.resolve_virtual(constraint, method) {
            Ok(target) if is_static || self.method_owner(target) == constraint => Ok(ConstrainedCall::Direct(target)),
            Ok(target) => Ok(ConstrainedCall::Boxed(target)),
            Err(error) if error.obstacle() == Some(Obstacle::DependsOnPlaceholders) => Ok(ConstrainedCall::Deferred),
            Err(error) => Err(error),
        }
    }

    fn is_core_hash(&self, method: MethodId) -> bool {
        self.is_core_method(method) && self.method_name(method) == "GetHashCode"
    }

    fn most_derived(&self, receiver: TypeId, method: MethodId) -> Result<MethodId> {
        self.virtual_slot(method)?.map_or(Ok(method), |slot| self.slot_method(receiver, slot))
    }

    fn resolve_interface(&self, mut request: Request) -> Result<MethodId> {
        if let (TypeKind::Vector(_), &[element]) = (self.kind(request.receiver), self.type_arguments(request.interface))
        {
            request.receiver = self.vector_interfaces(element)?;
        }
        if self.has_placeholders(request.receiver) || self.has_placeholders(request.interface) {
            request.interface = self.only_instantiation(request)?;
        }
        let in_class = self.search_ancestors(request.receiver, |class| {
            match self.implementation_in(class, request, Matching::Exact)? {
                None => self.implementation_in(class, request, Matching::Variant),
                exact => Ok(exact),
            }
        })?;
        if let Some(method) = in_class.filter(|_| !self.is_interface(request.receiver)) {
            return self.most_derived(request.receiver, method);
        }
        for matching in [Matching::Exact, Matching::Variant] {
            if let Some(method) = self.default_implementation(request, matching)? {
                return Ok(method);
            }
        }
        Err(self.dispatch_error(request.receiver, request.method, Obstacle::NotImplemented))
    }

    /// Placeholders may turn out to be equal, or related by variance, so only a choice of one is safe to make.
    fn only_instantiation(&self, request: Request) -> Result<TypeId> {
        let mut same = self.instantiations_among(self.interfaces(request.receiver)?, request.interface);
        match (same.next(), same.next()) {
            (Some(only), None) => Ok(only),
            _ => Err(self.dispatch_error(request.receiver, request.method, Obstacle::DependsOnPlaceholders)),
        }
    }

    fn fits(&self, interface: TypeId, request: Request, matching: Matching) -> Result<bool> {
        match matching {
            Matching::Exact => Ok(interface == request.interface),
            Matching::Variant => self.is_variant_of(interface, request.interface),
        }
    }

    /// The method that one class maps the interface's method to, before overrides in derived classes.
    fn implementation_in(&self, class: TypeId, request: Request, matching: Matching) -> Result<Option<MethodId>> {
        if let Some(body) = self.explicit_implementation(class, request, Matching::Exact)? {
            return Ok(Some(body));
        }
        let open = self.generic_definition(class);
        for listed in self.instantiations_among(self.listed_interfaces(open)?, request.interface) {
            let interface = self.replace(Variables::TypeParameters, listed, self.type_arguments(class))?;
            if !self.fits(interface, request, matching)? {
                continue;
            }
            if let Some(body) =
                self.explicit_implementation(class, Request { interface, ..request }, Matching::Exact)?
            {
                return Ok(Some(body));
            }
            if let Some(method) = self.implicit_implementation(class, listed, request)? {
                return Ok(Some(method));
            }
        }
        Ok(None)
    }

    /// The body of the MethodImpl, if `ty` has one for the method.
    fn explicit_implementation(&self, ty: TypeId, request: Request, matching: Matching) -> Result<Option<MethodId>> {
        let Some(location) = self.location(ty) else { return Ok(None) };
        let (image, name) = (self.image(location.module), self.method_name(request.method));
        let rows = image.owned::<MethodImplRow>(location.row).map(|(_, row)| row);
        let names_of = |row| self.declared_names(location.module, row);
        let wanted = || Some((self.definition_name(request.interface).1, name));
        for row in self.method_impl_lists.narrow(location, rows, names_of, wanted) {
            if !image.member(row.declaration).is_some_and(|(_, declared, _)| image.string_is(declared, name)) {
                continue;
            }
            let declaration = self.method_of_token(self.type_context(ty), row.declaration)?;
            if self.method_row(declaration) == Some(request.row)
                && self.fits(self.method_owner(declaration), request, matching)?
            {
                // A MethodDef token names the method of the open type.
                let body = self.method_of_token(self.type_context(ty), row.body)?;
                return self.as_member_of(ty, body).map(Some);
            }
        }
        Ok(None)
    }

    /// The simple name of the type whose method a MethodImpl implements, and that method's name. Nothing is loaded.
    pub(crate) fn declared_names(&self, module: ModuleId, row: MethodImplRow) -> Option<(&str, &str)> {
        let image = self.image(module);
        let (parent, name, _) = image.member(row.declaration)?;
        Some((image.type_name(self.definition_token(module, parent).ok()?)?.1, &image[name]))
    }

    /// The public virtual method with the same name and signature. `listed` is the interface as the open class names
    /// it.
    fn implicit_implementation(&self, class: TypeId, listed: TypeId, request: Request) -> Result<Option<MethodId>> {
        let open = self.generic_definition(class);
        let pattern = self.pattern_of(listed, request.row)?;
        let is_candidate =
            |flags: MethodFlags| flags.contains(MethodFlags::VIRTUAL) && flags.access() == MemberAccess::Public;
        let found = match (self.match_method(open, &pattern, is_candidate)?, self.base_type(open)?) {
            (Some(row), _) => Some((open, row)),
            // If the base class has the interface too, its choice stands.
            (None, Some(base)) if !self.interfaces(base)?.contains(&listed) => {
                self.search_methods(base, &pattern, is_candidate)?
            }
            (None, _) => None,
        };
        found.map(|(owner, row)| self.as_member_of(class, self.defined_method(owner, row))).transpose()
    }

    /// The most specific implementation among the receiver's interfaces.
    fn default_implementation(&self, request: Request, matching: Matching) -> Result<Option<MethodId>> {
        let itself = self.is_interface(request.receiver).then_some(request.receiver);
        let mut candidates = Vec::new();
        for interface in self.interfaces(request.receiver)?.iter().copied().chain(itself) {
            if self.fits(interface, request, matching)? {
                let declared = self.defined_method(interface, request.row);
                candidates.extend((!self.method_flags(declared).contains(MethodFlags::ABSTRACT)).then_some(declared));
            } else {
                candidates.extend(self.explicit_implementation(interface, request, matching)?);
            }
        }
        let mut inherited = FxHashSet::<TypeId>::default();
        for &candidate in &candidates {
            inherited.extend(self.interfaces(self.method_owner(candidate))?);
        }
        candidates.retain(|&candidate| !inherited.contains(&self.method_owner(candidate)));
        if candidates.len() > 1 && matching == Matching::Exact {
            return Err(self.dispatch_error(request.receiver, request.method, Obstacle::Ambiguous));
        }
        Ok(candidates.first().copied())
    }

    /// The method of `ty`, or of a base class of it, that has the same definition as `method`.
    fn as_member_of(&self, ty: TypeId, method: MethodId) -> Result<MethodId> {
        match self.definition_of(self.method_owner(method)).zip(self.method_row(method)) {
            Some((owner, row)) => Ok(self.defined_method(self.ancestor(ty, owner)?, row)),
            None => Err(self.invalid_type(ty, "it implements an interface with a method of an array")),
        }
    }
}
