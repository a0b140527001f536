//! The bodies of members, lambdas and local functions.

mod asynchronous;
mod constructor_cycles;
mod constructors;
mod iterators;
mod lambdas;
mod local_functions;
mod primary_constructors;
mod records;
mod returns;

use clr_lite_symbols::{MethodBody, ParameterFlags, ScopeId, nested_statements};
pub(crate) use lambdas::{Lambda, Retries, has_attributes};
pub(crate) use returns::PendingReturn;

use crate::BindOptions;
use crate::binder::{Context, ThisAccess};
use crate::prelude::*;

/// Binds a method, if the source gives it any code. There is a body even if there are errors.
pub fn bind_body(symbols: &Symbols, options: &BindOptions, method: MethodId) -> (Option<Body>, Vec<Diagnostic>) {
    let (source, declared) = (symbols.method_body(method), &symbols[method]);
    let scope = match source {
        MethodBody::Written { scope, .. }
        | MethodBody::TopLevel { scope, .. }
        | MethodBody::PrimaryConstructor { scope, .. } => Some(scope),
        MethodBody::ImplicitConstructor | MethodBody::Record(_) | MethodBody::Skeleton => {
            symbols.type_scope(declared.owner)
        }
        MethodBody::Automatic(_) | MethodBody::None => None,
    };
    let Some(scope) = scope else { return (None, Vec::new()) };
    let mut binder = Binder::for_expression(symbols, options, scope);
    binder.member = Some(method.into());
    binder.context.this = if declared.modifiers.is_static() { ThisAccess::StaticMember } else { ThisAccess::Available };
    let block = binder.bind_member_body(method, source);
    if let Some(failure) = binder.retries.failure() {
        return (None, vec![failure]);
    }
    binder.diagnostics.append(&mut binder.refusals);
    binder.diagnostics.extend(symbols.first_reference_error());
    (Some(Body { method, block, tables: binder.tables }), binder.diagnostics)
}

impl<'a> Binder<'a> {
    fn bind_member_body(&mut self, method: MethodId, source: MethodBody<'a>) -> Block {
        let span = self.symbols[method].origin.span().unwrap_or_default();
        self.tables[FunctionId::MEMBER].span = span;
        self.context = self.open_scope();
        self.declare_signature(method);
        match source {
            MethodBody::PrimaryConstructor { base_arguments, base_span, .. } => {
                return self.bind_primary_constructor(method, base_arguments, base_span);
            }
            MethodBody::Record(member) => return self.record_body(member, span),
            MethodBody::Skeleton => {
                let null = build::constant(Constant::Null, span);
                return Block::new(vec![Stmt::new(StmtKind::Throw(Some(null)), span)], span);
            }
            _ => {}
        }
        let (mut block, locals) = self.in_scope(|binder| {
            let initializer = if let MethodBody::Written { initializer, .. } = source { initializer } else { None };
            let prologue = binder.bind_constructor_prologue(method, initializer, span);
            let block = match source {
                MethodBody::Written { body, .. } => binder.bind_function_body(body),
                MethodBody::TopLevel { statements, .. } => binder.bind_statements(statements, span),
                _ => Block::new(Vec::new(), span),
            };
            let mut block = binder.complete_function(block);
            block.statements.splice(0..0, prologue);
            block
        });
        block.locals.extend(locals);
        block
    }

    /// Gives the current function a method's parameters and result.
    fn declare_signature(&mut self, method: MethodId) {
        let (symbols, function) = (self.symbols, self.context.function);
        let signature = symbols.definition_signature(method);
        for parameter in &signature.parameters {
            let span = symbols[parameter.id].origin.span().unwrap_or(self.tables[function].span);
            // Parameters with one name have been reported with the declaration.
            let name = Some(symbols.name_in_body(method, parameter))
                .filter(|&name| !self.is_declared_here(name))
                .unwrap_or(Name::EMPTY);
            let local = self.declare_parameter(Identifier { name, span }, parameter.into());
            self.tables[local].is_scoped = parameter.flags.contains(ParameterFlags::SCOPED);
        }
        self.tables[function].return_type = signature.return_type;
        self.tables[function].return_ref_kind = signature.return_ref_kind;
        if symbols[method].modifiers.contains(Modifiers::ASYNC) {
            self.make_async(function);
            self.context.is_async = true;
        }
    }

    fn declare_parameter(&mut self, name: Identifier, Slot { ref_kind, ty }: Slot) -> LocalId {
        let function = self.context.function;
        let position = self.tables[function].parameters.len() as u16;
        let local = self.declare_variable(name, Some(ty), LocalKind::Parameter(position));
        self.tables[local].ref_kind = ref_kind;
        self.tables[function].parameters.push(local);
        local
    }

    /// Binds a lambda or a local function, in a scope for its parameters, with its own jumps and returns.
    fn in_function<R>(
        &mut self,
        kind: FunctionKind,
        is_static: bool,
        span: Span,
        bind: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let function = self.tables.add_function(Function::new(kind, Some(self.context.function), TypeId::ERROR, span));
        let static_function = if is_static { Some(function) } else { self.context.static_function };
        let context = Context {
            function,
            static_function,
            enclosing: self.context.enclosing.around_function(),
            is_async: false,
            ..self.context
        };
        let outer_returns = std::mem::take(&mut self.returns);
        let result = self.in_context(context, |binder| {
            binder.context = binder.open_scope();
            bind(binder)
        });
        self.returns = outer_returns;
        result
    }

    /// The body of a function whose result type is known.
    fn bind_function_body(&mut self, body: syntax::Body) -> Block {
        let expression = match body {
            syntax::Body::Block(block) => {
                return self.in_context(Context { scope: self.body_scope(block), ..self.context }, |binder| {
                    binder.bind_block(block)
                });
            }
            syntax::Body::Expression(expression) => expression,
        };
        let syntax::Expression { kind, span } = &self.tree()[expression];
        let (statement, locals) = self.in_scope(|binder| match *kind {
            ExpressionKind::Throw(exception) => {
                Stmt::new(StmtKind::Throw(Some(binder.bind_exception(exception))), *span)
            }
            _ if binder.tables[binder.context.function].result() == TypeId::VOID => {
                binder.bind_expression_statement(expression, *span)
            }
            _ => binder.bind_return(Some(expression), *span),
        });
        Block { locals, statements: vec![statement], span: *span }
    }

    /// An iterator's body is a safe context, even inside an unsafe declaration.
    fn body_scope(&self, body: StatementId) -> ScopeId {
        let scope = self.context.scope;
        let yields = |statement: &&syntax::Statement| {
            matches!(statement.kind, syntax::StatementKind::YieldReturn(_) | syntax::StatementKind::YieldBreak)
        };
        let is_iterator = || nested_statements(self.tree(), &[body]).iter().any(yields);
        if self.symbols.is_unsafe(scope) && is_iterator() { self.symbols.safe_scope(scope) } else { scope }
    }

    fn complete_function(&mut self, mut block: Block) -> Block {
        let returns = std::mem::take(&mut self.returns);
        self.check_stream_yields(self.context.function);
        self.complete_returns(self.context.function, returns, &mut block);
        block
    }
}
