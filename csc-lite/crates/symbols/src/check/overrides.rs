//! The rules of overriding (ECMA-334 15.6.5), and that a concrete class overrides all that is abstract.

use std::mem::discriminant;

use rustc_hash::FxHashSet;

use super::Checker;
use crate::*;

impl Checker<'_> {
    pub(super) fn check_override(&mut self, member: Member) {
        let symbols = self.symbols;
        let is_finalizer =
            |member: Member| member.as_method().is_some_and(|method| symbols[method].kind == MethodKind::Destructor);
        if is_finalizer(member)
            || symbols.has_erroneous_signature(member)
            || symbols.header(member).modifiers.is_static()
        {
            return;
        }
        let Some(base) = symbols.find_inherited(member) else {
            if !symbols.has_unknown_base(self.this) {
                self.complain(member, errors::nothing_to_override);
            }
            return;
        };
        let modifiers = symbols.header(base.definition).modifiers;
        let is_same_kind = discriminant(&member) == discriminant(&base.definition);
        let is_operator =
            |member: Member| member.as_method().is_some_and(|method| symbols[method].kind == MethodKind::Operator);
        let error = match member {
            Member::Method(_) if is_operator(member) != is_operator(base.definition) => {
                errors::override_changes_operator
            }
            Member::Method(_) if !is_same_kind => errors::overrides_non_method,
            Member::Property(_) if !is_same_kind => errors::overrides_non_property,
            _ if !is_same_kind => errors::overrides_non_event,
            _ if is_finalizer(base.definition) => errors::overrides_finalizer,
            _ if !modifiers.is_virtual() => errors::overrides_non_virtual,
            _ if modifiers.contains(Modifiers::SEALED) => errors::overrides_sealed,
            _ if self.is_ambiguous(member, base) => errors::ambiguous_override,
            _ if !self.has_accessibility_of(member, self.showing_accessibility(base)) => {
                errors::override_changes_accessibility
            }
            _ => return self.check_override_signature(member, base),
        };
        self.compare(member, base, error);
    }

    /// Type arguments can give two members of a base class one signature.
    fn is_ambiguous(&self, member: Member, base: MemberRef) -> bool {
        let (symbols, this) = (self.symbols, self.symbols.reference(member));
        !symbols.type_arguments(base.owner).is_empty()
            && symbols.counterparts_with_signature(this, base.owner).any(|other| other != base)
    }

    /// Metadata gives a property only the accessibility of its accessors, and an override may leave the wider one out.
    fn showing_accessibility(&self, base: MemberRef) -> Member {
        let is_imported = base.property().is_some_and(|it| self.symbols[it.definition].origin.is_imported());
        if is_imported { self.symbols.least_overridden(base).definition } else { base.definition }
    }

    /// Outside its assembly, `protected internal` is just `protected`.
    fn has_accessibility_of(&self, member: Member, base: Member) -> bool {
        let (symbols, base) = (self.symbols, self.symbols.header(base));
        let is_narrowed =
            base.accessibility == Accessibility::ProtectedInternal && !symbols.shares_internals(base.origin);
        symbols.header(member).accessibility == if is_narrowed { Accessibility::Protected } else { base.accessibility }
    }

    fn check_override_signature(&mut self, member: Member, base: MemberRef) {
        let symbols = self.symbols;
        let ((ref_kind, ty), (base_ref_kind, base_type)) =
            (symbols.result_like(symbols.reference(member), member), symbols.result_like(base, member));
        let may_be_covariant = match member {
            Member::Property(property) => symbols[property].setter.is_none(),
            _ => member.as_method().is_some(),
        };
        if ref_kind != base_ref_kind {
            self.compare(member, base, errors::override_changes_ref_return);
        } else if ty != base_type
            && !symbols.contains_error(base_type)
            && !(may_be_covariant && !ref_kind.is_by_ref() && symbols.has_reference_conversion(ty, base_type))
        {
            let error = if member.as_method().is_some() {
                errors::override_changes_return_type
            } else {
                errors::override_changes_type
            };
            self.report(error(
                self.span(member),
                symbols.display(member),
                symbols.display(base_type),
                symbols.display(base),
            ));
        }
        if symbols.renames_tuple_elements(member, base) {
            self.compare(member, base, errors::override_changes_tuple_names);
        }
        for accessor in symbols.accessors_of(member) {
            self.check_accessor_override(accessor, base);
        }
        self.check_sealed_accessors(member, base);
        self.check_scopes(member, base);
        match (symbols.is_obsolete(member), symbols.is_obsolete(symbols.least_overridden(base).definition)) {
            (true, false) => self.compare(member, base, errors::obsolete_override),
            (false, true) => self.compare(member, base, errors::overrides_obsolete),
            _ => {}
        }
    }

    /// A sealed property seals the accessor that it leaves out too, so it must be able to see it.
    fn check_sealed_accessors(&mut self, member: Member, base: MemberRef) {
        let symbols = self.symbols;
        let Some(base) = base.property().filter(|_| symbols.header(member).modifiers.contains(Modifiers::SEALED))
        else {
            return;
        };
        let is_hidden = |accessor: &MethodRef| {
            !symbols[accessor.definition].origin.is_imported()
                && !symbols.is_accessible(accessor.definition, Some(self.owner), None)
        };
        if symbols.getter(base).filter(is_hidden).is_some() {
            self.compare(member, base.into(), errors::no_getter_to_override);
        } else if symbols.setter(base).filter(is_hidden).is_some() {
            self.compare(member, base.into(), errors::no_setter_to_override);
        }
    }

    /// An override or an implementation keeps the promises that `scoped` makes to the original's callers.
    pub(super) fn check_scopes(&mut self, member: Member, original: MemberRef) {
        let symbols = self.symbols;
        let [Some(own), Some(promised)] =
            [symbols.reference(member), original].map(|it| symbols.signature_like(it, member))
        else {
            return;
        };
        let is_scoped = |position: usize| own.parameters.get(position).is_none_or(|it| symbols.is_scoped(it));
        let has_params = promised.parameters.last().is_some_and(Parameter::is_params)
            && symbols.header(member).modifiers.is_override();
        let broken = symbols.broken_scope(&promised, is_scoped).filter(|it| !(has_params && it.is_params()));
        if let Some(parameter) = broken {
            self.report(errors::implementation_unscopes(
                self.span(member),
                symbols.display(member),
                symbols.text(parameter.name),
            ));
        }
    }

    fn check_accessor_override(&mut self, accessor: MethodId, base: MemberRef) {
        let symbols = self.symbols;
        let inherited = symbols
            .accessor_like(accessor, base)
            .filter(|inherited| symbols.is_accessible(inherited.definition, Some(self.owner), None));
        let error = match inherited.map(|inherited| inherited.definition) {
            None if symbols[accessor].kind == MethodKind::Getter => errors::no_getter_to_override,
            None => errors::no_setter_to_override,
            Some(inherited) if !self.has_accessibility_of(accessor.into(), inherited.into()) => {
                errors::override_changes_accessibility
            }
            Some(inherited) if symbols.is_init_only(inherited) != symbols.is_init_only(accessor) => {
                errors::override_changes_init
            }
            Some(_) => return,
        };
        self.compare(accessor, base, error);
    }

    pub(super) fn check_abstract_members_implemented(&mut self) {
        let (symbols, this) = (self.symbols, self.this);
        if self.owner_kind() != TypeDefKind::Class || symbols.is_abstract(self.this) {
            return;
        }
        // The nearest concrete base class has overridden everything that it inherits.
        let classes = symbols.base_types(self.this).take_while(|&class| class == this || symbols.is_abstract(class));
        let mut overridden = FxHashSet::default();
        for owner in classes {
            for method in symbols.members_of(owner, |members| &members.all).filter_map(MemberRef::method) {
                let is_abstract = symbols[method.definition].modifiers.is_abstract();
                if is_abstract && owner != self.this && !overridden.contains(&Member::from(method.definition)) {
                    self.compare(self.owner, method.into(), errors::abstract_member_not_implemented);
                }
                overridden.extend(symbols.overridden(method).map(|base| base.definition));
            }
        }
    }
}
