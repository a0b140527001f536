//! Generic parameters and their constraints (ECMA-335 II.9.11), which reflection and the verifier check.

use clr_lite_loader::ModuleId;
use clr_lite_metadata::{GenericParamConstraintRow, GenericParamFlags, GenericParamId, GenericParamRow, MemberAccess};
use rustc_hash::FxHashSet;

use crate::signatures::Context;
use crate::{GenericOwner, KnownType, MethodId, Result, TypeId, TypeKind, TypeSystem};

impl TypeSystem {
    /// Whether each argument of an instantiation meets the constraints on its parameter.
    pub fn satisfies_constraints(&self, ty: TypeId) -> Result<bool> {
        self.all_satisfy(
            self.type_context(ty),
            self.type_arguments(self.generic_definition(ty)),
            self.type_arguments(ty),
        )
    }

    pub fn method_satisfies_constraints(&self, method: MethodId) -> Result<bool> {
        let parameters = self.method_arguments(self.generic_method_definition(method));
        self.all_satisfy(self.method_context(method), parameters, self.method_arguments(method))
    }

    /// The types that a generic parameter is constrained to.
    pub fn constraints(&self, parameter: TypeId) -> Result<Vec<TypeId>> {
        match (self.declaring_method(parameter), self.declaring_type(parameter)?) {
            (Some(method), _) => self.constraints_in(self.method_context(method), parameter),
            (None, Some(ty)) => self.constraints_in(self.type_context(ty), parameter),
            (None, None) => Ok(Vec::new()),
        }
    }

    /// The variance and special constraints of a generic parameter; none for any other type.
    pub fn parameter_flags(&self, ty: TypeId) -> GenericParamFlags {
        self.parameter_row(ty).map(|(.., row)| row.flags).unwrap_or_default()
    }

    /// The constraints on one of a method's parameters, with the type arguments of the method and its owner applied.
    pub fn method_constraints(&self, method: MethodId, index: usize) -> Result<(GenericParamFlags, Vec<TypeId>)> {
        let parameter = self.method_arguments(self.generic_method_definition(method))[index];
        Ok((self.parameter_flags(parameter), self.constraints_in(self.method_context(method), parameter)?))
    }

    /// Whether it is a reference type, or a generic parameter whose arguments must all be.
    pub fn is_surely_reference(&self, ty: TypeId) -> Result<bool> {
        if !matches!(self.kind(ty), TypeKind::Parameter { .. }) {
            return Ok(self.is_reference_type(ty));
        }
        let excludes_structs = |bound| {
            self.is_reference_type(bound)
                && !self.is_interface(bound)
                && !matches!(self.as_known(bound), Some(KnownType::Object | KnownType::ValueType | KnownType::Enum))
        };
        Ok(self.parameter_flags(ty).contains(GenericParamFlags::REFERENCE_TYPE)
            || self.bounds(ty)?.into_iter().any(excludes_structs))
    }

    /// Whether it is a ref struct, or a generic parameter that allows one.
    pub fn may_be_byref_like(&self, ty: TypeId) -> bool {
        self.is_byref_like(ty) || self.parameter_flags(ty).contains(GenericParamFlags::ALLOW_BY_REF_LIKE)
    }

    /// The constraints of a parameter, and of the parameters among those. It ends even if they form a circle.
    pub(crate) fn bounds(&self, parameter: TypeId) -> Result<Vec<TypeId>> {
        let (mut bounds, mut next) = (vec![parameter], 0);
        let mut seen = FxHashSet::from_iter([parameter]);
        while let Some(&bound) = bounds.get(next) {
            next += 1;
            if matches!(self.kind(bound), TypeKind::Parameter { .. }) {
                let mut constraints = self.constraints(bound)?;
                if self.parameter_flags(bound).contains(GenericParamFlags::NOT_NULLABLE_VALUE_TYPE) {
                    constraints.push(self.known(KnownType::ValueType));
                }
                bounds.extend(constraints.into_iter().filter(|&constraint| seen.insert(constraint)));
            }
        }
        Ok(bounds)
    }

    /// The class that every argument for a parameter derives from.
    pub(crate) fn effective_base(&self, parameter: TypeId) -> Result<TypeId> {
        let is_class = |&ty: &TypeId| self.definition_of(ty).is_some() && !self.is_interface(ty);
        Ok(self.constraints(parameter)?.into_iter().find(is_class).unwrap_or(self.known(KnownType::Object)))
    }

    pub(crate) fn parameter_row(&self, parameter: TypeId) -> Option<(ModuleId, GenericParamId, GenericParamRow)> {
        let TypeKind::Parameter { owner, index } = *self.kind(parameter) else { return None };
        let token = match owner {
            GenericOwner::Type(definition) => self.definition(definition).row.token(),
            GenericOwner::Method(_, token) => token,
        };
        let module = self.type_module(parameter);
        self.image(module).owned::<GenericParamRow>(token).nth(index as usize).map(|(id, row)| (module, id, row))
    }

    fn constraints_in(&self, context: Context<'_>, parameter: TypeId) -> Result<Vec<TypeId>> {
        let rows = self.parameter_row(parameter).into_iter();
        rows.flat_map(|(module, id, _)| self.image(module).owned::<GenericParamConstraintRow>(id))
            .map(|(_, row)| self.type_of_token(context, row.constraint))
            .collect()
    }

    fn all_satisfy(&self, context: Context<'_>, parameters: &[TypeId], arguments: &[TypeId]) -> Result<bool> {
        for (&parameter, &argument) in parameters.iter().zip(arguments) {
            if !self.satisfies(context, parameter, argument)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn satisfies(&self, context: Context<'_>, parameter: TypeId, argument: TypeId) -> Result<bool> {
        if !self.meets_special_constraints(self.parameter_flags(parameter), argument)? {
            return Ok(false);
        }
        for constraint in self.constraints_in(context, parameter)? {
            if self.nullable_underlying(constraint) == Some(argument) || !self.is_assignable(argument, constraint)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn meets_special_constraints(&self, wanted: GenericParamFlags, argument: TypeId) -> Result<bool> {
        use GenericParamFlags as Flags;
        let given = self.parameter_flags(argument);
        let is_value_type = self.is_value_type(argument) || given.contains(Flags::NOT_NULLABLE_VALUE_TYPE);
        if wanted.contains(Flags::REFERENCE_TYPE) && !self.is_surely_reference(argument)? {
            return Ok(false);
        }
        let is_plain_value = is_value_type && self.nullable_underlying(argument).is_none();
        if wanted.contains(Flags::NOT_NULLABLE_VALUE_TYPE) && !is_plain_value {
            return Ok(false);
        }
        if !wanted.contains(Flags::ALLOW_BY_REF_LIKE) && self.may_be_byref_like(argument) {
            return Ok(false);
        }
        if !wanted.contains(Flags::DEFAULT_CONSTRUCTOR) || is_value_type || given.contains(Flags::DEFAULT_CONSTRUCTOR) {
            return Ok(true);
        }
        let is_public = |constructor| self.method_flags(constructor).access() == MemberAccess::Public;
        Ok(!self.is_abstract(argument) && self.default_constructor(argument)?.is_some_and(is_public))
    }
}
