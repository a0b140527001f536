//! Partial methods: one declaration defines the method, and another may implement it (ECMA-334 15.6.9).

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::{self as syntax, DeclarationKind};

use rustc_hash::FxHashMap;

use super::members::{Declarer, Heading};
use super::modifiers::{INHERITANCE, Written};

use crate::*;

type Part = (MethodId, Declared);

/// The error for two declarations of a partial member that do not agree.
pub(super) type Difference = fn(Span, String) -> Diagnostic;

/// How the modifiers of a partial member's two declarations, or those of their parameters, differ.
pub(super) fn written_difference([first, second]: [(Written, &[syntax::Parameter]); 2]) -> Option<Difference> {
    let own = first.0 ^ second.0;
    let of_parameters: Written =
        first.1.iter().zip(second.1).map(|(one, other)| one.modifiers ^ other.modifiers).collect();
    Some(match () {
        _ if of_parameters.contains(Written::PARAMS) => errors::partial_methods_differ_in_params,
        _ if own.contains(Written::STATIC) => errors::partial_methods_differ_in_static,
        _ if of_parameters.contains(Written::THIS) => errors::partial_methods_differ_in_this,
        _ if own.intersects(INHERITANCE) => errors::partial_methods_differ_in_virtual,
        _ if own.intersects(Written::ACCESS) => errors::partial_methods_differ_in_accessibility,
        _ if own.contains(Written::UNSAFE) => errors::partial_members_differ_in_unsafe,
        _ if own.contains(Written::READONLY) => errors::partial_members_differ_in_readonly,
        _ if own.contains(Written::REQUIRED) => errors::partial_members_differ_in_required,
        _ if of_parameters.contains(Written::SCOPED) => errors::partial_members_differ_in_scoped,
        _ => return None,
    })
}

impl Declarer<'_> {
    pub fn pair_partial_methods(&mut self) {
        let symbols = self.symbols;
        let parts = std::mem::take(&mut self.partial_methods);
        let reference = |method: MethodId| symbols.reference(Member::Method(method));
        let key = |method: MethodId| (symbols[method].name, symbols.shape(reference(method)));
        let mut groups = FxHashMap::<_, Vec<Part>>::default();
        parts.iter().for_each(|&part| groups.entry(key(part.0)).or_default().push(part));
        for part @ (method, _) in parts {
            let group = &groups[&key(method)];
            let first = |is_implementation| {
                let mut same =
                    group.iter().filter(|other| symbols.have_same_signature(reference(method), reference(other.0)));
                same.find(|&&other| self.is_implementation(other) == is_implementation).copied()
            };
            let (definition, implementation) = (first(false), first(true));
            self.pair(part, definition, implementation);
        }
    }

    fn is_implementation(&self, (method, declared): Part) -> bool {
        self.symbols.written_body(MethodSyntax::Whole(declared)).is_some()
            || self.symbols[method].modifiers.contains(Modifiers::EXTERN)
    }

    /// `definition` and `implementation` are the first of their kinds that have the signature of `part`.
    fn pair(&mut self, part @ (method, declared): Part, definition: Option<Part>, implementation: Option<Part>) {
        let symbols = self.symbols;
        let (span, name) = (symbols[method].origin.span(), symbols.display(method));
        if !symbols[self.owner].modifiers.contains(Modifiers::PARTIAL) {
            self.report(errors::partial_method_outside_partial_type(span));
        }
        let is_this = |first: Option<Part>| first.is_some_and(|(first, _)| first == method);
        match implementation {
            _ if is_this(implementation) => {
                self.diagnostics.extend(definition.is_none().then(|| errors::partial_method_not_defined(span, name)));
            }
            _ if self.is_implementation(part) => self.report(errors::partial_method_implemented_twice(span, name)),
            _ if !is_this(definition) => {
                self.report(errors::duplicate_signature(span, &name, &name));
                self.report(errors::partial_method_defined_twice(span, name));
            }
            None if self.makes_regex(part) => {
                self.enter_partial(part, None, Modifiers::empty());
                self.generate_regex();
            }
            None if self.is_library_import(method, declared) => self.enter_partial(part, None, Modifiers::EXTERN),
            _ => {
                self.diagnostics.extend(self.unmet_requirement(part, implementation.is_some()));
                self.enter_partial(part, implementation, Modifiers::empty());
            }
        }
    }

    fn makes_regex(&self, (method, declared): Part) -> bool {
        let (symbols, signature) = (self.symbols, self.symbols.definition_signature(method));
        signature.parameters.is_empty()
            && symbols[method].type_parameters.is_empty()
            && self.is_generated_regex(declared.scope, symbols.declaration(declared), signature.return_type)
    }

    /// Only a method whose calls can vanish may go without an implementation, and it states no accessibility.
    fn unmet_requirement(&self, (method, declared): Part, is_implemented: bool) -> Option<Diagnostic> {
        let symbols = self.symbols;
        let signature = symbols.definition_signature(method);
        let error: fn(_, String) -> Diagnostic =
            match symbols.declaration(declared).modifiers.intersects(Written::ACCESS) {
                _ if symbols[method].modifiers.is_abstract() => errors::abstract_partial_method,
                true if !is_implemented => errors::partial_method_needs_implementation,
                true => return None,
                false if signature.return_type != TypeId::VOID => errors::partial_method_returns_value,
                false if signature.parameters.iter().any(|parameter| parameter.ref_kind == RefKind::Out) => {
                    errors::partial_method_with_out
                }
                false if symbols[method].modifiers.is_virtual() => errors::partial_method_is_virtual,
                false => return None,
            };
        Some(error(symbols[method].origin.span(), symbols.display(method)))
    }

    /// The method has the definition's parameter names and default values. Its body knows the parameters by the
    /// implementation's names.
    fn enter_partial(&mut self, (defining, definition): Part, implementation: Option<Part>, implied: Modifiers) {
        let symbols = self.symbols;
        let (implementing, implementation) = implementation.unwrap_or((defining, definition));
        let Method { name, accessibility, modifiers, origin: Origin::Source(span), .. } = symbols[implementing] else {
            return;
        };
        let difference = self.disagreement((defining, definition), (implementing, implementation));
        self.diagnostics.extend(difference.map(|error| error(span, symbols.display(implementing))));

        let mut signature = symbols.definition_signature(implementing).clone();
        for (parameter, defined) in
            signature.parameters.iter_mut().zip(&symbols.definition_signature(defining).parameters)
        {
            if symbols.default_source(parameter.id).is_some() && implementing != defining {
                self.report(errors::default_never_used(
                    symbols[parameter.id].origin.span(),
                    symbols.text(parameter.name),
                ));
            }
            symbols.names_in_bodies.get_or_insert_with(parameter.id, || parameter.name);
            (parameter.name, parameter.flags) = (defined.name, defined.flags);
            if let Some(default) = symbols.default_source(defined.id) {
                symbols[parameter.id].default_syntax.get_or_init(|| default);
            }
        }
        let heading = Heading::new(span, accessibility, modifiers | implied);
        let method = self.add_method(
            name,
            MethodKind::Ordinary,
            &heading,
            symbols[implementing].type_parameters.clone(),
            signature,
        );
        if implementing != defining {
            symbols[method].syntax.get_or_init(|| MethodSyntax::Partial { definition, implementation });
        }
        self.enter_method(method, &heading, implementation);
    }

    fn disagreement(&self, (defining, definition): Part, (implementing, implementation): Part) -> Option<Difference> {
        let symbols = self.symbols;
        let written = [definition, implementation].map(|declared| match symbols.declaration(declared) {
            syntax::Declaration { modifiers, kind: DeclarationKind::Method(method), .. } => {
                (*modifiers, &method.parameters[..])
            }
            other => (other.modifiers, &[][..]),
        });
        let result_of = |method: MethodId| symbols.result_like(symbols.reference(method.into()), implementing.into());
        let constraints_of = |method| symbols.constraints_like(symbols.method_ref(method), implementing);
        let renames = |one: MethodId, other: MethodId| {
            symbols.renames_tuple_elements(one.into(), symbols.method_ref(other).into())
        };
        let error: Difference = match () {
            _ if let Some(error) = written_difference(written) => error,
            _ if result_of(defining).0 != result_of(implementing).0 => errors::partial_members_differ_in_ref,
            _ if result_of(defining) != result_of(implementing) => errors::partial_methods_differ_in_result,
            _ if renames(defining, implementing) || renames(implementing, defining) => {
                errors::partial_members_differ_in_tuple_names
            }
            _ if constraints_of(defining)
                .iter()
                .zip(&constraints_of(implementing))
                .any(|(first, second)| !first.is_same_as(second)) =>
            {
                errors::partial_methods_differ_in_constraints
            }
            _ => return None,
        };
        Some(error)
    }
}
