//! The nullable warnings that no body would give.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::{
    Constant, Member, MemberRef, MethodId, MethodKind, MethodRef, Modifiers, Symbols, TypeDefId, WellKnownType,
};
use clr_lite_syntax::Name;

use crate::contracts::Contract;
use crate::signatures::{self, Depth, Mismatch};
use crate::values::Nullness;
use crate::{errors, exits, is_wanted};

pub fn check_declarations(symbols: &Symbols) -> Vec<Diagnostic> {
    let mut checker = Checker { symbols, diagnostics: Vec::new() };
    for &ty in symbols.source_types().iter().filter(|_| symbols.may_warn_of_null()) {
        checker.static_members(ty);
        for method in symbols.members(ty).iter().filter_map(|member| member.as_method()) {
            checker.diagnostics.extend(null_defaults(symbols, method));
            if let Some(base) = symbols.overridden(symbols.method_ref(method)).and_then(MemberRef::method) {
                checker.stand_in(ty, base, symbols.method_ref(method), Role::Override);
            }
        }
        for each in symbols.interface_implementations(ty) {
            let role = if each.is_explicit { Role::Explicit } else { Role::Implicit };
            checker.stand_in(ty, each.interface_method, each.method, role);
        }
    }
    checker.diagnostics.retain(|diagnostic| is_wanted(symbols, diagnostic));
    checker.diagnostics
}

/// The warnings for the parameters of a method whose defaults are null, although they do not allow that.
pub fn null_defaults(symbols: &Symbols, method: MethodId) -> impl Iterator<Item = Diagnostic> {
    symbols.definition_signature(method).parameters.iter().filter_map(move |parameter| {
        let (scope, value) = symbols.default_source(parameter.id)?;
        let span = symbols.scope_tree(scope)[value].span;
        let is_refused = symbols.default_value(parameter.id) == Some(&Constant::Null)
            && !symbols.tree(span.file).is_forgiven(span)
            && Contract::of_parameter(symbols, method, parameter).accepts(symbols) != Nullness::MaybeNull;
        let is_literal = symbols.is_reference_type(parameter.ty);
        is_refused.then(|| if is_literal { errors::null_literal(span) } else { errors::null_assignment(span) })
    })
}

/// How a method stands in for another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Override,
    Implicit,
    Explicit,
}

struct Checker<'a> {
    symbols: &'a Symbols,
    diagnostics: Vec<Diagnostic>,
}

impl Checker<'_> {
    /// With no static constructor, written or implied, nothing can have assigned them.
    fn static_members(&mut self, ty: TypeDefId) {
        let symbols = self.symbols;
        if !symbols.members_named(ty, Name::STATIC_CONSTRUCTOR).is_empty() {
            return;
        }
        for &member in symbols.members(ty) {
            let header = symbols.header(member);
            if header.modifiers.is_static() && exits::needs_initializing(symbols, member) {
                self.diagnostics.push(exits::uninitialized(symbols, member, header.origin.span()));
            }
        }
    }

    fn stand_in(&mut self, ty: TypeDefId, promised: MethodRef, actual: MethodRef, role: Role) {
        let (symbols, method) = (self.symbols, &self.symbols[actual.definition]);
        let is_event = matches!(method.associated(), Some(Member::Event(_)));
        let is_of_record = method.modifiers.contains(Modifiers::IMPLICIT) && !method.kind.is_accessor();
        if is_of_record || method.kind == MethodKind::Remover {
            return;
        }
        let place =
            method.associated().filter(|_| is_event).map_or(method.origin, |event| symbols.header(event).origin);
        let Some(span) = if method.owner == ty { place } else { symbols[ty].origin }.span() else { return };
        let other = symbols.display(promised);
        let own_arguments = symbols.parameter_types(&method.type_parameters);
        for mismatch in signatures::mismatches(symbols, symbols.construct_method(promised, &own_arguments), actual) {
            self.diagnostics.push(match mismatch {
                _ if is_event => role.event_differs(span, &other),
                Mismatch::Result(depth) => role.result_differs(depth, span, &other),
                Mismatch::Parameter(name, depth) => role.parameter_differs(depth, span, symbols.text(name), &other),
            });
        }
        let never_returns = |it: MethodRef| symbols.has_attribute(it.definition, WellKnownType::DoesNotReturnAttribute);
        if never_returns(promised) && !never_returns(actual) {
            self.diagnostics.push(errors::lacks_does_not_return(span, &other));
        }
        let theirs = symbols.parameter_types(&symbols[promised.definition].type_parameters);
        for (&their, &own) in theirs.iter().zip(&own_arguments).filter(|_| role == Role::Implicit) {
            let is_unconstrained = !symbols.is_reference_type(their) && symbols.is_open_to_null(their);
            if is_unconstrained && !symbols.is_open_to_null(own) {
                self.diagnostics.push(errors::constraints_differ(span, symbols.display(own), &other));
            }
        }
    }
}

impl Role {
    fn event_differs(self, span: Span, other: &str) -> Diagnostic {
        match self {
            Role::Override => errors::override_type_differs(span, other),
            Role::Implicit => errors::implementation_type_differs(span, other),
            Role::Explicit => errors::explicit_type_differs(span, other),
        }
    }

    fn result_differs(self, depth: Depth, span: Span, other: &str) -> Diagnostic {
        match (self, depth) {
            (Role::Override, Depth::Outermost) => errors::override_result_allows_null(span, other),
            (Role::Override, Depth::Inside) => errors::override_result_differs(span, other),
            (Role::Implicit, Depth::Outermost) => errors::implementation_result_allows_null(span, other),
            (Role::Implicit, Depth::Inside) => errors::implementation_result_differs(span, other),
            (Role::Explicit, Depth::Outermost) => errors::explicit_result_allows_null(span, other),
            (Role::Explicit, Depth::Inside) => errors::explicit_result_differs(span, other),
        }
    }

    fn parameter_differs(self, depth: Depth, span: Span, name: &str, other: &str) -> Diagnostic {
        match (self, depth) {
            (Role::Override, Depth::Outermost) => errors::override_parameter_null(span, name, other),
            (Role::Override, Depth::Inside) => errors::override_parameter_differs(span, name, other),
            (Role::Implicit, Depth::Outermost) => errors::implementation_parameter_null(span, name, other),
            (Role::Implicit, Depth::Inside) => errors::implementation_parameter_differs(span, name, other),
            (Role::Explicit, Depth::Outermost) => errors::explicit_parameter_null(span, name, other),
            (Role::Explicit, Depth::Inside) => errors::explicit_parameter_differs(span, name, other),
        }
    }
}
