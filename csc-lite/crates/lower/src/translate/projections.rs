//! However many cases of a switch look at the same property of their input, its getter runs at most once.
//!
//! A value that several patterns want is kept with a flag that says whether it has been read. That keeps the code as
//! small as the patterns, where a decision graph can be exponentially larger.

use clr_lite_bound::{self as bound, Arguments, ExprKind as Bound, Pattern, PatternKind};
use clr_lite_symbols::{FieldRef, MethodRef, TypeId};
use rustc_hash::FxHashMap;

use super::Translator;
use crate::tree::*;

/// How a part is read from a whole.
#[derive(PartialEq, Eq, Hash)]
enum Access {
    Field(FieldRef),
    /// A getter or a `Deconstruct`, with its constant arguments.
    Call(MethodRef, Vec<i128>),
}

impl Access {
    fn of(value: &bound::Expr) -> Option<Access> {
        let call = |method, arguments: &Arguments| {
            let given = arguments
                .values
                .iter()
                .filter(|argument| !matches!(argument.kind, Bound::Ref(..) | Bound::Placeholder(_)));
            Some(Access::Call(method, given.map(|argument| argument.constant()?.to_integer()).collect::<Option<_>>()?))
        };
        match &value.kind {
            Bound::Field { field, receiver } => match receiver.as_deref()?.kind {
                Bound::Placeholder(_) => Some(Access::Field(*field)),
                _ => None,
            },
            Bound::Property(access) => call(access.getter?, &access.arguments),
            Bound::Call(node) => call(node.method, &node.arguments),
            Bound::Sequence { effects, .. } if let [deconstruction] = &effects[..] => Access::of(deconstruction),
            _ => None,
        }
    }
}

/// The input, or something that is read from it.
#[derive(Default)]
struct Part<'p> {
    /// The expressions that read it, if that runs code.
    readers: Vec<&'p bound::Expr>,
    inner: FxHashMap<Access, usize>,
}

fn collect<'p>(pattern: &'p Pattern, whole: usize, parts: &mut Vec<Part<'p>>) {
    match &pattern.kind {
        PatternKind::Narrow { then: inner, .. } | PatternKind::Not(inner) => collect(inner, whole, parts),
        PatternKind::And(patterns) | PatternKind::Or(patterns) => {
            patterns.iter().for_each(|inner| collect(inner, whole, parts))
        }
        PatternKind::Project { value, then, .. } => {
            let Some(access) = Access::of(value) else { return };
            let (runs_code, fresh) = (matches!(access, Access::Call(..)), parts.len());
            let part = *parts[whole].inner.entry(access).or_insert(fresh);
            if part == fresh {
                parts.push(Part::default());
            }
            parts[part].readers.extend(runs_code.then_some(&**value));
            collect(then, part, parts);
        }
        PatternKind::Discard | PatternKind::Capture(_) | PatternKind::Null | PatternKind::Compare(..) => {}
    }
}

#[derive(Clone, Copy)]
pub(super) struct SharedValue {
    is_read: LocalId,
    value: LocalId,
}

impl Translator<'_> {
    /// Finds what patterns over one input share, and gives it variables in a scope that starts with their matching.
    pub(super) fn share_projections<'p>(&mut self, patterns: impl IntoIterator<Item = &'p Pattern>, scope: &mut Block) {
        let mut parts = vec![Part::default()];
        patterns.into_iter().for_each(|pattern| collect(pattern, 0, &mut parts));
        for Part { readers, .. } in parts.into_iter().filter(|part| part.readers.len() > 1) {
            let [is_read, value] = [TypeId::BOOL, readers[0].ty].map(|ty| self.unit.add_local(ty, Storage::Variable));
            scope.locals.extend([is_read, value]);
            scope.statements.push(self.unit.local(is_read).store(Expr::boolean(false)));
            self.shared_values
                .extend(readers.into_iter().map(|reader| (std::ptr::from_ref(reader), SharedValue { is_read, value })));
        }
    }

    /// The value of a projection, for which `read` is evaluated unless another pattern has done that.
    pub(super) fn projected(&mut self, projection: &bound::Expr, read: Expr) -> Expr {
        let Some(SharedValue { is_read, value }) = self.shared_values.remove(&std::ptr::from_ref(projection)) else {
            return read;
        };
        let (is_read, value, ready) = (self.unit.local(is_read), self.unit.local(value), self.unit.add_label());
        let statements = [
            Stmt::goto_if(is_read.clone(), ready),
            value.clone().store(read),
            is_read.store(Expr::boolean(true)),
            Stmt::Label(ready),
        ];
        value.after(statements.into())
    }
}
