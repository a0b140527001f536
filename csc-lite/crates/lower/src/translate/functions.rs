//! The member's own code, lambdas, local functions and delegates. What they capture is left to `closures`.

use clr_lite_bound as bound;
use clr_lite_symbols::{
    Accessibility, MethodId, MethodKind, MethodRef, Modifiers, NewMethod, Origin, ParameterFlags, TypeDefKind, TypeId,
};

use super::calls::Receiver;
use super::{Frame, Translator, passed};
use crate::Lowered;
use crate::coroutines::{Coroutine, StateMachine};
use crate::tree::*;

impl Translator<'_> {
    pub fn member(&mut self, body: &bound::Block) -> Lowered<()> {
        self.define(FunctionId::MEMBER, FunctionId::MEMBER, body)?;
        let method = &self.symbols[self.method];
        if method.kind == MethodKind::Constructor && self.symbols[method.owner].kind == TypeDefKind::Struct {
            self.default_unassigned_fields();
        }
        if method.kind == MethodKind::Destructor
            && let Some(base) = self.symbols.base_type(self.symbols.instance_type(method.owner))
        {
            let finalize = self.library.method(base, "Finalize", &[])?;
            let finally = vec![Stmt::Expression(self.invoke(Receiver::Base, finalize, Vec::new()))];
            let body = &mut self.unit[FunctionId::MEMBER].body.statements;
            *body = vec![Stmt::protected(std::mem::take(body), Handlers::Finally(finally))];
        }
        Ok(())
    }

    /// Gives a function of the unit the parameters and code of one in the bound tables, whose ids are not the same:
    /// those also number the lambdas that overload resolution tried and dropped.
    fn define(&mut self, function: FunctionId, source: FunctionId, body: &bound::Block) -> Lowered<()> {
        let source = &self.tables[source];
        let parent = std::mem::replace(&mut self.frame, Frame::new(function));
        self.frame.coroutine = self.start_coroutine(source)?;
        let (span, last) = (body.span, body.statements.last().map(|last| last.span));
        let mut body = self.block(body)?;
        // What runs off the end does so at the closing brace, if there is one.
        if last.is_none_or(|last| last.end < span.end) {
            self.mark(span.last_byte(), &mut body.statements);
        }
        if self.frame.needs_spilling {
            self.spill(&mut body)?;
        }
        let frame = std::mem::replace(&mut self.frame, parent);
        self.coroutines.extend(frame.coroutine);

        let lowered = &mut self.unit[function];
        lowered.parent = (function != FunctionId::MEMBER).then_some(self.frame.function);
        lowered.parameters = source.parameters.clone();
        lowered.body = body;
        Ok(())
    }

    fn start_coroutine(&mut self, source: &bound::Function) -> Lowered<Option<Coroutine>> {
        if source.async_result.is_none() && source.iterator_element.is_none() {
            return Ok(None);
        }
        let function = self.frame.function;
        let machine = StateMachine::new(&mut self.unit, function, source.iterator_element.is_none());
        let yields = source.iterator_element.map(|element| self.start_yields(machine.class, element));
        let awaits = source.async_result.map(|_| self.start_awaits(machine.class, source)).transpose()?;
        Ok(Some(Coroutine { function, machine, yields, awaits }))
    }

    fn member_name(&self) -> &str {
        self.symbols.text(self.symbols[self.method].name)
    }

    pub(super) fn lambda(&mut self, source: FunctionId, body: &bound::Block, delegate: TypeId) -> Lowered<Expr> {
        let name = Name::Numbered(format!("<{}>b__", self.member_name()).into());
        let result = passed(self.tables[source].return_type, self.tables[source].return_ref_kind);
        let symbol =
            self.tables[source].attributed.or_else(|| self.describe_references(&self.tables[source], delegate));
        let function = self.unit.add_function(Function::new(name, Role::Lambda(symbol), result));
        self.define(function, source, body)?;
        self.delegate(None, function.into(), Dispatch::Direct, delegate)
    }

    /// A method with a lambda's signature, if that says how far references may go, which only attributes can record.
    fn describe_references(&self, lambda: &bound::Function, delegate: TypeId) -> Option<MethodId> {
        let (symbols, locals) = (self.symbols, lambda.parameters.iter().map(|&local| &self.tables[local]));
        let holds_reference = |local: &bound::Local| local.ref_kind.is_by_ref() || symbols.is_ref_like(local.ty);
        if !lambda.return_ref_kind.is_by_ref() && !locals.clone().any(holds_reference) {
            return None;
        }
        let invoke = symbols.definition_signature(symbols.delegate_invoke(delegate)?.definition);
        let parameters = locals.zip(&invoke.parameters).map(|(local, invoked)| {
            let name = local.name.unwrap_or(invoked.name);
            let mut parameter = symbols.new_parameter(name, local.ty, local.ref_kind, Origin::Synthesized);
            parameter
                .flags
                .set(ParameterFlags::SCOPED, local.is_scoped || invoked.is_params() && symbols.is_ref_like(local.ty));
            parameter
        });
        let member = &symbols[self.method];
        Some(symbols.add_method(NewMethod {
            name: member.name,
            owner: member.owner,
            kind: MethodKind::LocalFunction,
            accessibility: Accessibility::Private,
            modifiers: Modifiers::IMPLICIT,
            type_parameters: Vec::new(),
            signature: symbols.new_signature(lambda.return_type, lambda.return_ref_kind, parameters.collect()),
            origin: Origin::Synthesized,
        }))
    }

    pub(super) fn local_function(&mut self, source: FunctionId, body: &bound::Block) -> Lowered<()> {
        let bound::FunctionKind::Local(method) = self.tables[source].kind else {
            unreachable!("a statement declares only local functions")
        };
        let function = self.declare_local_function(method);
        self.define(function, source, body)
    }

    /// A local function may be called before its declaration, so whichever comes first adds it to the unit.
    fn declare_local_function(&mut self, method: MethodId) -> FunctionId {
        if let Some(&function) = self.local_functions.get(&method) {
            return function;
        }
        let (definition, signature) = (&self.symbols[method], self.symbols.definition_signature(method));
        let name = Name::Numbered(format!("<{}>g__{}|", self.member_name(), self.symbols.text(definition.name)).into());
        let function = self.unit.add_function(Function {
            type_parameters: definition.type_parameters.clone(),
            ..Function::new(name, Role::LocalFunction(method), passed(signature.return_type, signature.return_ref_kind))
        });
        self.local_functions.insert(method, function);
        if definition.modifiers.contains(Modifiers::EXTERN) {
            self.declare_parameters(function, method);
        }
        function
    }

    /// Gives a function that has no body in source the parameters of its symbol.
    pub fn declare_parameters(&mut self, function: FunctionId, method: MethodId) {
        for parameter in &self.symbols.definition_signature(method).parameters {
            let local = self.unit.add_local(passed(parameter.ty, parameter.ref_kind), Storage::Variable);
            self.unit[function].parameters.push(local);
        }
    }

    pub(super) fn callee(&mut self, method: MethodRef) -> Method {
        match self.symbols[method.definition].kind {
            MethodKind::LocalFunction => {
                Method::Function(self.declare_local_function(method.definition), method.arguments)
            }
            _ => Method::Symbol(method),
        }
    }

    pub(super) fn method_group(
        &mut self,
        receiver: Option<&bound::Expr>,
        method: MethodRef,
        constrained_to: Option<TypeId>,
        delegate: TypeId,
    ) -> Lowered<Expr> {
        let callee = self.callee(method);
        let receiver = receiver.filter(|_| matches!(callee, Method::Symbol(_)));
        let is_virtual = self.symbols[method.definition].modifiers.is_virtual();
        let (receiver, dispatch) = match self.receiver(receiver, constrained_to)? {
            Receiver::Type(parameter) => (None, parameter.map_or(Dispatch::Direct, Dispatch::ConstrainedStatic)),
            Receiver::Base if let Some(forwarder) = self.base_forwarder(method) => {
                return self.delegate(None, forwarder.into(), Dispatch::Direct, delegate);
            }
            Receiver::Base => (Some(self.this()), Dispatch::Direct),
            Receiver::Value(value) => (Some(value), if is_virtual { Dispatch::Virtual } else { Dispatch::Direct }),
        };
        self.delegate(receiver.map(|receiver| self.boxed(receiver)), callee, dispatch, delegate)
    }

    fn delegate(&self, receiver: Option<Expr>, method: Method, dispatch: Dispatch, ty: TypeId) -> Lowered<Expr> {
        let constructor = self.library.method(ty, ".ctor", &[TypeId::OBJECT, TypeId::NINT])?;
        Ok(Expr::new(ExprKind::NewDelegate { constructor, receiver: receiver.map(Box::new), method, dispatch }, ty))
    }
}
