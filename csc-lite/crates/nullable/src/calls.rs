//! Calls: what they give, and what they tell about their arguments and their receiver's members.

use clr_lite_bound::{Arguments, Call, Expr, ExprKind};
use clr_lite_symbols::{Member, MethodId, MethodKind, Symbol, TypeId, WellKnownType};

use crate::arguments::{Argument, Callee, Passed};
use crate::assignments::Given;
use crate::conditions::Branches;
use crate::contracts::{Contract, members_not_null, not_null_if};
use crate::slots::{Root, Slot};
use crate::states::State;
use crate::values::{Nullness, Value};
use crate::{Point, Walk, types};

impl<'a> Walk<'a> {
    /// Gives the result, and the states for a `true` and a `false` one if they differ. The current state is their join.
    pub(crate) fn call(&mut self, whole: &Expr, call: &Call, wanted: Option<TypeId>) -> (Value, Option<Branches>) {
        let (symbols, method) = (self.symbols, &self.symbols[call.method.definition]);
        match (symbols.text(method.name), &call.arguments.values[..]) {
            // To the language these are conversions, under which null becomes an empty span.
            ("op_Implicit" | "CastUp", [source])
                if types::is_span(symbols, whole.ty) && source.ty != TypeId::STRING =>
            {
                let source = self.value_as(source, wanted);
                return (Value::not_null(source.ty), None);
            }
            // These are what `lock` expands to.
            ("Enter" | "Exit", [locked, ..]) if self.syntax(whole.span).is_none() => {
                self.dereference(locked);
                return (Value::not_null(whole.ty), None);
            }
            _ => {}
        }
        let through = call.receiver.as_ref().map(|receiver| self.receiver(receiver));
        let callee = match method.kind {
            MethodKind::Conversion if whole.ty == call.method.owner => {
                self.callee_in(call.method, self.target_type(whole, wanted), whole.span)
            }
            MethodKind::Conversion | MethodKind::Operator if call.method.arguments.is_empty() => {
                self.callee_in(call.method, None, whole.span)
            }
            _ => self.callee(call.method, through, whole.span),
        };
        self.invoke(callee, call.receiver.as_ref(), &call.arguments)
    }

    pub(crate) fn invoke(
        &mut self,
        callee: Callee<'a>,
        receiver: Option<&Expr>,
        arguments: &Arguments,
    ) -> (Value, Option<Branches>) {
        let passed = self.pass_arguments(callee, arguments);
        let branches = self.finish_call(&passed, receiver, &arguments.values);
        let (symbols, method) = (self.symbols, passed.method);
        if symbols[method.definition].kind == MethodKind::Constructor {
            return (Value::not_null(method.owner), branches);
        }
        let signature = symbols.signature(method);
        let result = Contract::of_result(symbols, method.definition, &signature).gives(symbols);
        (self.refined(result, signature.return_value.into(), &passed), branches)
    }

    /// A result or an output, once `[NotNullIfNotNull]` is taken into account.
    fn refined(&self, value: Value, declaration: Symbol, passed: &Passed) -> Value {
        let signature = self.symbols.definition_signature(passed.method.definition);
        let is_not_null =
            |index: usize| passed.arguments.get(index).is_some_and(|it| it.nullness() == Nullness::NotNull);
        let is_promised = value.nullness != Nullness::NotNull
            && not_null_if(self.symbols, declaration, signature).into_iter().any(is_not_null);
        if is_promised { Value::not_null(value.ty) } else { value }
    }

    /// Carries out what a call does to variables.
    pub(crate) fn finish_call(
        &mut self,
        passed: &Passed,
        receiver: Option<&Expr>,
        values: &[Expr],
    ) -> Option<Branches> {
        let (symbols, method) = (self.symbols, passed.method.definition);
        match symbols[method].kind {
            MethodKind::LocalFunction => self.reach(Point::LocalFunction(method)),
            MethodKind::Constructor if receiver.is_some() && symbols[method].owner == symbols[self.method].owner => {
                self.delegate_initialization()
            }
            _ => {}
        }
        let mut conditional = Vec::new();
        for ((argument, value), parameter) in
            passed.arguments.iter().zip(values).zip(&symbols.signature(passed.method).parameters)
        {
            let contract = Contract::of_parameter(symbols, method, parameter);
            match (argument, &value.kind) {
                (Argument::Variable(variable, _), ExprKind::Ref(_, target)) => {
                    let output = self.refined(contract.gives(symbols), parameter.id.into(), passed);
                    let nullness = self.exchanged(passed, values).unwrap_or(output.nullness);
                    self.write_back(target, variable, Value { nullness, ..output });
                }
                _ if !contract.is_conditional() => self.learn(value, contract.stated_when(true)),
                _ => {}
            }
            if contract.is_conditional() && !self.is_forgiven(value.span) {
                conditional.push((value, contract, matches!(argument, Argument::Variable(..))));
            }
        }
        self.apply_member_contracts(method, receiver, None);
        if symbols.has_attribute(method, WellKnownType::DoesNotReturnAttribute) {
            self.state = State::UNREACHABLE;
        }
        let is_predicate = symbols.definition_signature(method).return_type == TypeId::BOOL;
        is_predicate.then(|| self.outcomes(method, receiver, &conditional))
    }

    /// `conditional` has the arguments of which the result tells, each with whether the callee writes to it.
    fn outcomes(
        &mut self,
        method: MethodId,
        receiver: Option<&Expr>,
        conditional: &[(&Expr, Contract, bool)],
    ) -> Branches {
        let branches = self.branches(|walk, result| {
            for &(value, contract, is_written) in conditional {
                match walk.slot(value).filter(|_| is_written) {
                    Some(slot) => walk.set(slot, contract.gives_when(walk.symbols, result)),
                    None => walk.learn(value, contract.stated_when(result)),
                }
            }
            walk.apply_member_contracts(method, receiver, Some(result));
        });
        self.join(&branches.when_true);
        branches
    }

    pub(crate) fn learn(&mut self, argument: &Expr, stated: Option<Nullness>) {
        match stated {
            Some(Nullness::NotNull) => self.learn_not_null(argument),
            Some(_) => self.learn_maybe_null(argument),
            None => {}
        }
    }

    /// Stores what the callee may have left in a `ref` or `out` argument. Their types have been compared already.
    fn write_back(&mut self, target: &Expr, variable: &Contract, output: Value) {
        let ty = if self.declared_by(target).is_some() { output.ty } else { variable.ty };
        let nullness = if self.is_forgiven(target.span) { Nullness::NotNull } else { output.nullness };
        self.store(target, variable, Given { value: Value { ty, nullness }, span: target.span }, None);
    }

    /// What `Interlocked.CompareExchange` leaves in its location, which is the value if the location was null.
    fn exchanged(&self, passed: &Passed, values: &[Expr]) -> Option<Nullness> {
        let ([location, value, _], [_, _, comparand]) = (&passed.arguments[..], values) else { return None };
        let kept = if self.is_null_literal(comparand.span) { Nullness::NotNull } else { location.nullness() };
        let is_exchange = self.symbols.text(self.symbols[passed.method.definition].name) == "CompareExchange";
        is_exchange.then(|| kept.max(value.nullness()))
    }

    /// Applies `[MemberNotNull]`, or `[MemberNotNullWhen]` if there is a result.
    pub(crate) fn apply_member_contracts(&mut self, method: MethodId, receiver: Option<&Expr>, result: Option<bool>) {
        let symbols = self.symbols;
        for (_, member) in members_not_null(symbols, method).into_iter().filter(|promise| promise.0 == result) {
            let parent = match receiver.filter(|_| !symbols.header(member).modifiers.is_static()) {
                Some(receiver) => self.slot(receiver),
                None => Some(self.member_root(member)),
            };
            let member = symbols.reference(member);
            if let Some((slot, _)) = parent.and_then(|parent| self.member_place(parent, member)) {
                self.set(slot, Nullness::NotNull);
            }
        }
    }

    /// The slot of what has a member of the current type: `this`, or the type itself.
    pub(crate) fn member_root(&mut self, member: Member) -> Slot {
        self.slots.root(if self.symbols.header(member).modifiers.is_static() { Root::Static } else { Root::This })
    }
}
