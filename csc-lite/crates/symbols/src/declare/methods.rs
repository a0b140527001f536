//! Methods, operators, constructors, finalizers and local functions.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::{self as syntax, ConstraintKind, Identifier, Name, OverloadedOperator};

use super::members::{Declarer, Heading, Site};
use super::modifiers::{INHERITANCE, Written};
use super::parameters::ListRules;
use super::type_parameters::Generic;
use crate::*;

impl Symbols {
    /// Makes the symbol of a local function in `outer`, and the scope inside it.
    pub fn declare_local_function(
        &self,
        outer: ScopeId,
        function: &syntax::LocalFunction,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> (MethodId, ScopeId) {
        let span = function.method.name.span;
        let allowed = Written::STATIC | Written::ASYNC | Written::UNSAFE | Written::EXTERN;
        let (_, mut modifiers) = self.read_modifiers(function.modifiers, allowed, span, diagnostics);
        modifiers.set(Modifiers::UNSAFE, modifiers.contains(Modifiers::UNSAFE) || self.is_unsafe(outer));
        let heading = Heading::new(span, Accessibility::Private, modifiers);
        let owner = self.scope_type(outer).expect("statements are inside a type");
        let (method, scope) =
            self.declarer(owner, diagnostics).function(outer, heading, MethodKind::LocalFunction, &function.method);
        self.set_scope_member(scope, method);
        if function.method.body.is_none() && !modifiers.contains(Modifiers::EXTERN | Modifiers::STATIC) {
            diagnostics.push(errors::local_function_without_body(span, self.display(method)));
        } else if function.method.body.is_some() && modifiers.contains(Modifiers::EXTERN) {
            diagnostics.push(errors::extern_with_body(span, self.display(method)));
        }
        self.check_local_function(method, diagnostics);
        (method, scope)
    }
}

impl Declarer<'_> {
    pub fn add_method(
        &self,
        name: Name,
        kind: MethodKind,
        heading: &Heading,
        type_parameters: Vec<TypeParameterId>,
        signature: Signature,
    ) -> MethodId {
        let Heading { span, accessibility, modifiers, .. } = *heading;
        let (owner, origin) = (self.owner, Origin::Source(span));
        let mut method = NewMethod { name, owner, kind, accessibility, modifiers, type_parameters, signature, origin };
        if let Some(block) = &self.block {
            block.implement(&mut method);
        }
        self.symbols.add_method(method)
    }

    pub fn scope_for(&self, site: Site, heading: &Heading) -> ScopeId {
        self.symbols.member_scope(site.outer, Vec::new(), heading.modifiers.contains(Modifiers::UNSAFE))
    }

    /// Ties a method to its syntax, and enters it in the type.
    pub fn enter_method(&mut self, method: MethodId, heading: &Heading, declared: Declared) {
        self.symbols[method].syntax.get_or_init(|| MethodSyntax::Whole(declared));
        self.symbols.set_scope_member(declared.scope, method);
        self.enter(method, heading);
    }

    pub fn method(&mut self, site: Site, syntax: &syntax::Method) {
        let allowed = self.function_modifiers(syntax.explicit_interface.is_some()) | Written::ASYNC | Written::PARTIAL;
        let mut heading =
            self.heading(site, syntax.name.span, allowed, syntax.explicit_interface, syntax.body.is_some());
        let is_extension = syntax.parameters.first().is_some_and(|first| first.modifiers.contains(Written::THIS));
        heading.modifiers.set(Modifiers::EXTENSION, is_extension);
        let (method, scope) = self.function(site.outer, heading, MethodKind::Ordinary, syntax);
        let declared = Declared { scope, declaration: site.id };
        if heading.modifiers.contains(Modifiers::PARTIAL) {
            self.partial_methods.push((method, declared));
        } else {
            self.enter_method(method, &heading, declared);
        }
    }

    fn function(
        &mut self,
        outer: ScopeId,
        heading: Heading,
        kind: MethodKind,
        syntax: &syntax::Method,
    ) -> (MethodId, ScopeId) {
        let symbols = self.symbols;
        let inherits_constraints = heading.modifiers.intersects(Modifiers::OVERRIDE | Modifiers::EXPLICIT);
        let type_parameters = self.method_type_parameters(outer, syntax, inherits_constraints);
        let scope = symbols.member_scope(outer, type_parameters.clone(), heading.modifiers.contains(Modifiers::UNSAFE));
        if inherits_constraints {
            let constraints = syntax.constraints.iter().flat_map(|clause| &clause.constraints);
            let is_restatement =
                |kind| matches!(kind, ConstraintKind::Class { .. } | ConstraintKind::Struct | ConstraintKind::Default);
            let mut others = constraints.filter(|constraint| !is_restatement(constraint.kind));
            self.diagnostics.extend(others.next().map(|constraint| errors::constraints_are_inherited(constraint.span)));
        } else {
            if kind == MethodKind::LocalFunction {
                // Types in a body are checked as they are resolved, and a constraint may need itself: `T : INumber<T>`.
                let constraints = symbols.read_clauses(scope, &type_parameters, &syntax.constraints, &mut Vec::new());
                symbols.set_all_constraints(&type_parameters, constraints, &mut Vec::new());
            }
            let constraints = symbols.read_clauses(scope, &type_parameters, &syntax.constraints, self.diagnostics);
            symbols.set_all_constraints(&type_parameters, constraints, self.diagnostics);
        }
        let has_in = syntax.parameters.iter().any(|parameter| parameter.ref_kind.is_readonly());
        let rules = ListRules {
            allows_this: self.block.is_none(),
            ..self.list_rules(&heading, has_in.then_some(syntax.name.name))
        };
        let parameters = self.parameters(scope, &syntax.parameters, rules);
        let signature = self.signature(scope, syntax.returns, parameters);
        let name = self.member_name(&heading, symbols.text(syntax.name.name));
        (self.add_method(name, kind, &heading, type_parameters, signature), scope)
    }

    /// Where constraints are inherited, `T?` means `Nullable<T>` unless a `class` or `default` clause says otherwise.
    fn method_type_parameters(
        &mut self,
        outer: ScopeId,
        syntax: &syntax::Method,
        inherits_constraints: bool,
    ) -> Vec<TypeParameterId> {
        let symbols = self.symbols;
        let lifts = |name| {
            let mut clauses = syntax.constraints.iter().filter(|clause| clause.parameter.name == name).peekable();
            inherits_constraints && clauses.peek().is_none()
                || clauses.any(|clause| symbols.requires_value_type(clause, name))
        };
        let first_index = self.block.as_ref().map_or(0, |block| block.type_parameters.len());
        let generic = Generic { name: syntax.name.name, is_method: true, first_index, allows_variance: false };
        symbols.declare_type_parameters(outer, generic, &syntax.type_parameters, lifts, self.diagnostics)
    }

    pub fn operator(&mut self, site: Site, syntax: &syntax::Operator) {
        let span = syntax.operator_span;
        let is_static = site.syntax.modifiers.contains(Written::STATIC) || !syntax.parameters.is_empty();
        let Some(name) = operators::operator_name(syntax.operator, syntax.is_checked, is_static) else {
            return self.report(errors::operator_not_overloadable(span));
        };
        let mut allowed = self.function_modifiers(syntax.explicit_interface.is_some());
        if operators::is_in_place(&name) {
            allowed -= Written::STATIC;
        } else if self.owner_kind() == TypeDefKind::Interface {
            allowed -= Written::NEW;
        } else {
            allowed -= INHERITANCE | Written::READONLY;
        }
        let heading = self.heading(site, span, allowed, syntax.explicit_interface, syntax.body.is_some());
        let scope = self.scope_for(site, &heading);
        let rules = self.list_rules(&heading, None);
        let parameters = self.parameters(scope, &syntax.parameters, rules);
        let signature = self.signature(scope, syntax.returns, parameters);
        let kind = match syntax.operator {
            OverloadedOperator::Implicit | OverloadedOperator::Explicit => MethodKind::Conversion,
            _ => MethodKind::Operator,
        };
        if kind == MethodKind::Conversion && signature.return_type == TypeId::VOID {
            self.report(errors::void_out_of_place(span));
        }
        let method = self.add_method(self.member_name(&heading, &name), kind, &heading, Vec::new(), signature);
        self.enter_method(method, &heading, Declared { scope, declaration: site.id });
    }

    pub fn constructor(&mut self, site: Site, syntax: &syntax::Constructor) {
        let (symbols, span) = (self.symbols, syntax.name.span);
        if syntax.name.name != symbols[self.owner].name {
            self.report(errors::missing_return_type(span, symbols.text(syntax.name.name)));
        }
        let mut heading = self.heading(
            site,
            span,
            Written::ACCESS | Written::STATIC | Written::EXTERN | Written::UNSAFE | Written::PARTIAL,
            None,
            true,
        );
        heading.modifiers -= Modifiers::VIRTUAL;
        let (mut name, mut kind) = (Name::CONSTRUCTOR, MethodKind::Constructor);
        if heading.modifiers.is_static() && syntax.name.name != symbols[self.owner].name {
            // The rules of a static constructor would only add errors to the missing return type of a method.
            (name, kind) = (syntax.name.name, MethodKind::Ordinary);
        } else if heading.modifiers.is_static() {
            (name, kind) = (Name::STATIC_CONSTRUCTOR, MethodKind::StaticConstructor);
            heading.accessibility = Accessibility::Private;
            if site.syntax.modifiers.intersects(Written::ACCESS) {
                self.report(errors::static_constructor_with_accessibility(span));
            }
            if let Some(initializer) = &syntax.initializer {
                self.report(errors::static_constructor_with_initializer(initializer.span));
            }
        }
        let scope = self.scope_for(site, &heading);
        let parameters = self.parameters(scope, &syntax.parameters, ListRules::PLAIN);
        let method = self.add_method(name, kind, &heading, Vec::new(), self.returning_void(parameters));
        self.enter_method(method, &heading, Declared { scope, declaration: site.id });
    }

    pub fn finalizer(&mut self, site: Site, name: Identifier) {
        let symbols = self.symbols;
        if name.name != symbols[self.owner].name {
            self.report(errors::finalizer_name(name.span, symbols.text(symbols[self.owner].name)));
        }
        let mut heading = self.heading(site, name.span, Written::EXTERN | Written::UNSAFE, None, true);
        heading.accessibility = Accessibility::Protected;
        heading.modifiers -= Modifiers::VIRTUAL;
        heading.modifiers |= if symbols[self.owner].special == Some(SpecialType::Object) {
            Modifiers::VIRTUAL
        } else {
            Modifiers::OVERRIDE
        };
        let signature = self.returning_void(Vec::new());
        let method = self.add_method(Name::FINALIZE, MethodKind::Destructor, &heading, Vec::new(), signature);
        self.enter_method(method, &heading, Declared { scope: self.scope_for(site, &heading), declaration: site.id });
    }
}
