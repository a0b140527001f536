//! The rules about a type as a whole.

use clr_lite_diagnostics::Span;
use clr_lite_syntax::Name;

use rustc_hash::FxHashMap;

use super::Checker;
use crate::limits::{MOST_CONSTRUCTIONS, MOST_INTERFACES};
use crate::*;

impl Checker<'_> {
    pub(super) fn check_type(&mut self) {
        let (symbols, owner) = (self.symbols, self.owner);
        let declared = &symbols[owner];
        if declared.enclosing.is_none()
            && !matches!(declared.accessibility, Accessibility::Public | Accessibility::Internal)
        {
            self.complain(owner, errors::namespace_member_accessibility);
        }
        if declared.modifiers.is_abstract() && declared.modifiers.intersects(Modifiers::SEALED | Modifiers::STATIC) {
            self.complain(owner, errors::abstract_and_sealed_class);
        } else if declared.modifiers.contains(Modifiers::SEALED | Modifiers::STATIC) {
            self.complain(owner, errors::static_and_sealed_class);
        }
        if declared.modifiers.contains(Modifiers::PARTIAL)
            && matches!(declared.kind, TypeDefKind::Enum | TypeDefKind::Delegate)
        {
            self.complain(owner, errors::partial_not_allowed);
        }
        let mut methods = symbols.members(owner).iter().filter_map(|member| member.as_method());
        let may_extend = declared.modifiers.is_static() && declared.type_parameters.is_empty();
        if !may_extend && methods.any(|method| symbols.is_extension_method(method)) {
            self.complain(owner, errors::extension_in_wrong_class);
        }
        self.check_name();
        self.check_bases();
        self.check_interfaces_distinct();
        self.check_type_parameters(declared.own_type_parameters(), owner.into());
        match (declared.kind, symbols.delegate_invoke(self.this)) {
            (TypeDefKind::Struct, _) => self.check_struct(),
            (_, Some(invoke)) => self.check_delegate(invoke.definition),
            _ => {}
        }
        self.check_equality_members();
    }

    /// A type with the name of a contextual modifier would make declarations ambiguous.
    fn check_name(&mut self) {
        let name = self.symbols.text(self.symbols[self.owner].name);
        let is_plain = |span: &Span| span.range().len() == name.len();
        let Some(span) = self.span(self.owner).filter(is_plain) else { return };
        self.report(match name {
            "extension" => errors::type_named_extension(span),
            "file" => errors::type_named_file(span),
            "record" => errors::type_named_record(span),
            "required" => errors::type_named_required(span),
            "scoped" => errors::type_named_scoped(span),
            _ if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                errors::type_named_in_lower_case(span, name)
            }
            _ => return,
        });
    }

    fn check_bases(&mut self) {
        let (symbols, owner) = (self.symbols, self.owner);
        // Asking for the base's definition reports a predefined type that no reference supplies.
        symbols.base_type(self.this).and_then(|base| symbols.definition(base));
        for &(base, _) in symbols.listed_bases(owner) {
            let is_inherited = symbols.is_interface(base) == (self.owner_kind() == TypeDefKind::Interface);
            if is_inherited && !symbols.is_as_accessible_as(base, owner.into()) {
                let error = match symbols.definition(base) {
                    _ if symbols.is_interface(base) => errors::base_interface_less_accessible,
                    Some(class) if symbols.is_as_accessible_as(symbols.instance_type(class), owner.into()) => {
                        errors::base_argument_less_accessible
                    }
                    _ => errors::base_class_less_accessible,
                };
                self.report(error(self.span(owner), symbols.display(owner), symbols.display(base)));
            } else if is_inherited && self.exposes_file_type(base) {
                self.report(errors::file_type_as_base(self.span(owner), symbols.display(owner), symbols.display(base)));
            }
        }
    }

    /// No two interfaces of a generic type may become one (ECMA-334 18.6.3).
    fn check_interfaces_distinct(&mut self) {
        let (symbols, span) = (self.symbols, self.span(self.owner));
        let interfaces = symbols.emitted_interfaces(self.owner);
        if symbols[self.owner].type_parameters.is_empty() || interfaces.len() > MOST_INTERFACES {
            return;
        }
        let mut constructions = FxHashMap::<_, Vec<TypeId>>::default();
        for (interface, definition) in interfaces.iter().filter_map(|&it| Some((it, symbols.definition(it)?))) {
            let earlier = constructions.entry(definition).or_default();
            if earlier.len() == MOST_CONSTRUCTIONS {
                let (name, interface) = (symbols.display(self.owner), symbols.display(definition));
                return self.report(errors::too_many_constructions(span, name, interface, MOST_CONSTRUCTIONS));
            }
            if let Some(&other) = earlier.iter().find(|&&other| symbols.can_unify(other, interface)) {
                self.report(errors::interfaces_may_unify(span, symbols.display(other), symbols.display(interface)));
            }
            earlier.push(interface);
        }
    }

    /// `==`, `Equals` and `GetHashCode` should be defined together.
    fn check_equality_members(&mut self) {
        let (symbols, this) = (self.symbols, self.this);
        if !matches!(self.owner_kind(), TypeDefKind::Class | TypeDefKind::Struct) || this == TypeId::OBJECT {
            return;
        }
        let overrides = |name| {
            symbols.methods_named(this, name).any(|method| symbols.least_overridden(method).owner == TypeId::OBJECT)
        };
        let has_operator = ["op_Equality", "op_Inequality"]
            .into_iter()
            .any(|name| symbols.methods_named(this, symbols.name(name)).next().is_some());
        let (has_equals, has_hash_code) = (overrides(Name::EQUALS_METHOD), overrides(Name::GET_HASH_CODE));
        if has_equals && !has_hash_code {
            self.complain(self.owner, errors::equals_without_hash_code);
        }
        if has_operator && !has_equals {
            self.complain(self.owner, errors::operator_without_equals);
        }
        if has_operator && !has_hash_code {
            self.complain(self.owner, errors::operator_without_hash_code);
        }
    }
}
