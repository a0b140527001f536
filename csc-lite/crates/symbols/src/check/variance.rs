//! Variance safety: `out` type parameters only come out, and `in` ones only go in (ECMA-334 18.2.3.2).

use clr_lite_diagnostics::Span;

use super::Checker;
use crate::*;

/// The directions in which values flow at a position.
#[derive(Clone, Copy)]
struct Flow {
    is_output: bool,
    is_input: bool,
}

const OUTPUT: Flow = Flow { is_output: true, is_input: false };
const INPUT: Flow = Flow { is_output: false, is_input: true };
const BOTH: Flow = Flow { is_output: true, is_input: true };

impl Checker<'_> {
    pub(super) fn check_variance(&mut self) {
        let (symbols, owner) = (self.symbols, self.owner);
        if symbols[owner].type_parameters.iter().all(|&parameter| symbols[parameter].variance == Variance::Invariant) {
            return;
        }
        if !matches!(self.owner_kind(), TypeDefKind::Interface | TypeDefKind::Delegate) {
            return self.complain(owner, errors::nested_in_variant_interface);
        }
        for &(base, span) in symbols.listed_bases(owner) {
            self.check_position(base, OUTPUT, Some(span));
        }
        let invoke = symbols.delegate_invoke(self.this).map(|invoke| invoke.definition.into());
        for member in self.written_members().chain(invoke) {
            let modifiers = symbols.header(member).modifiers;
            if !modifiers.is_static() || modifiers.is_virtual() {
                self.check_member_variance(member);
            }
        }
    }

    fn check_member_variance(&mut self, member: Member) {
        let symbols = self.symbols;
        let (signature, result) = match member {
            Member::Method(method) => {
                for &parameter in &symbols[method].type_parameters {
                    for &bound in &symbols.constraints(parameter).types {
                        self.check_position(bound, INPUT, self.span(parameter));
                    }
                }
                (symbols.definition_signature(method), OUTPUT)
            }
            Member::Property(property) => {
                let flow = Flow {
                    is_output: symbols[property].getter.is_some(),
                    is_input: symbols[property].setter.is_some(),
                };
                (symbols.property_definition_signature(property), flow)
            }
            Member::Event(event) => {
                return self.check_position(symbols.event_type(symbols.reference(event)), INPUT, self.span(event));
            }
            Member::Field(_) | Member::Type(_) => return,
        };
        let flow_of = |ref_kind: RefKind, by_value| if ref_kind.is_by_ref() { BOTH } else { by_value };
        self.check_position(
            signature.return_type,
            flow_of(signature.return_ref_kind, result),
            self.span(signature.return_value),
        );
        for parameter in &signature.parameters {
            self.check_position(parameter.ty, flow_of(parameter.ref_kind, INPUT), self.span(parameter.id));
        }
    }

    fn check_position(&mut self, ty: TypeId, flow: Flow, span: Option<Span>) {
        if let Some(parameter) = self.unsafe_parameter(ty, flow) {
            let (keyword, direction) = if self.symbols[parameter].variance == Variance::Covariant {
                ("out", "input")
            } else {
                ("in", "output")
            };
            self.report(errors::variance_unsafe(span, self.symbols.display(parameter), keyword, direction));
        }
    }

    fn unsafe_parameter(&self, ty: TypeId, flow: Flow) -> Option<TypeParameterId> {
        let symbols = self.symbols;
        match symbols.kind(ty) {
            &TypeKind::Parameter(parameter) => match symbols[parameter].variance {
                Variance::Invariant => None,
                Variance::Covariant => flow.is_input.then_some(parameter),
                Variance::Contravariant => flow.is_output.then_some(parameter),
            },
            &TypeKind::Array { element, .. } => self.unsafe_parameter(element, flow),
            TypeKind::Named { definition, arguments } => {
                symbols[*definition].type_parameters.iter().zip(arguments).find_map(|(&parameter, &argument)| {
                    let inner = match symbols[parameter].variance {
                        Variance::Invariant => BOTH,
                        Variance::Covariant => flow,
                        Variance::Contravariant => Flow { is_output: flow.is_input, is_input: flow.is_output },
                    };
                    self.unsafe_parameter(argument, inner)
                })
            }
            other => other.components().find_map(|component| self.unsafe_parameter(component, BOTH)),
        }
    }
}
