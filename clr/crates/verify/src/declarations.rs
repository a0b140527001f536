//! What must hold of a type's own declarations for verified code to be safe in using it.

use clr_lite_metadata::{GenericParamFlags, InterfaceImplRow, MethodFlags, TypeFlags};
use clr_lite_types::{DelegateMethod, Implementation, KnownType, Member, TypeId, TypeKind, TypeSystem};

use crate::contract::holds_references;
use crate::finding::{Checked, Finding, Place, unverifiable};
use crate::mentions::{Mentions, lacks_arguments};

/// The check of one open type.
#[derive(Clone, Copy)]
pub struct Declaration<'t> {
    pub types: &'t TypeSystem,
    pub mentions: &'t Mentions,
    pub ty: TypeId,
}

impl Declaration<'_> {
    /// The first thing that is wrong.
    pub fn check(self) -> Option<Finding> {
        let checks =
            [Self::check_bases, Self::check_fields, Self::check_methods, Self::check_shape, Self::check_overrides];
        let problem = checks.into_iter().try_for_each(|check| check(self)).err()?;
        Some(Finding { place: Place::Type(self.ty), problem: *problem })
    }

    fn mention(self, ty: TypeId) -> Checked {
        self.mentions.check(self.types, self.types.type_module(self.ty), ty)
    }

    fn check_bases(self) -> Checked {
        let Self { types, ty, .. } = self;
        let Some(location) = types.location(ty) else { return Ok(()) };
        let image = types.loader().image(location.module);
        let interfaces = image.owned::<InterfaceImplRow>(location.row).map(|(_, row)| row.interface);
        for token in interfaces.chain([image.row(location.row).extends]).filter(|token| !token.is_nil()) {
            let Member::Type(base) = types.resolve_in_type(ty, token)? else { continue };
            if lacks_arguments(types, token, base) {
                return Err(unverifiable("type arguments", types.display_type(base)));
            }
            self.mention(base)?;
            self.check_variance(base, Variance::Output)?;
        }
        types.interfaces(ty)?;
        Ok(())
    }

    fn check_fields(self) -> Checked {
        let Self { types, ty, .. } = self;
        for &field in types.fields(ty)? {
            let field_type = types.field_type(field)?;
            self.mention(field_type)?;
            let is_misplaced = match *types.kind(field_type) {
                // The scope of what such a field pointed at would be lost.
                TypeKind::ByRef(target) if holds_references(types, target) => true,
                _ => holds_references(types, field_type) && (types.is_static_field(field) || !types.is_byref_like(ty)),
            };
            if is_misplaced {
                return Err(unverifiable(
                    format!("a type that the field '{}' may have", types.field_name(field)),
                    types.display_type(field_type),
                ));
            }
        }
        if types.type_flags(ty).contains(TypeFlags::EXPLICIT_LAYOUT) { self.check_overlaps() } else { Ok(()) }
    }

    /// A struct that holds a reference is kept whole, because its other fields may say how much lies behind it.
    fn check_overlaps(self) -> Checked {
        let Self { types, ty, .. } = self;
        if types.is_open(ty) {
            return Err(unverifiable("automatic or sequential layout in a generic type", "explicit layout"));
        }
        let mut extents = Vec::new();
        for field in types.instance_fields(ty)? {
            let (start, layout) = (types.field_offset(field)?, types.layout(types.field_type(field)?)?);
            extents.push((start, start + layout.size, layout.has_pointers(), field));
        }
        extents.sort_unstable_by_key(|&(start, ..)| start);
        let (mut end_of_any, mut end_of_references) = (0, 0);
        for (start, end, has_references, field) in extents {
            if start < if has_references { end_of_any } else { end_of_references } {
                let found = format!("the field '{}' in the same place", types.field_name(field));
                return Err(unverifiable("references that overlap no other field", found));
            }
            end_of_any = end_of_any.max(end);
            end_of_references = if has_references { end } else { end_of_references };
        }
        Ok(())
    }

    fn check_methods(self) -> Checked {
        let types = self.types;
        for method in types.methods(self.ty) {
            let (signature, flags) = (types.signature(method)?, types.method_flags(method));
            signature.parameters.iter().chain([&signature.result]).try_for_each(|&ty| self.mention(ty))?;
            if types.implementation(method) == Implementation::PlatformInvoke
                && (signature.has_this || flags.contains(MethodFlags::VIRTUAL))
            {
                return Err(unverifiable("native imports that are static", types.display_method(method)));
            }
            if (signature.has_this && !types.is_constructor(method)) || flags.contains(MethodFlags::VIRTUAL) {
                self.check_variance(signature.result, Variance::Output)?;
                signature.parameters.iter().try_for_each(|&ty| self.check_variance(ty, Variance::Input))?;
                for &parameter in types.method_arguments(method) {
                    let constraints = types.constraints(parameter)?;
                    constraints.into_iter().try_for_each(|ty| self.check_variance(ty, Variance::Input))?;
                }
            }
        }
        Ok(())
    }

    /// The runtime knows what delegates, enums and interfaces look like.
    fn check_shape(self) -> Checked {
        let Self { types, ty, .. } = self;
        let field_count = types.instance_fields(ty)?.len();
        let expected =
            if types.is_delegate(ty) && !(field_count == 0 && types.is_sealed(ty) && self.has_delegate_methods()?) {
                "a sealed delegate with no fields, and only the methods that the runtime provides"
            } else if types.enum_underlying(ty).is_some() && (field_count != 1 || !types.methods(ty).is_empty()) {
                "an enum with one instance field and no methods"
            } else if types.is_interface(ty) && field_count != 0 {
                "an interface with no instance fields"
            } else {
                return Ok(());
            };
        Err(unverifiable(expected, "another shape"))
    }

    fn has_delegate_methods(self) -> Checked<bool> {
        let types = self.types;
        let mut invokers = 0;
        for method in types.methods(self.ty) {
            let signature = types.signature(method)?;
            match types.implementation(method) {
                _ if !signature.has_this || !types.method_arguments(method).is_empty() => return Ok(false),
                Implementation::Delegate(DelegateMethod::Constructor)
                    if *signature.parameters
                        == [KnownType::Object, KnownType::IntPtr].map(|known| types.known(known))
                        && types.is_constructor(method) => {}
                Implementation::Delegate(DelegateMethod::Invoke) => invokers += 1,
                Implementation::Delegate(DelegateMethod::BeginInvoke | DelegateMethod::EndInvoke) => {}
                _ => return Ok(false),
            }
        }
        Ok(invokers == 1)
    }

    /// A covariant parameter may only be given out, and a contravariant one only taken in (ECMA-335 II.9.7).
    fn check_variance(self, used: TypeId, position: Variance) -> Checked {
        let types = self.types;
        if !types.is_open(used) || !(types.is_interface(self.ty) || types.is_delegate(self.ty)) {
            return Ok(());
        }
        match *types.kind(used) {
            TypeKind::Parameter { .. }
                if ![Variance::Both, position].contains(&Variance::of(types, used))
                    && types.declaring_method(used).is_none() =>
            {
                Err(unverifiable("a use that the parameter's variance allows", types.display_type(used)))
            }
            TypeKind::Vector(element) | TypeKind::Array { element, .. } => self.check_variance(element, position),
            TypeKind::ByRef(target) => self.check_variance(target, Variance::Both),
            _ => {
                let parameters = types.type_arguments(types.generic_definition(used));
                let is_variant = types.is_interface(used) || types.is_delegate(used);
                parameters.iter().zip(types.type_arguments(used)).try_for_each(|(&parameter, &argument)| {
                    let declared = if is_variant { Variance::of(types, parameter) } else { Variance::Both };
                    self.check_variance(argument, position.through(declared))
                })
            }
        }
    }
}

/// Which ways the values of a type travel.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Variance {
    Output,
    Input,
    Both,
}

impl Variance {
    fn of(types: &TypeSystem, parameter: TypeId) -> Self {
        let flags = types.parameter_flags(parameter);
        match (flags.contains(GenericParamFlags::COVARIANT), flags.contains(GenericParamFlags::CONTRAVARIANT)) {
            (true, _) => Self::Output,
            (_, true) => Self::Input,
            _ => Self::Both,
        }
    }

    /// The position of a type argument, in a type that stands in this position.
    fn through(self, declared: Self) -> Self {
        match (self, declared) {
            (Self::Both, _) | (_, Self::Both) => Self::Both,
            _ if self == declared => Self::Output,
            _ => Self::Input,
        }
    }
}
