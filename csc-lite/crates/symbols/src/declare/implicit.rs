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
        let heading = Heading::new(self.owner_span(), accessibility, modifiers | Modifiers::IMPLICIT);
        let method = self.add_method(name, kind, &heading, Vec::new(), signature);
        self.members.push(method.into());
        method
    }

    pub fn implicit_parameter(&self, name: &str, ty: TypeId) -> Parameter {
        self.symbols.new_parameter(self.symbols.name(name), ty, RefKind::None, Origin::Source(self.owner_span()))
    }

    pub fn returning_void(&self, parameters: Vec<Parameter>) -> Signature {
        self.symbols.new_signature(TypeId::VOID, RefKind::None, parameters)
    }

    pub fn leading_implicit_members(&mut self) {
        let symbols = self.symbols;
        if let Some(ty) = symbols.enum_underlying(symbols.instance_type(self.owner)) {
            let storage = Storage::implicit(ty);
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
            self.implicit_constructor(self.constructor_accessibility(), Vec::new());
        }
        if needs_static {
            let (name, kind) = (Name::STATIC_CONSTRUCTOR, MethodKind::StaticConstructor);
            self.implicit_method(
                name,
                kind,
                Accessibility::Private,
                Modifiers::STATIC,
                self.returning_void(Vec::new()),
            );
        }
    }

    /// That of a default or a primary constructor.
    pub fn constructor_accessibility(&self) -> Accessibility {
        if self.symbols[self.owner].modifiers.is_abstract() { Accessibility::Protected } else { Accessibility::Public }
    }

    fn implicit_constructor(&mut self, accessibility: Accessibility, parameters: Vec<Parameter>) {
        let signature = self.returning_void(parameters);
        self.implicit_method(Name::CONSTRUCTOR, MethodKind::Constructor, accessibility, Modifiers::empty(), signature);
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
        let parameters = self.parameters(scope, &syntax.parameters, ListRules { marks_in: true, ..ListRules::PLAIN });
        let invoke = self.signature(scope, syntax.returns, parameters);
        let target =
            vec![self.implicit_parameter("object", TypeId::OBJECT), self.implicit_parameter("method", TypeId::NINT)];
        self.implicit_constructor(Accessibility::Public, target);
        self.delegate_method("Invoke", invoke.clone());
        self.asynchronous_invocation(&invoke);
    }

    /// `BeginInvoke` and `EndInvoke`, if the library has the types that they need.
    fn asynchronous_invocation(&mut self, invoke: &Signature) {
        let symbols = self.symbols;
        let [result, callback] = [WellKnownType::IAsyncResult, WellKnownType::AsyncCallback]
            .map(|known| symbols.well_known_type(known, &[]));
        if result.is_error() || callback.is_error() {
            return;
        }
        let copy_of = |id: ParameterId| symbols.add_parameter(symbols[id].origin, symbols[id].modifiers.clone());
        let copy = |&it: &Parameter| Parameter { id: copy_of(it.id), flags: ParameterFlags::empty(), ..it };

        let mut parameters: Vec<_> = invoke.parameters.iter().map(copy).collect();
        parameters.push(self.implicit_parameter("callback", callback));
        parameters.push(self.implicit_parameter("object", TypeId::OBJECT));
        self.delegate_method("BeginInvoke", symbols.new_signature(result, RefKind::None, parameters));

        let mut parameters: Vec<_> = invoke.parameters.iter().filter(|it| it.ref_kind.is_by_ref()).map(copy).collect();
        parameters.push(self.implicit_parameter("result", result));
        self.delegate_method(
            "EndInvoke",
            Signature { parameters, return_value: copy_of(invoke.return_value), ..*invoke },
        );
    }

    fn delegate_method(&mut self, name: &str, signature: Signature) {
        let name = self.symbols.name(name);
        self.implicit_method(name, MethodKind::Ordinary, Accessibility::Public, Modifiers::VIRTUAL, signature);
    }
}
