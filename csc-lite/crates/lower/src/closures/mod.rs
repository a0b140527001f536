//! Closure conversion: afterwards, no function names a variable of another.
//!
//! The captured variables of a scope move into an environment that is made each time the scope is entered, which gives
//! each iteration of a loop its own (ECMA-334 12.19.6.3).

mod cache;
mod captures;
mod environments;

use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodKind, Symbols};

use crate::tree::*;
use crate::{Library, Lowered, errors};
use cache::DelegateCache;
use captures::{Captures, ScopeId};
use environments::{EnvironmentKind, Environments};

pub(crate) fn convert(
    library: Library,
    unit: &mut Unit,
    suspending: &[FunctionId],
    pointed_at: &[(LocalId, Span)],
) -> Lowered<()> {
    let functions = (0..unit.functions.len() as u32).map(FunctionId);
    let captures = Captures::find(unit, suspending);
    let environments = Environments::plan(library, unit, captures)?;
    if let Some(&(local, at)) = pointed_at.iter().find(|(local, _)| environments.fields.contains_key(local)) {
        let name = unit[local].name.map_or("", |name| library.symbols.text(name));
        return Err(errors::captured_and_pointed_at(at, name).into());
    }
    let mut cache = DelegateCache::default();
    for function in functions.clone() {
        if matches!(unit[function].role, Role::Lambda(_)) && unit[function].this.is_none() {
            cache.adopt(library, unit, function)?;
        }
    }

    let symbols = library.symbols;
    let mut converter = Converter {
        symbols,
        unit,
        environments: &environments,
        cache,
        member_runs_once: symbols[library.user].kind == MethodKind::StaticConstructor,
        has_primary_constructor: symbols.primary_constructor(symbols[library.user].owner).is_some(),
        function: FunctionId::MEMBER,
        last_scope: ScopeId::THIS,
    };
    for function in functions {
        converter.function = function;
        let mut body = std::mem::take(&mut converter.unit[function].body);
        converter.block(&mut body);
        converter.unit[function].body = body;
    }
    Ok(())
}

struct Converter<'a> {
    symbols: &'a Symbols,
    unit: &'a mut Unit,
    environments: &'a Environments,
    cache: DelegateCache,
    member_runs_once: bool,
    has_primary_constructor: bool,
    function: FunctionId,
    /// Blocks are met in the order in which [`Captures::find`] numbered them.
    last_scope: ScopeId,
}

impl Rewriter for Converter<'_> {
    fn block(&mut self, block: &mut Block) {
        self.last_scope.0 += 1;
        let scope = self.last_scope;
        self.statements(&mut block.statements);
        if self.environments.by_scope.contains_key(&scope) {
            self.enter(scope, block);
        }
    }

    fn expression(&mut self, expression: &mut Expr) {
        expression.walk(self);
        match &mut expression.kind {
            ExprKind::Local(local) => {
                if let Some(&(scope, class, field)) = self.environments.fields.get(local) {
                    *expression = self.unit.field(self.environment(scope), class, field);
                } else if self.unit[FunctionId::MEMBER].this == Some(*local) {
                    *expression = self.environment(ScopeId::THIS);
                }
            }
            ExprKind::Call { method: Method::Function(callee, _), arguments, .. } => {
                let access = &self.environments.access[callee.index()];
                arguments.splice(0..0, access.home.map(|home| self.environment(home)));
                arguments
                    .extend(access.by_reference.keys().map(|&scope| self.environment(scope).address(Purpose::Write)));
            }
            ExprKind::NewDelegate { receiver: receiver @ None, method, .. } => {
                if let Method::Function(target, _) = *method {
                    if let Some(home) = self.environments.access[target.index()].home {
                        *receiver = Some(self.environment(home).into());
                        return;
                    }
                    *receiver = self.cache.receiver(self.unit, target).map(Box::new);
                }
                if !(self.member_runs_once && self.function == FunctionId::MEMBER) {
                    let in_scope = &self.environments.type_parameters[self.function.index()];
                    *expression = self.cache.once(self.unit, in_scope, expression.take());
                }
            }
            _ => {}
        }
    }
}

impl Converter<'_> {
    /// A scope's environment, as the current function reaches it.
    fn environment(&self, scope: ScopeId) -> Expr {
        let Environments { captures, by_scope, access, .. } = self.environments;
        let access = &access[self.function.index()];
        if captures.scopes[scope.0].owner == self.function {
            return self.unit.local(by_scope[&scope].local);
        }
        if let Some(&parameter) = access.by_reference.get(&scope) {
            return self.unit.local(parameter).followed();
        }
        let (home, this) =
            access.home.zip(self.unit[self.function].this).expect("a function that needs an object has a home");
        let this = self.unit.local(this);
        match (&by_scope[&home].kind, this.ty) {
            (EnvironmentKind::Class { links, .. }, Type::Class(class)) if scope != home => {
                self.unit.field(this, class, links[&scope])
            }
            _ => this,
        }
    }

    /// Makes a block start by setting up its environment.
    fn enter(&mut self, scope: ScopeId, block: &mut Block) {
        let Environments { by_scope, fields, .. } = self.environments;
        let environment = self.environment(scope);
        block.locals.retain(|local| !fields.contains_key(local));
        block.locals.push(by_scope[&scope].local);

        let mut setup = Vec::new();
        if let (EnvironmentKind::Class { constructor, links }, Type::Class(class)) =
            (&by_scope[&scope].kind, environment.ty)
        {
            setup.push(environment.clone().store(Expr::construct(*constructor, Vec::new(), environment.ty)));
            for (&outer, &link) in links {
                let store = self.unit.field(environment.clone(), class, link).store(self.environment(outer));
                // A constructor may not hand `this` out before its base class has initialised it.
                match (outer == ScopeId::THIS).then(|| self.constructor_call(block)).flatten() {
                    Some(position) => block.statements.insert(position + 1, store),
                    None => setup.push(store),
                }
            }
        }
        for &parameter in &self.unit[self.function].parameters {
            if let Some(&(_, class, field)) = fields.get(&parameter).filter(|(holder, ..)| *holder == scope) {
                setup.push(self.unit.field(environment.clone(), class, field).store(self.unit.local(parameter)));
            }
        }
        block.statements.splice(0..0, setup);
    }

    /// The position of the call of the base constructor, unless code before it may need `this`. The initialisers of a
    /// type with a primary constructor do, for the parameters that it keeps in fields.
    fn constructor_call(&self, block: &Block) -> Option<usize> {
        if self.has_primary_constructor {
            return None;
        }
        block.statements.iter().position(|statement| statement.calls_constructor(self.symbols))
    }
}
