//! How far a reference or a `ref struct` value may travel, together with the reason, which is what an error must give.

use clr_lite_bound::LocalId;
use clr_lite_diagnostics::Span;
use clr_lite_symbols::MethodId;
use clr_lite_syntax::Name;

/// A safe context (ECMA-334 §9.7.2, §16.4.15). A greater one is narrower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Context(u32);

impl Context {
    pub const CALLER: Context = Context(0);
    /// The caller, but only by being returned or through an `out` parameter.
    pub const RETURN_ONLY: Context = Context(1);
    pub const FUNCTION: Context = Context(2);

    pub fn nested(self) -> Context {
        Context(self.0 + 1)
    }
}

#[derive(Clone, Copy)]
pub enum Cause {
    /// The variable may hold references to the stack.
    Contents(LocalId),
    /// The variable itself, or a field of it, is what would be referred to.
    Storage {
        local: LocalId,
        is_field: bool,
    },
    This,
    StackAlloc,
    /// A collection expression, or the elements of a `params` span.
    Collection,
    /// A value that is not a variable, and so lives in a temporary.
    Temporary,
}

/// A call whose result may hold what was passed for one of its parameters.
#[derive(Clone, Copy)]
pub struct Passage {
    pub span: Span,
    pub method: MethodId,
    pub parameter: Name,
}

#[derive(Clone)]
pub struct Limit {
    pub context: Context,
    pub cause: Cause,
    pub span: Span,
    /// The calls between the cause and the expression, innermost first.
    pub passages: Vec<Passage>,
}

impl Limit {
    /// The limit of a value that holds this reference.
    pub fn held(self) -> Limit {
        match self.cause {
            Cause::Storage { local, .. } => Limit { cause: Cause::Contents(local), ..self },
            _ => self,
        }
    }

    /// What may go anywhere has no limit.
    pub fn new(context: Context, cause: Cause, span: Span) -> Option<Limit> {
        (context > Context::CALLER).then_some(Limit { context, cause, span, passages: Vec::new() })
    }
}

pub fn context_of(limit: &Option<Limit>) -> Context {
    limit.as_ref().map_or(Context::CALLER, |limit| limit.context)
}

/// The first of the narrowest.
pub fn narrowest(limits: impl IntoIterator<Item = Option<Limit>>) -> Option<Limit> {
    limits.into_iter().flatten().reduce(|first, next| if next.context > first.context { next } else { first })
}
