//! The names that a body declares: variables, constants, local functions and labels (ECMA-334 7.3 and 7.7).
//!
//! Scopes form a tree that is never pruned, so a lambda can be bound later in the scope where it was written.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::binder::Context;
use crate::expressions::RangeVariable;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LocalScopeId(u32);

impl LocalScopeId {
    pub const ROOT: LocalScopeId = LocalScopeId(0);
}

#[derive(Clone)]
pub(crate) enum LocalName {
    /// Declared further on in the block.
    NotYetDeclared,
    Variable(LocalId),
    Constant(Expr),
    RangeVariable(RangeVariable),
    /// A primary constructor's parameter, as the field that members share it through.
    Stored(Expr),
    /// With the scope inside it, which has its type parameters.
    Function(MethodId, clr_lite_symbols::ScopeId),
}

#[derive(Clone, Copy)]
pub(crate) struct LabelTarget {
    pub label: LabelId,
    pub function: FunctionId,
    pub finally_depth: u16,
}

struct LocalScope {
    parent: Option<LocalScopeId>,
    /// The nearest enclosing scope that had any names when this one opened. Lookup skips the rest, of which a long
    /// `else if` chain has one for each branch.
    named_parent: Option<LocalScopeId>,
    function: FunctionId,
    names: FxHashMap<Name, (LocalName, Span)>,
    labels: FxHashMap<Name, LabelTarget>,
    locals: Vec<LocalId>,
    /// Whether its node has taken its variables, so that it can have no more.
    is_closed: bool,
}

pub(crate) struct LocalScopes {
    scopes: Vec<LocalScope>,
    /// Where each name was declared last. Variables that expressions declare are not known in advance, so this is how
    /// one is found to clash with a variable of an earlier nested scope.
    latest: FxHashMap<Name, (LocalScopeId, Span)>,
    /// The `var` variables whose types are not known yet.
    untyped: FxHashSet<LocalId>,
    /// The declarations that have been reported as duplicates.
    duplicates: FxHashSet<Span>,
    /// The declaration of the local constant whose value is being bound.
    pub evaluating: Option<Span>,
}

impl Default for LocalScopes {
    fn default() -> LocalScopes {
        let mut scopes = LocalScopes {
            scopes: Vec::new(),
            latest: FxHashMap::default(),
            untyped: FxHashSet::default(),
            duplicates: FxHashSet::default(),
            evaluating: None,
        };
        scopes.open(None, FunctionId::MEMBER);
        scopes
    }
}

impl LocalScopes {
    fn open(&mut self, parent: Option<LocalScopeId>, function: FunctionId) -> LocalScopeId {
        let (names, labels) = Default::default();
        let named_parent = parent.and_then(|id| {
            let scope = self.get(id);
            if scope.names.is_empty() && scope.labels.is_empty() { scope.named_parent } else { parent }
        });
        self.scopes.push(LocalScope {
            parent,
            named_parent,
            function,
            names,
            labels,
            locals: Vec::new(),
            is_closed: false,
        });
        LocalScopeId(self.scopes.len() as u32 - 1)
    }

    fn get(&self, id: LocalScopeId) -> &LocalScope {
        &self.scopes[id.0 as usize]
    }

    fn get_mut(&mut self, id: LocalScopeId) -> &mut LocalScope {
        &mut self.scopes[id.0 as usize]
    }

    fn outwards(&self, from: LocalScopeId) -> impl Iterator<Item = LocalScopeId> {
        std::iter::successors(Some(from), |&id| self.get(id).named_parent)
    }

    fn encloses(&self, outer: LocalScopeId, inner: LocalScopeId) -> bool {
        std::iter::successors(Some(inner), |&id| self.get(id).parent)
            .take_while(|&id| id >= outer)
            .any(|id| id == outer)
    }

    pub fn find(&self, from: LocalScopeId, name: Name) -> Option<&(LocalName, Span)> {
        // Most names that are not local are in no scope at all, which spares the walk.
        self.latest.get(&name)?;
        self.outwards(from).find_map(|id| self.get(id).names.get(&name))
    }

    /// The function whose code declares a name.
    pub fn declaring_function(&self, from: LocalScopeId, name: Name) -> Option<FunctionId> {
        self.outwards(from)
            .map(|id| self.get(id))
            .find(|scope| scope.names.contains_key(&name))
            .map(|scope| scope.function)
    }

    pub fn visible(&self, from: LocalScopeId) -> impl Iterator<Item = Name> {
        self.outwards(from).flat_map(|id| self.get(id).names.keys().copied())
    }

    pub fn find_label(&self, from: LocalScopeId, name: Name) -> Option<LabelTarget> {
        self.outwards(from).find_map(|id| self.get(id).labels.get(&name)).copied()
    }

    pub fn is_untyped(&self, local: LocalId) -> bool {
        self.untyped.contains(&local)
    }

    /// The scope that announced this very declaration: the current one, or for a switch section the switch's.
    fn announcing(&self, from: LocalScopeId, name: Identifier) -> Option<LocalScopeId> {
        self.outwards(from).take(2).find(|&id| {
            let entry = self.get(id).names.get(&name.name);
            matches!(entry, Some(&(LocalName::NotYetDeclared, span)) if span == name.span)
        })
    }

    /// Of a declaration and one of the same name in an enclosing or a nested scope of its function, the inner one.
    fn clash(&self, scope: LocalScopeId, name: Identifier) -> Option<Span> {
        let &(other, span) = self.latest.get(&name.name).filter(|_| !self.duplicates.contains(&name.span))?;
        let function = self.get(scope).function;
        let mut enclosing = self.outwards(scope).skip(1).take_while(|&id| self.get(id).function == function);
        if enclosing.any(|id| self.get(id).names.contains_key(&name.name)) {
            return Some(name.span);
        }
        let is_nested = other > scope && self.get(other).function == function && self.encloses(scope, other);
        is_nested.then_some(span)
    }
}

impl<'a> Binder<'a> {
    pub fn open_scope(&mut self) -> Context<'a> {
        Context { locals: self.scopes.open(Some(self.context.locals), self.context.function), ..self.context }
    }

    /// Binds in a new scope, and gives the variables that it came to hold.
    pub fn in_scope<R>(&mut self, bind: impl FnOnce(&mut Self) -> R) -> (R, Vec<LocalId>) {
        let context = self.open_scope();
        let result = self.in_context(context, bind);
        (result, self.close_scope(context))
    }

    /// Gives the variables that a scope came to hold.
    pub fn close_scope(&mut self, context: Context) -> Vec<LocalId> {
        let scope = self.scopes.get_mut(context.locals);
        scope.is_closed = true;
        std::mem::take(&mut scope.locals)
    }

    /// Binds part of a form whose scope may have been closed since it was written, and if so in a scope of its own.
    pub fn in_open_scope(&mut self, bind: impl FnOnce(&mut Self) -> Expr) -> Expr {
        if !self.scopes.get(self.context.locals).is_closed {
            return bind(self);
        }
        let (value, locals) = self.in_scope(bind);
        build::sequence(locals, Vec::new(), value)
    }

    /// Gives a name its meaning in the current scope. A name that was announced as not yet declared is not checked
    /// again.
    pub fn declare_name(&mut self, name: Identifier, meaning: LocalName) {
        let scope = self.scopes.announcing(self.context.locals, name).unwrap_or(self.context.locals);
        match self.scopes.get_mut(scope).names.get_mut(&name.name) {
            _ if name.name == Name::EMPTY => {}
            Some((announced, span)) if *span == name.span => *announced = meaning,
            Some(&mut (_, other)) => {
                self.scopes.duplicates.insert(name.span);
                let diagnostic = errors::duplicate_local(name.span.max(other), self.text(name.name));
                self.report(diagnostic.with_label(name.span.min(other), "first declared here"));
            }
            None => {
                if let Some(inner) = self.scopes.clash(scope, name) {
                    self.report(errors::local_hides_enclosing(inner, self.text(name.name)));
                } else if self.names_type_parameter(name.name, &meaning) {
                    self.report(errors::local_named_as_type_parameter(name.span, self.text(name.name)));
                }
                self.scopes.get_mut(scope).names.insert(name.name, (meaning, name.span));
                self.scopes.latest.insert(name.name, (scope, name.span));
            }
        }
    }

    /// Whether the current method or local function has a type parameter of a local's name.
    fn names_type_parameter(&self, name: Name, meaning: &LocalName) -> bool {
        let method = self.method().and_then(|member| self.tables[self.context.function].method(member));
        // A parameter's clash is reported with the declaration.
        let is_parameter = |local: LocalId| matches!(self.tables[local].kind, LocalKind::Parameter(_));
        method.is_some_and(|method| self.has_type_parameter(method, name))
            && !matches!(*meaning, LocalName::Variable(local) if is_parameter(local))
    }

    pub fn has_type_parameter(&self, method: MethodId, name: Name) -> bool {
        self.symbols[method].type_parameters.iter().any(|&parameter| self.symbols[parameter].name == name)
    }

    /// Whether the current scope itself has the name.
    pub fn is_declared_here(&self, name: Name) -> bool {
        self.scopes.get(self.context.locals).names.contains_key(&name)
    }

    /// Declares a variable of the current scope. Without a type, it cannot be used until one is inferred.
    pub fn declare_variable(&mut self, name: Identifier, ty: Option<TypeId>, kind: LocalKind) -> LocalId {
        if self.context.is_async && name.name == Name::AWAIT && self.options.sources.text(name.span) == "await" {
            self.report(errors::await_as_identifier(name.span));
        }
        let local = self.tables.add_local(Local {
            name: (name.name != Name::EMPTY).then_some(name.name),
            span: name.span,
            ty: ty.unwrap_or(TypeId::ERROR),
            ref_kind: RefKind::None,
            kind,
            is_scoped: false,
            is_implicitly_typed: ty.is_none(),
            function: self.context.function,
        });
        if ty.is_none() {
            self.scopes.untyped.insert(local);
        }
        if !matches!(kind, LocalKind::Parameter(_)) {
            self.scopes.get_mut(self.context.locals).locals.push(local);
        }
        self.declare_name(name, LocalName::Variable(local));
        local
    }

    /// A nameless variable of the current scope.
    pub fn declare_temporary(&mut self, ty: Option<TypeId>, span: Span) -> LocalId {
        self.declare_variable(Identifier { name: Name::EMPTY, span }, ty, LocalKind::Temporary)
    }

    pub fn infer_variable_type(&mut self, local: LocalId, ty: TypeId) {
        self.scopes.untyped.remove(&local);
        self.tables[local].ty = ty;
    }

    pub fn local(&self, local: LocalId, span: Span) -> Expr {
        Expr::new(ExprKind::Local(local), self.tables[local].ty, span)
    }

    pub fn declare_label(&mut self, name: Identifier) {
        let Context { locals: scope, function, enclosing, .. } = self.context;
        if self.scopes.get(scope).labels.contains_key(&name.name) {
            return self.report(errors::duplicate_label(name.span, self.text(name.name)));
        }
        if self.scopes.find_label(scope, name.name).is_some() {
            self.report(errors::label_hides_enclosing(name.span, self.text(name.name)));
        }
        let label = self.tables.add_label(name.span);
        self.tables[label].name = Some(name.name);
        let target = LabelTarget { label, function, finally_depth: enclosing.finally_depth };
        self.scopes.get_mut(scope).labels.insert(name.name, target);
    }
}
