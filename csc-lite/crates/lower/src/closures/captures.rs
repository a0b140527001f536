//! Finds which variables are used outside the function that declares them, and which functions need which of them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::tree::*;

/// A [`Block`] of the unit, numbered in the order of a walk over each function in turn; or `this`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ScopeId(pub usize);

impl ScopeId {
    /// The scope outside all others, whose only variable is `this`.
    pub const THIS: ScopeId = ScopeId(0);
}

pub(super) struct Scope {
    pub owner: FunctionId,
    /// Greater for a scope that is inside another.
    pub depth: (usize, usize),
    pub captured: BTreeSet<LocalId>,
    /// Whether an expression tree refers to one of its variables.
    pub is_quoted: bool,
}

impl Scope {
    fn new(owner: FunctionId, depth: (usize, usize)) -> Scope {
        Scope { owner, depth, captured: BTreeSet::new(), is_quoted: false }
    }
}

#[derive(Clone, Default)]
pub(super) struct Needs {
    /// The scopes of other functions that it uses, or has to pass on.
    pub scopes: BTreeSet<ScopeId>,
    /// Whether it can run after the function that declares it has returned.
    pub escapes: bool,
    /// The functions that call it, make delegates of it, or declare it.
    users: Vec<FunctionId>,
}

pub(super) struct Captures {
    pub scopes: Vec<Scope>,
    pub functions: Vec<Needs>,
}

/// A function and those that it is inside, innermost first.
pub(super) fn enclosing(unit: &Unit, function: FunctionId) -> impl Iterator<Item = FunctionId> {
    std::iter::successors(Some(function), |&inner| unit[inner].parent)
}

impl Captures {
    pub fn find(unit: &mut Unit, suspending: &[FunctionId]) -> Captures {
        let this = Scope::new(FunctionId::MEMBER, (0, 0));
        let captures = Captures { scopes: vec![this], functions: vec![Needs::default(); unit.functions.len()] };
        let mut finder = Finder {
            captures,
            declared: FxHashMap::default(),
            uses: Vec::new(),
            function: FunctionId::MEMBER,
            depth: (0, 0),
        };
        finder.declared.extend(unit[FunctionId::MEMBER].this.map(|this| (this, ScopeId::THIS)));
        for function in (0..unit.functions.len() as u32).map(FunctionId) {
            (finder.function, finder.depth) = (function, (enclosing(unit, function).count(), 0));
            let outermost = ScopeId(finder.captures.scopes.len());
            finder.declared.extend(unit[function].parameters.iter().map(|&parameter| (parameter, outermost)));
            finder.captures.functions[function.index()].users.extend(unit[function].parent);
            finder.block(&mut unit[function].body);
        }

        let Finder { mut captures, declared, uses, .. } = finder;
        for function in suspending {
            captures.functions[function.index()].escapes = true;
        }
        for (function, local) in uses {
            if let Some(&scope) = declared.get(&local)
                && captures.scopes[scope.0].owner != function
            {
                captures.scopes[scope.0].captured.insert(local);
                captures.require(function, scope);
            }
        }
        captures
    }

    /// Records that a function needs a scope, and so do all between it and the scope's owner.
    fn require(&mut self, function: FunctionId, scope: ScopeId) {
        let mut pending = vec![function];
        while let Some(function) = pending.pop() {
            let needs = &mut self.functions[function.index()];
            if function != self.scopes[scope.0].owner && needs.scopes.insert(scope) {
                pending.extend(&needs.users);
            }
        }
    }
}

struct Finder {
    captures: Captures,
    declared: FxHashMap<LocalId, ScopeId>,
    uses: Vec<(FunctionId, LocalId)>,
    function: FunctionId,
    depth: (usize, usize),
}

impl Rewriter for Finder {
    fn block(&mut self, block: &mut Block) {
        let scope = ScopeId(self.captures.scopes.len());
        self.captures.scopes.push(Scope::new(self.function, self.depth));
        self.declared.extend(block.locals.iter().map(|&local| (local, scope)));
        self.depth.1 += 1;
        self.statements(&mut block.statements);
        self.depth.1 -= 1;
    }

    fn expression(&mut self, expression: &mut Expr) {
        match expression.kind {
            ExprKind::Local(local) if self.function != FunctionId::MEMBER => self.uses.push((self.function, local)),
            ExprKind::Reflect { ref field, .. } => {
                if let ExprKind::Local(local) = field.kind
                    && let Some(scope) = self.declared.get(&local)
                {
                    let scope = &mut self.captures.scopes[scope.0];
                    scope.captured.insert(local);
                    scope.is_quoted = true;
                }
            }
            ExprKind::Call { method: Method::Function(callee, _), .. } => {
                self.captures.functions[callee.index()].users.push(self.function);
            }
            ExprKind::NewDelegate { method: Method::Function(target, _), .. } => {
                let needs = &mut self.captures.functions[target.index()];
                needs.users.push(self.function);
                needs.escapes = true;
            }
            _ => {}
        }
        expression.walk(self);
    }
}
