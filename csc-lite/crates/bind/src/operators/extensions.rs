//! The operators that extension blocks declare, both static ones and those that work in place.

use clr_lite_symbols::{ExtensionKind, ExtensionMember};
use syntax::OverloadedOperator;

use super::{OperatorNames, Resolution};
use crate::overloads::{Argument, Candidate, Failure, Request};
use crate::prelude::*;

impl<'a> Binder<'a> {
    /// Extension operators, from the innermost scope outwards. They are tried only when no other applies.
    pub(super) fn resolve_extension_operator(
        &mut self,
        operator: OverloadedOperator,
        operands: &[Operand<'a>],
    ) -> Resolution {
        let sets = self.symbols.extension_members(self.context.scope, self.static_operator_names(operator).regular);
        let mut resolutions = sets.iter().map(|members| self.resolve_operator_among(members, operator, operands));
        resolutions.find(Resolution::has_candidates).unwrap_or(Resolution::NotFound)
    }

    /// Resolves among the static operators in one set of extension members.
    pub(super) fn resolve_operator_among(
        &mut self,
        members: &[ExtensionMember],
        operator: OverloadedOperator,
        operands: &[Operand<'a>],
    ) -> Resolution {
        let (methods, checked) =
            (self.extension_operators(members, operands), self.static_operator_names(operator).checked);
        let methods = methods.into_iter().map(|method| self.checked_twin(method, checked)).collect();
        self.resolve_operator(self.overloads_of(methods, operator, operands), operands)
    }

    /// Resolves among the instance operators of extension blocks. The first argument stands for the receiver.
    pub(super) fn resolve_in_place_extension(
        &mut self,
        sets: Vec<Vec<ExtensionMember>>,
        names: OperatorNames,
        arguments: &[Argument<'a>],
    ) -> Option<Result<Candidate<'a>, Failure>> {
        let request = Request { arguments, is_extension: true, ..Request::default() };
        let chosen =
            self.choose_extension(sets, request, |member| !member.is_static && member.name == names.regular)?;
        Some(chosen.and_then(|chosen| {
            let method = chosen.member.written().as_method().expect("no property has an operator's name");
            let method = self.checked_twin(chosen.instantiate(method), names.checked);
            let type_arguments = &self.symbols[method.arguments];
            self.resolve_methods(&[self.symbols.method_ref(method.definition)], Request { type_arguments, ..request })
        }))
    }

    /// The checked form of an extension operator, if it has one and that is wanted.
    fn checked_twin(&self, operator: MethodRef, checked_name: Option<Name>) -> MethodRef {
        let symbols = self.symbols;
        let arity = |method: MethodRef| symbols[method.definition].type_parameters.len();
        let operands = |method| symbols.signature(method).parameters.iter().map(|it| it.ty).collect::<Types>();
        let named = checked_name.into_iter().flat_map(|name| symbols.methods_named(operator.owner, name));
        let mut twins = named
            .filter(|&twin| arity(twin) == arity(operator))
            .map(|twin| MethodRef { definition: twin.definition, ..operator });
        twins.find(|&twin| operands(twin) == operands(operator)).unwrap_or(operator)
    }

    /// The extension operators in a set that are static and meant for one of the operands' types, each with
    /// the type arguments that the operands give it.
    fn extension_operators(&mut self, members: &[ExtensionMember], operands: &[Operand<'a>]) -> Vec<MethodRef> {
        let symbols = self.symbols;
        let underlying: Vec<_> = operands
            .iter()
            .map(|operand| Some(Operand::from(build::stand_in(symbols.strip_nullable(operand.ty()?), operand.span()))))
            .collect();
        let arguments: Vec<_> =
            underlying.iter().zip(operands).map(|(typed, operand)| typed.as_ref().unwrap_or(operand)).collect();
        let instantiate = |member: &ExtensionMember| {
            let (ExtensionKind::Operator(method), true) = (member.kind, member.is_static) else { return None };
            self.infer_from_operands(symbols.method_ref(method), &arguments)
        };
        members.iter().filter_map(instantiate).collect()
    }
}
