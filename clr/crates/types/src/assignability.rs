//! Which casts succeed (ECMA-335 I.8.7): inheritance, the variance of interfaces and delegates, and array covariance.

use clr_lite_metadata::GenericParamFlags;

use crate::definitions::Category;
use crate::{KnownType, Result, TypeId, TypeKind, TypeSystem};

/// Contravariance lets a question lead to ever larger ones. Past this many steps, the answer is no.
const MAX_STEPS: u32 = 10_000;
const MAX_PENDING: usize = 200;

impl TypeSystem {
    /// Whether an object (or boxed value) of type `from` may be cast to `to`. A boxed `T` may be cast to `T?`.
    pub fn is_assignable(&self, from: TypeId, to: TypeId) -> Result<bool> {
        if from == to || self.nullable_underlying(to) == Some(from) {
            return Ok(true);
        }
        Cast::new(self).converts(from, to)
    }

    /// Whether only objects of exactly this type are assignable to it, so that a cast is one comparison.
    pub fn is_exact(&self, ty: TypeId) -> bool {
        match *self.kind(ty) {
            TypeKind::Named { definition, .. } => {
                self.is_sealed(ty)
                    && !self.definition(definition).is_variant()
                    && self.nullable_underlying(ty).is_none()
            }
            TypeKind::Vector(element) => self.integer_class(element).is_none() && self.is_exact(element),
            _ => false,
        }
    }

    /// Whether a cast to this class needs only the chain of base classes: not an interface, array or variant delegate.
    pub fn is_plain_class(&self, ty: TypeId) -> bool {
        self.definition_facts(ty).is_some_and(|definition| {
            matches!(definition.category, Category::Class | Category::Delegate) && !definition.is_variant()
        })
    }

    /// Whether two instantiations of one interface or delegate differ only as its variance allows.
    pub(crate) fn is_variant_of(&self, from: TypeId, to: TypeId) -> Result<bool> {
        Cast::new(self).by_variance(from, to)
    }

    /// Arrays of integers and enums of one size are interchangeable, whatever their signs. Each class is named by its
    /// signed member.
    fn integer_class(&self, ty: TypeId) -> Option<KnownType> {
        use KnownType::*;
        let known = self.as_known(self.enum_underlying(ty).unwrap_or(ty))?;
        let classes = [[SByte, Byte], [Int16, UInt16], [Int32, UInt32], [Int64, UInt64], [IntPtr, UIntPtr]];
        classes.into_iter().find(|class| class.contains(&known)).map(|[signed, _]| signed)
    }
}

/// One question, with those that it has led to.
struct Cast<'a> {
    types: &'a TypeSystem,
    pending: Vec<(TypeId, TypeId)>,
    steps: u32,
}

impl<'a> Cast<'a> {
    fn new(types: &'a TypeSystem) -> Self {
        Self { types, pending: Vec::new(), steps: 0 }
    }

    fn converts(&mut self, from: TypeId, to: TypeId) -> Result<bool> {
        let types = self.types;
        match (types.kind(from), types.kind(to)) {
            (TypeKind::Pointer(_) | TypeKind::ByRef(_) | TypeKind::FunctionPointer(_), _) => Ok(false),
            _ if to == types.known(KnownType::Object) => Ok(true),
            (TypeKind::Parameter { .. }, _) => self.bounds_convert(from, to),
            (&TypeKind::Vector(from), &(TypeKind::Vector(to) | TypeKind::Array { element: to, rank: 1 })) => {
                self.elements_convert(from, to)
            }
            (&TypeKind::Array { element: from, rank }, &TypeKind::Array { element: to, rank: wanted }) => {
                Ok(rank == wanted && self.elements_convert(from, to)?)
            }
            _ if types.is_interface(to) => self.implements(from, to),
            _ => Ok(self.by_variance(from, to)?
                || types.search_ancestors(from, |class| Ok((class == to).then_some(())))?.is_some()),
        }
    }

    fn bounds_convert(&mut self, parameter: TypeId, to: TypeId) -> Result<bool> {
        for bound in self.types.bounds(parameter)? {
            let is_parameter = matches!(self.types.kind(bound), TypeKind::Parameter { .. });
            if bound == to || (!is_parameter && self.converts(bound, to)?) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn implements(&mut self, from: TypeId, interface: TypeId) -> Result<bool> {
        let types = self.types;
        let implemented = types.interfaces(from)?;
        let candidates = || types.instantiations_among(implemented, interface);
        if candidates().any(|candidate| candidate == interface) || self.by_variance(from, interface)? {
            return Ok(true);
        }
        for candidate in candidates() {
            // The generic interfaces of a vector are as covariant as the vector is.
            let converts = match (types.kind(from), types.type_arguments(interface)) {
                (&TypeKind::Vector(element), &[wanted]) => self.elements_convert(element, wanted)?,
                _ => self.by_variance(candidate, interface)?,
            };
            if converts {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn by_variance(&mut self, from: TypeId, to: TypeId) -> Result<bool> {
        let types = self.types;
        let same = types.definition_of(from) == types.definition_of(to);
        let Some(definition) = types.definition_facts(to).filter(|definition| same && definition.is_variant()) else {
            return Ok(false);
        };
        let pairs = types.type_arguments(from).iter().zip(types.type_arguments(to));
        for (variance, (&from, &to)) in definition.parameters.iter().zip(pairs) {
            let converts = from == to
                || (variance.contains(GenericParamFlags::COVARIANT) && self.references_convert(from, to)?)
                || (variance.contains(GenericParamFlags::CONTRAVARIANT) && self.references_convert(to, from)?);
            if !converts {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn elements_convert(&mut self, from: TypeId, to: TypeId) -> Result<bool> {
        let class = self.types.integer_class(from);
        Ok(from == to
            || (class.is_some() && class == self.types.integer_class(to))
            || self.references_convert(from, to)?)
    }

    fn references_convert(&mut self, from: TypeId, to: TypeId) -> Result<bool> {
        self.steps += 1;
        let is_endless =
            self.steps > MAX_STEPS || self.pending.len() > MAX_PENDING || self.pending.contains(&(from, to));
        if is_endless || !self.types.is_surely_reference(from)? {
            return Ok(false);
        }
        self.pending.push((from, to));
        let converts = self.converts(from, to);
        self.pending.pop();
        converts
    }
}
