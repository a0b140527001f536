//! The members that the compiler supplies: constructors, and those of enums and delegates.

use clr_lite_diagnostics::Span;
use clr_lite_syntax::{self as syntax, Name};

use super::fields::Storage;
use super::members::{Declarer, Heading};
use super::parameters::ListRules;
use crate::*;

impl Declarer<'_> {
    pub fn owner_span(&self) -> Span {
        self.symbols[self.owner].origin.span().unwrap_or_default()
    }

    pub fn implicit_method(
        &mut self,
        name: Name,
        kind: MethodKind,
        accessibility: Accessibility,
        modifiers: Modifiers,
        signature: Signature,
    ) -> MethodId {
        let heading = Heading {
            span: self.owner_span(),
            accessibility,
            modifiers: modifiers | Modifiers::IMPLICIT,
            interface: None,
        };
        let method = self.add_method(name, kind, &heading, Vec::new(), signature);
        self.members.push(method.into());
        method
    }

    pub fn implicit_parameter(&self, name: &str, ty: TypeId) -> Parameter {
        self.symbols.new_parameter(self.symbols.name(name), ty, RefKind::None, Origin::Source(self.owner_span()))
    }

    fn returning_void(&self, parameters: Vec<Parameter>) -> Signature {
        self.symbols.new_signature(TypeId::VOID, RefKind::None, parameters)
    }

    pub fn leading_implicit_members(&mut self) {
        let symbols = self.symbols;
        if let Some(ty) = symbols.enum_underlying(symbols.instance_type(self.owner)) {
            let storage = Storage { ty, ref_kind: RefKind::None, source: None };
            self.add_field(
                symbols.name("value__"),
                self.owner_span(),
                Accessibility::Public,
                Modifiers::IMPLICIT,
                storage,
            );
        }
        self.top_level_method();
    }

    pub fn implicit_constructors(&mut self) {
        let (symbols, owner) = (self.symbols, &self.symbols[self.owner]);
        let is_copy = |method| {
            owner.modifiers.contains(Modifiers::RECORD)
                && symbols.takes(symbols.method_ref(method), &[symbols.instance_type(self.owner)])
        };
        let declares = |kind| self.methods().any(|method| symbols[method].kind == kind && !is_copy(method));
        let needs_default =
            owner.kind == TypeDefKind::Class && !owner.modifiers.is_static() && !declares(MethodKind::Constructor);
        let needs_static = !declares(MethodKind::StaticConstructor)
            && self.members.iter().any(|&member| self.is_initialized_at_run_time(member));
        if needs_default {
            let accessibility =
                if owner.modifiers.is_abstract() { Accessibility::Protected } else { Accessibility::Public };
            self.implicit_method(
                Name::CONSTRUCTOR,
                MethodKind::Constructor,
                accessibility,
                Modifiers::empty(),
                self.returning_void(Vec::new()),
            );
        }
        if needs_static {
            let signature = self.returning_void(Vec::new());
            self.implicit_method(
                Name::STATIC_CONSTRUCTOR,
                MethodKind::StaticConstructor,
                Accessibility::Private,
                Modifiers::STATIC,
                signature,
            );
        }
    }

    /// Metadata has no `decimal` constants, so those are static fields.
    fn is_initialized_at_run_time(&self, member: Member) -> bool {
        let Member::Field(field) = member else { return false };
        let Field { modifiers, syntax, .. } = self.symbols[field];
        modifiers.is_static()
            && syntax.is_some_and(|source| source.initializer.is_some())
            && (!modifiers.contains(Modifiers::CONST) || self.symbols.field_signature(field).ty == TypeId::DECIMAL)
    }

    /// The methods that ECMA-335 II.14.6 asks of a delegate. The runtime implements them.
    pub fn delegate_members(&mut self, scope: ScopeId, syntax: &syntax::Method) {
        let symbols = self.symbols;
        let parameters = self.parameters(scope, &syntax.parameters, ListRules { allows_this: false, marks_in: true });
        let invoke = self.signature(scope, syntax.returns, parameters);
        let constructor = self.returning_void(vec![
            self.implicit_parameter("object", TypeId::OBJECT),
            self.implicit_parameter("method", TypeId::NINT),
        ]);
        self.implicit_method(
            Name::CONSTRUCTOR,
            MethodKind::Constructor,
            Accessibility::Public,
            Modifiers::empty(),
            constructor,
        );
        let mut methods = vec![("Invoke", invoke.clone())];

        let [result, callback] = [WellKnownType::IAsyncResult, WellKnownType::AsyncCallback]
            .map(|known| symbols.well_known_type(known, &[]));
        if !result.is_error() && !callback.is_error() {
            let copy_of = |id: ParameterId| symbols.add_parameter(symbols[id].origin, symbols[id].modifiers.clone());
            let copies = || {
                invoke.parameters.iter().map(|&parameter| Parameter {
                    id: copy_of(parameter.id),
                    flags: ParameterFlags::empty(),
                    ..parameter
                })
            };
            let begin = copies().chain([
                self.implicit_parameter("callback", callback),
                self.implicit_parameter("object", TypeId::OBJECT),
            ]);
            let end = copies()
                .filter(|parameter| parameter.ref_kind.is_by_ref())
                .chain([self.implicit_parameter("result", result)]);
            methods.push(("BeginInvoke", symbols.new_signature(result, RefKind::None, begin.collect())));
            methods.push((
                "EndInvoke",
                Signature { parameters: end.collect(), return_value: copy_of(invoke.return_value), ..invoke },
            ));
        }
        for (name, signature) in methods {
            self.implicit_method(
                symbols.name(name),
                MethodKind::Ordinary,
                Accessibility::Public,
                Modifiers::VIRTUAL,
                signature,
            );
        }
    }
}
