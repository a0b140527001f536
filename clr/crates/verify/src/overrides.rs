//! An override or implementation must be safe to call in every way that the method it stands in for may be called.

use clr_lite_metadata::{GenericParamFlags, MethodFlags, MethodImplRow};
use clr_lite_types::{Implementation, KnownType, Member, MethodId};

use crate::contract::{Contract, can_leak};
use crate::declarations::Declaration;
use crate::finding::{Checked, unverifiable};
use crate::{inline_arrays, safe};

impl Declaration<'_> {
    pub fn check_overrides(self) -> Checked {
        let Self { types, ty, .. } = self;
        let Some(location) = types.location(ty) else { return Ok(()) };
        for (_, row) in types.loader().image(location.module).owned::<MethodImplRow>(location.row) {
            let pair = (types.resolve_in_type(ty, row.body)?, types.resolve_in_type(ty, row.declaration)?);
            let (Member::Method(body), Member::Method(declaration)) = pair else { continue };
            let is_ordinary = matches!(types.implementation(body), Implementation::Il | Implementation::Abstract)
                && types.method_flags(declaration).contains(MethodFlags::VIRTUAL)
                && inline_arrays::accessor(types, body).is_none()
                && !types.method_name(body).starts_with(".c");
            if types.method_owner(body) != ty || !is_ordinary {
                return Err(unverifiable("an ordinary method of this type as an override", types.display_method(body)));
            }
            self.check_override(body, declaration)?;
        }
        if types.is_interface(ty) {
            return Ok(());
        }
        for method in types.methods(ty) {
            if let Some(overridden) = types.overridden_method(method)? {
                self.check_override(method, overridden)?;
            }
        }
        (0..types.slot_count(ty)?).try_for_each(|slot| types.slot_method(ty, slot).map(drop))?;
        self.check_interfaces()
    }

    fn check_interfaces(self) -> Checked {
        let Self { types, ty, .. } = self;
        let inherited = types.base_type(ty)?.map_or(Ok(&[][..]), |base| types.interfaces(base))?;
        // The library has been built whole, and its own interfaces may be out of this type's sight.
        let is_settled = |interface| {
            inherited.contains(interface) && !types.can_see(types.type_module(ty), *interface).is_ok_and(|it| it)
        };
        for &interface in types.interfaces(ty)?.iter().filter(|interface| !is_settled(interface)) {
            let is_slot =
                |flags: MethodFlags| flags.contains(MethodFlags::VIRTUAL) && !flags.contains(MethodFlags::FINAL);
            for method in types.methods(interface).into_iter().filter(|&method| is_slot(types.method_flags(method))) {
                match types.resolve_virtual(ty, method) {
                    Ok(target) if types.is_core_method(target) && types.is_core_method(method) => {}
                    Ok(target) => self.check_override(types.generic_method_definition(target), method)?,
                    Err(_) if types.is_abstract(ty) => {}
                    Err(error) => return Err(error.into()),
                }
            }
        }
        Ok(())
    }

    fn check_override(self, body: MethodId, declaration: MethodId) -> Checked {
        let types = self.types;
        if types.method_owner(body) == self.ty {
            types.check_access(body, Member::Method(declaration))?;
        } else if types.is_core_method(body) {
            // The interface would be a way round the list of what safe mode opens.
            safe::permit_inherited(types, body)?;
        }
        let declaration = types.instantiate_method(declaration, types.method_arguments(body))?;
        let (own, promised) = (types.signature(body)?, types.signature(declaration)?);
        let is_covariant = || -> Checked<bool> {
            Ok(types.is_surely_reference(own.result)?
                && types.is_surely_reference(promised.result)?
                && types.is_assignable(own.result, promised.result)?)
        };
        let is_compatible = (own.has_this, own.convention, &own.parameters)
            == (promised.has_this, promised.convention, &promised.parameters)
            && (own.result == promised.result || is_covariant()?)
            && self.asks_no_more(body, declaration)?
            && Contract::of(types, body)?.keeps(&Contract::of(types, declaration)?, usize::MAX, can_leak(types, body)?);
        if is_compatible {
            return Ok(());
        }
        let expected = format!("the signature, constraints and ref safety of {}", types.display_member(declaration)?);
        Err(unverifiable(expected, format!("those of {}", types.display_method(body))))
    }

    /// Whether every type argument that callers of `declaration` may give meets the constraints of `body`.
    fn asks_no_more(self, body: MethodId, declaration: MethodId) -> Checked<bool> {
        let types = self.types;
        for index in 0..types.method_arguments(body).len() {
            let (own_flags, own) = types.method_constraints(body, index)?;
            let (mut flags, mut promised) = types.method_constraints(declaration, index)?;
            if flags.contains(GenericParamFlags::NOT_NULLABLE_VALUE_TYPE) {
                flags |= GenericParamFlags::DEFAULT_CONSTRUCTOR;
                promised.push(types.known(KnownType::ValueType));
            }
            // This one flag widens what is allowed, where the others narrow it.
            let demands = |flags: GenericParamFlags| flags ^ GenericParamFlags::ALLOW_BY_REF_LIKE;
            promised.push(types.known(KnownType::Object));
            let is_implied =
                |&needed| promised.iter().any(|&given| types.is_assignable(given, needed).is_ok_and(|it| it));
            if !demands(flags).contains(demands(own_flags)) || !own.iter().all(is_implied) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
