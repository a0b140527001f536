//! Calls: what they require of their arguments, and what they tell about them and about their result.

use clr_lite_bound::{Arguments, Call, Expr, ExprKind, Visitor};
use clr_lite_symbols::{Member, MethodKind, MethodRef, Parameter, RefKind, TypeId, WellKnownType};

use crate::conditions::Branches;
use crate::expressions::is_null_literal;
use crate::slots::{Nullness, Root, State};
use crate::{Point, Walk, errors};

impl Walk<'_> {
    /// Gives the result, and the states for a `true` and a `false` one. The current state becomes their join.
    pub(crate) fn call(&mut self, whole: &Expr, call: &Call) -> (Nullness, Branches) {
        let (symbols, method) = (self.symbols, call.method.definition);
        call.receiver.iter().for_each(|receiver| self.receiver(receiver));
        let given = self.arguments(call.method, call.receiver.as_ref(), &call.arguments);
        match symbols[method].kind {
            MethodKind::LocalFunction => self.reach(Point::LocalFunction(method)),
            MethodKind::Constructor if symbols[method].owner == symbols[self.method].owner => {
                self.set_members(Nullness::NotNull)
            }
            _ => {}
        }
        if symbols.has_attribute(method, WellKnownType::DoesNotReturnAttribute) {
            self.state = State::UNREACHABLE;
        }
        let branches = self.branches(|walk, result| {
            if whole.ty == TypeId::BOOL {
                walk.apply_conditions(call, result);
            }
            walk.apply_member_contracts(call.method, call.receiver.as_ref(), result);
        });
        self.state = branches.when_true.clone();
        self.join(&branches.when_false);
        (self.result(whole, call, &given), branches)
    }

    fn result(&self, whole: &Expr, call: &Call, given: &[Nullness]) -> Nullness {
        let symbols = self.symbols;
        let signature = symbols.definition_signature(call.method.definition);
        let passed = || signature.parameters.iter().zip(given.iter().copied());
        let sources = symbols.find_attributes(signature.return_value, WellKnownType::NotNullIfNotNullAttribute);
        let mut names = sources.iter().filter_map(|attribute| attribute.argument(0)?.to_text());
        if names.any(|name| passed().any(|(it, given)| symbols.text(it.name) == name && given == Nullness::NotNull)) {
            return Nullness::NotNull;
        }
        self.declared(whole)
    }

    /// Evaluates and checks the arguments, and gives the state of each.
    pub(crate) fn arguments(
        &mut self,
        method: MethodRef,
        receiver: Option<&Expr>,
        arguments: &Arguments,
    ) -> Vec<Nullness> {
        let symbols = self.symbols;
        let (definition, signature) = (symbols.definition_signature(method.definition), symbols.signature(method));
        let mut given = Vec::new();
        for (index, argument) in arguments.values.iter().enumerate() {
            let (Some(written), Some(parameter)) = (definition.parameters.get(index), signature.parameters.get(index))
            else {
                break;
            };
            given.push(self.argument(parameter, argument));
            if given[index] != Nullness::NotNull || parameter.ref_kind.is_by_ref() {
                self.check_argument(method, written, parameter, argument, given[index]);
            }
        }
        for ((written, parameter), argument) in
            definition.parameters.iter().zip(&signature.parameters).zip(&arguments.values)
        {
            if let ExprKind::Ref(RefKind::Ref | RefKind::Out, target) = &argument.kind {
                let may_be_null = symbols.has_attribute(parameter.id, WellKnownType::MaybeNullAttribute);
                let nullness = if may_be_null {
                    Nullness::MaybeNull
                } else {
                    self.substituted(written.ty, parameter.ty, receiver)
                };
                self.write_back(target, parameter, nullness);
            }
            if self.can_be_null(argument.ty) && symbols.has_attribute(parameter.id, WellKnownType::NotNullAttribute) {
                self.learn_not_null(argument);
            }
        }
        given
    }

    fn argument(&mut self, parameter: &Parameter, argument: &Expr) -> Nullness {
        if let ExprKind::Ref(RefKind::Out, target) = &argument.kind {
            self.locate(target);
        } else if parameter.ty != TypeId::BOOL {
            return self.value(argument);
        } else if let Some(stops) = self.condition_of(parameter.id, WellKnownType::DoesNotReturnIfAttribute) {
            self.state = self.condition(argument).negated_if(stops).when_true;
        } else {
            self.visit_expr(argument);
        }
        Nullness::NotNull
    }

    fn check_argument(
        &mut self,
        method: MethodRef,
        written: &Parameter,
        parameter: &Parameter,
        argument: &Expr,
        given: Nullness,
    ) {
        let symbols = self.symbols;
        let member = Member::Method(method.definition);
        if !self.is_member_annotated(member) {
            // A library without annotations may well have tested the argument, as `string.IsNullOrEmpty` does.
            if symbols[method.definition].origin.is_imported()
                && symbols.definition_signature(method.definition).return_type == TypeId::BOOL
            {
                self.learn_not_null(argument);
            }
            return;
        }
        let is_inferred = symbols.as_type_parameter(written.ty).is_some_and(|it| symbols[it].is_of_method)
            || symbols.tuple_elements(method.owner).is_some();
        let is_refused = symbols.has_attribute(parameter.id, WellKnownType::DisallowNullAttribute)
            && given == Nullness::MaybeNull
            || (self.refuses(parameter.ty, given)
                && !symbols.has_attribute(parameter.id, WellKnownType::AllowNullAttribute));
        // A default that is null has the call's own span, and was warned about where it was declared.
        let is_default = parameter.is_optional() && is_null_literal(argument);
        if is_refused && !is_inferred && !is_default {
            self.warn(match parameter.ref_kind {
                _ if is_null_literal(argument) => errors::null_literal(argument.span),
                RefKind::Ref => errors::null_assignment(argument.span),
                _ => errors::null_argument(argument.span, symbols.text(parameter.name), symbols.display(member)),
            });
            self.learn_not_null(argument);
        }
    }

    /// Stores what the callee may have left in a `ref` or `out` argument.
    fn write_back(&mut self, target: &Expr, parameter: &Parameter, nullness: Nullness) {
        let is_conditional = self.condition_of(parameter.id, WellKnownType::MaybeNullWhenAttribute).is_some();
        let worst =
            if is_conditional && self.symbols.is_reference_type(target.ty) { Nullness::MaybeNull } else { nullness };
        let is_promised = self.symbols.has_attribute(parameter.id, WellKnownType::NotNullAttribute);
        self.store(target, None, if is_promised || self.is_forgiven(target) { Nullness::NotNull } else { worst });
        if let Some(slot) = self.slot(target).filter(|_| is_conditional) {
            self.set(slot, nullness);
        }
    }

    fn apply_conditions(&mut self, call: &Call, result: bool) {
        let parameters = &self.symbols.definition_signature(call.method.definition).parameters;
        for (parameter, argument) in parameters.iter().zip(&call.arguments.values) {
            if !self.can_be_null(argument.ty) || self.is_forgiven(argument) {
                continue;
            }
            if self.condition_of(parameter.id, WellKnownType::NotNullWhenAttribute) == Some(result) {
                self.learn_not_null(argument);
            } else if self.condition_of(parameter.id, WellKnownType::MaybeNullWhenAttribute) == Some(result) {
                self.learn_maybe_null(argument);
            }
        }
    }

    pub(crate) fn apply_member_contracts(&mut self, method: MethodRef, receiver: Option<&Expr>, result: bool) {
        for (_, member) in
            self.members_not_null(method.definition).into_iter().filter(|it| it.0.is_none_or(|when| when == result))
        {
            let parent = match receiver.filter(|_| !self.symbols.header(member).modifiers.is_static()) {
                Some(receiver) => self.slot(receiver),
                None => Some(self.slots.root(Root::Static)),
            };
            let declared = self.of_type(self.symbols.member_type(self.symbols.reference(member)));
            if let Some(slot) = parent.and_then(|parent| self.member_slot(parent, member, declared)) {
                self.set(slot, Nullness::NotNull);
            }
        }
    }
}
