//! Binds argument lists, and turns them into one value for each parameter of the chosen member (ECMA-334 12.6.2).

use super::{Argument, CallSite, Callee, Candidate, Passing, Unsuitable};
use crate::expressions::{Access, Evaluated, trees};
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub fn bind_arguments(&mut self, arguments: &[syntax::Argument]) -> Vec<Argument<'a>> {
        let bind = |argument: &syntax::Argument| {
            let operand = match argument.ref_kind {
                RefKind::None => self.bind_operand(argument.value),
                RefKind::Out => self.bind_out_argument(argument.value),
                kind => self.bind_variable(argument.value, Access::by_ref(kind)).into(),
            };
            Argument { operand, name: argument.name, ref_kind: argument.ref_kind }
        };
        arguments.iter().map(bind).collect()
    }

    fn bind_out_argument(&mut self, argument: ExpressionId) -> Operand<'a> {
        let syntax::Expression { kind, span } = &self.tree()[argument];
        let (local, ty) = match kind {
            ExpressionKind::Declaration { ty, designation } => {
                let is_discard = matches!(designation, syntax::Designation::Discard(_));
                self.refuse_in_tree(if is_discard { trees::discard } else { trees::out_variable }, *span);
                let ty = self.resolve_type_or_var(*ty);
                let local = match designation {
                    syntax::Designation::Variable(name) => self.declare_variable(*name, ty, LocalKind::Expression),
                    syntax::Designation::Discard(_) => self.declare_temporary(ty, *span),
                    syntax::Designation::Tuple(..) => return self.fail(errors::declaration_not_allowed(*span)).into(),
                };
                (local, ty)
            }
            _ if self.is_discard(argument) => {
                self.refuse_in_tree(trees::discard, *span);
                (self.declare_temporary(None, *span), None)
            }
            _ => return self.bind_variable(argument, Access::Reference).into(),
        };
        match ty {
            Some(_) => self.local(local, *span).into(),
            None => self.pending(Form::UntypedVariable(local), None, *span),
        }
    }

    /// `span` is where the call is, for the parameters that ask.
    pub fn pass_arguments(
        &mut self,
        candidate: &Candidate<'a>,
        arguments: Vec<Argument<'a>>,
        mut receiver: Option<&mut Expr>,
        span: Span,
    ) -> Arguments {
        let parameters = &candidate.signature.parameters;
        if parameters.iter().any(|parameter| self.is_unsafe_type(parameter.ty)) {
            self.require_unsafe(span);
        }
        let packed_position = candidate.is_expanded.then(|| parameters.len() - 1);
        let mut values: Vec<Option<Expr>> = vec![None; parameters.len()];
        let mut packed = Vec::new();
        for ((argument, &passing), &position) in arguments.into_iter().zip(&candidate.passing).zip(&candidate.positions)
        {
            if let Some(variable) = argument.operand.value().filter(|_| argument.ref_kind.is_by_ref())
                && !self.is_interlocked(candidate.callee)
            {
                self.check_not_volatile(variable);
            }
            let value = match argument.operand {
                Operand::Pending(string)
                    if matches!(string.form, Form::Interpolation(_)) && self.is_handler(passing.ty) =>
                {
                    let evaluated = Evaluated { receiver: receiver.as_deref_mut(), arguments: &mut values };
                    let handler = self.handler_argument(*string, passing.ty, parameters, position.into(), evaluated);
                    if passing.ref_kind.is_by_ref() { handler.by_ref(passing.ref_kind) } else { handler }
                }
                operand => self.pass_argument(Argument { operand, ..argument }, passing),
            };
            if Some(usize::from(position)) == packed_position {
                packed.push(value);
            } else {
                values[usize::from(position)] = Some(value);
            }
        }
        // Only the arguments that were written have a text for `CallerArgumentExpression`, so these come before
        // packing.
        let omitted = (0..packed_position.unwrap_or(parameters.len())).filter(|&position| values[position].is_none());
        let defaults: Vec<_> =
            omitted.map(|position| self.default_argument(candidate, position, &values, span)).collect();
        let packed = packed_position.map(|position| self.pack_arguments(parameters[position].ty, packed, span));
        let mut supplied = defaults.into_iter().chain(packed);
        let values = values.into_iter().filter_map(|written| written.or_else(|| supplied.next())).collect();
        Arguments { values, evaluation_order: candidate.evaluation_order() }
    }

    fn pack_arguments(&mut self, ty: TypeId, elements: Vec<Expr>, span: Span) -> Expr {
        let Some(collection) = self.symbols.definition(ty) else { return self.pack_collection(ty, elements, span) };
        self.refuse_in_tree(trees::params_collection, span);
        if self.packing.contains(&collection) {
            return self.fail_with(errors::endless_packing(span, self.symbols.display(ty)), elements);
        }
        self.packing.push(collection);
        let packed = self.pack_collection(ty, elements, span);
        self.packing.pop();
        packed
    }

    /// Passes an argument where there are no overloads, names or defaults to consider.
    pub fn pass_positional(&mut self, argument: Argument<'a>, index: usize, parameter: Slot) -> Expr {
        match self.argument_passing(&argument, parameter) {
            Some(passing) => self.pass_argument(argument, passing),
            None => {
                let site = CallSite::Delegate(parameter.ty, argument.operand.span());
                build::error(vec![self.report_argument(argument, Unsuitable { index, parameter }, site)], site.span())
            }
        }
    }

    fn is_interlocked(&self, callee: Callee) -> bool {
        matches!(callee, Callee::Method(method) if self.symbols.is_well_known(method.owner, WellKnownType::Interlocked))
    }

    fn pass_argument(&mut self, argument: Argument<'a>, passing: Passing) -> Expr {
        let value = self.apply_conversion(argument.operand, passing.conversion, passing.ty);
        match (argument.ref_kind, passing.ref_kind) {
            (RefKind::Ref, RefKind::In) => self.report(errors::ref_argument_for_in(value.span)),
            (RefKind::None, RefKind::RefReadonly) if self.is_variable(&value) => {
                self.report(errors::argument_needs_ref_or_in(value.span))
            }
            (RefKind::None, RefKind::RefReadonly) if !matches!(value.kind, ExprKind::This) => {
                self.report(errors::argument_needs_variable(value.span))
            }
            _ => {}
        }
        match passing.ref_kind {
            RefKind::None => value,
            // Only the receiver of an extension method is passed by reference without saying so.
            RefKind::Ref if argument.ref_kind == RefKind::None => {
                self.require_variable(value, Access::Reference).by_ref(RefKind::Ref)
            }
            kind => value.by_ref(kind),
        }
    }

    /// Gives up on a call whose error has been reported. What it would have assigned still counts as assigned.
    pub fn abandon_arguments(&mut self, arguments: Vec<Argument<'a>>) -> Vec<Expr> {
        arguments.into_iter().map(|argument| self.abandon_argument(argument)).collect()
    }

    pub(super) fn abandon_argument(&mut self, argument: Argument<'a>) -> Expr {
        let value = self.salvage(argument.operand);
        if argument.ref_kind == RefKind::Out { value.by_ref(RefKind::Out) } else { value }
    }
}
