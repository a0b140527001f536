//! What a call of a local function needs and assigns of the variables that it captures (ECMA-334 §9.4.4.33).
//!
//! That does not depend on where the function is declared. So the functions of a block are walked before its other
//! statements, each after those that it uses, and only recursion makes the walk assume anything.

use clr_lite_bound::{Block, Expr, ExprKind, FunctionId, FunctionKind, LocalId, Stmt, StmtKind, Tables, Visitor};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodId, MethodKind};
use rustc_hash::FxHashMap;

use super::Walk;
use super::state::Bits;

#[derive(Clone)]
pub struct Effect {
    needs: Bits,
    assigns: Bits,
}

struct Declaration<'a> {
    method: MethodId,
    id: FunctionId,
    body: &'a Block,
}

/// Whether the local belongs to the function, or to one nested in it.
pub fn declares(tables: &Tables, function: FunctionId, local: LocalId) -> bool {
    std::iter::successors(Some(tables[local].function), |&inner| tables[inner].parent).any(|it| it == function)
}

impl Walk<'_> {
    /// Walks the local functions that are among these statements.
    pub(super) fn local_functions(&mut self, statements: &[Stmt]) {
        let declarations = statements.iter().filter_map(|statement| {
            let StmtKind::LocalFunction { function: id, ref body } = statement.kind else { return None };
            let FunctionKind::Local(method) = self.tables[id].kind else { return None };
            Some(Declaration { method, id, body })
        });
        let declarations: Vec<_> = declarations.collect();
        for position in callees_first(&declarations) {
            self.local_function(&declarations[position]);
        }
    }

    fn local_function(&mut self, &Declaration { method, id, body }: &Declaration) {
        let none = Bits::none(self.variables.size());
        let outer = self.local_function.replace((id, none.clone()));
        let exit = self.function(id, body, none.clone());
        let reads = std::mem::replace(&mut self.local_function, outer);
        let mut effect = Effect { needs: reads.map_or_else(|| none.clone(), |(_, reads)| reads), assigns: none };
        // The body of an iterator or an async function may not have run when the call returns.
        if self.tables[id].iterator_element.is_none() && self.tables[id].async_result.is_none() {
            let assigned = exit.assigned.iter().take_while(|&bit| bit < self.variables.kept_bits().start);
            effect.assigns.insert(assigned.filter(|&bit| !declares(self.tables, id, self.variables.owner(bit))));
        }
        if let Some(assumed) = self.effects.get(&method) {
            effect.needs.unite(&assumed.needs);
            self.is_stale |= effect.needs != assumed.needs || effect.assigns != assumed.assigns;
        }
        self.effects.insert(method, effect);
    }

    /// Checks what a local function needs where it is called or made a delegate, and gives what a call assigns.
    pub(super) fn use_method(&mut self, method: MethodId, span: Span) -> Option<Bits> {
        if self.symbols[method].kind != MethodKind::LocalFunction {
            return None;
        }
        let size = self.variables.size();
        // Until its body has been walked, it is taken to be harmless; later walks only take that back.
        let harmless = || Effect { needs: Bits::none(size), assigns: Bits::all(size) };
        let Effect { needs, assigns } = self.effects.entry(method).or_insert_with(harmless).clone();
        for bit in needs.iter() {
            self.read(self.variables.owner(bit).into(), bit..bit + 1, None, span);
        }
        Some(assigns)
    }
}

/// The positions of the declarations, in the postorder of a search along their uses of each other.
fn callees_first(declarations: &[Declaration]) -> Vec<usize> {
    if declarations.len() < 2 {
        return (0..declarations.len()).collect();
    }
    let mut unvisited: FxHashMap<_, _> = declarations.iter().map(|it| it.method).zip(0..).collect();
    let (mut order, mut path) = (Vec::new(), Vec::new());
    for root in declarations {
        let mut next = Some(root.method);
        loop {
            match next {
                Some(method) => {
                    path.extend(unvisited.remove(&method).map(|at: usize| (at, used_by(declarations[at].body))))
                }
                None => order.extend(path.pop().map(|(position, _)| position)),
            }
            let Some((_, used)) = path.last_mut() else { break };
            next = used.pop();
        }
    }
    order
}

/// The methods that a body calls or makes delegates of.
fn used_by(body: &Block) -> Vec<MethodId> {
    struct Used(Vec<MethodId>);

    impl Visitor for Used {
        fn visit_expr(&mut self, expr: &Expr) {
            match &expr.kind {
                ExprKind::Call(call) => self.0.push(call.method.definition),
                ExprKind::NewDelegate { method, .. } => self.0.push(method.definition),
                _ => {}
            }
            self.walk_expr(expr);
        }
    }

    let mut used = Used(Vec::new());
    used.visit_block(body);
    used.0
}
