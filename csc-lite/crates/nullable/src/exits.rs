//! What a function must have ensured when it returns: a constructor's members, and the promises of its attributes.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::{Member, MethodBody, MethodId, MethodKind, Modifiers, Symbols, WellKnownType};

use crate::assignments::Given;
use crate::contracts::{Contract, members_not_null, not_null_if};
use crate::slots::{Root, Slot};
use crate::values::Nullness;
use crate::{Walk, errors};

/// Whether a member has storage that starts as null, although its declaration does not allow that.
pub fn needs_initializing(symbols: &Symbols, member: Member) -> bool {
    let has_storage = match member {
        Member::Field(field) => !symbols[field].modifiers.intersects(Modifiers::CONST | Modifiers::IMPLICIT),
        // An accessor that is written over `field` may well cope with null.
        _ => symbols
            .accessors_of(member)
            .next()
            .is_some_and(|it| matches!(symbols.method_body(it), MethodBody::Automatic(_))),
    };
    has_storage && {
        let contract = Contract::of_member(symbols, symbols.reference(member));
        let limits =
            [Nullness::allowed_by(symbols, contract.ty), contract.accepts(symbols), contract.gives(symbols).nullness];
        !limits.contains(&Nullness::MaybeNull)
    }
}

/// The warning for a member that is left null.
pub fn uninitialized(symbols: &Symbols, member: Member, span: Option<Span>) -> Diagnostic {
    let is_automatic = |accessor| matches!(symbols.method_body(accessor), MethodBody::Automatic(_));
    let name = symbols.text(symbols.header(member).name);
    if symbols.accessors_of(member).all(is_automatic) {
        errors::uninitialized_member(span, name)
    } else {
        errors::uninitialized_field_keyword(span, name)
    }
}

impl Walk<'_> {
    /// The members that the current method must set start as null.
    pub(crate) fn clear_members(&mut self) {
        let promised = members_not_null(self.symbols, self.method).into_iter().filter(|it| it.0.is_none());
        for member in self.members_to_initialize().into_iter().chain(promised.map(|it| it.1)) {
            self.own_member(member).into_iter().for_each(|slot| self.set(slot, Nullness::MaybeNull));
        }
    }

    /// After `this(...)`, the other constructor answers for the members, apart from those it leaves to its caller.
    pub(crate) fn delegate_initialization(&mut self) {
        for member in self.members_to_initialize() {
            self.own_member(member).into_iter().for_each(|slot| self.set(slot, Nullness::NotNull));
        }
    }

    pub(crate) fn check_initialization(&mut self) {
        let (symbols, constructor) = (self.symbols, &self.symbols[self.method]);
        let is_written = !constructor.modifiers.contains(Modifiers::IMPLICIT)
            && constructor.origin.span() != symbols[constructor.owner].origin.span();
        for member in self.members_to_initialize() {
            if self.may_be_null(member) {
                let origin = if is_written { constructor.origin } else { symbols.header(member).origin };
                self.warn(uninitialized(symbols, member, origin.span()));
            }
        }
    }

    fn members_to_initialize(&self) -> Vec<Member> {
        let symbols = self.symbols;
        let is_static = match symbols[self.method].kind {
            MethodKind::Constructor => false,
            MethodKind::StaticConstructor => true,
            _ => return Vec::new(),
        };
        let sets_required = symbols.sets_required_members(self.method);
        let is_ours = |&member: &Member| {
            let modifiers = symbols.header(member).modifiers;
            let is_for_caller = modifiers.contains(Modifiers::REQUIRED) && !sets_required;
            modifiers.is_static() == is_static && !is_for_caller && needs_initializing(symbols, member)
        };
        symbols.members(symbols[self.method].owner).iter().copied().filter(is_ours).collect()
    }

    fn own_member(&mut self, member: Member) -> Option<Slot> {
        let parent = self.member_root(member);
        Some(self.member_place(parent, self.symbols.reference(member))?.0)
    }

    fn may_be_null(&mut self, member: Member) -> bool {
        self.own_member(member).is_some_and(|slot| self.slots.get(&self.state, slot) == Nullness::MaybeNull)
    }

    /// `outcome` is the result, if that is a constant `bool`.
    pub(crate) fn check_exit(&mut self, span: Span, result: Option<Given>, outcome: Option<bool>) {
        let symbols = self.symbols;
        let Some(method) = self.tables[self.frame.id].method(self.method).filter(|_| self.state.is_reachable()) else {
            return;
        };
        if symbols.has_attribute(method, WellKnownType::DoesNotReturnAttribute) {
            self.warn(errors::returns_after_all(span));
        }
        for (when, member) in members_not_null(symbols, method) {
            if (when.is_none() || when == outcome) && self.may_be_null(member) {
                let name = symbols.text(symbols.header(member).name);
                self.warn(
                    when.map_or(errors::member_null_on_exit(span, name), |it| errors::member_null_when(span, name, it)),
                );
            }
        }
        self.check_parameters(method, span, result, outcome);
    }

    fn check_parameters(&mut self, method: MethodId, span: Span, result: Option<Given>, outcome: Option<bool>) {
        let (symbols, signature) = (self.symbols, self.symbols.definition_signature(method));
        let null_result = result.filter(|result| result.value.nullness == Nullness::MaybeNull);
        let sources = null_result.map(|_| not_null_if(symbols, signature.return_value, signature)).unwrap_or_default();
        for (index, (&local, parameter)) in
            self.tables[self.frame.id].parameters.iter().zip(&signature.parameters).enumerate()
        {
            let (contract, slot) = (self.local_contract(local), self.slots.root(Root::Local(local)));
            let (nullness, name) = (self.slots.get(&self.state, slot), symbols.text(parameter.name));
            match outcome {
                _ if nullness == Nullness::NotNull && sources.contains(&index) => {
                    self.warn(errors::result_null_despite(span, name))
                }
                // The caller has only a copy of a value parameter, so the promise is taken on trust.
                Some(outcome)
                    if contract.is_conditional()
                        && parameter.ref_kind.is_by_ref()
                        && nullness > contract.may_give_when(symbols, outcome) =>
                {
                    self.warn(errors::parameter_null_when(span, name, outcome))
                }
                _ if !contract.is_conditional() && contract.stated_when(true).is_some_and(|most| nullness > most) => {
                    self.warn(errors::parameter_null_on_exit(span, name))
                }
                _ => {}
            }
        }
    }
}
