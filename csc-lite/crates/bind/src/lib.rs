//! Gives C# syntax its meaning, as bound trees.
//!
//! [`bind_declarations`] evaluates what declarations contain (constants, default arguments and attributes). After that,
//! [`bind_body`] may be called for any method, from any thread.

mod attributes;
mod binder;
mod build;
mod conversions;
mod declarations;
mod errors;
mod evaluation;
mod expressions;
mod fold;
mod functions;
mod library;
mod observation;
mod operand;
mod operators;
mod overloads;
mod patterns;
mod scopes;
mod slots;
mod statements;
mod suggestions;

use clr_lite_diagnostics::SourceMap;

pub(crate) use binder::Binder;
pub use declarations::bind_declarations;
pub use functions::bind_body;
pub use observation::{Observation, Observer, Subject, Variable, VariableKind, extends, observe_alone};

#[derive(Clone, Copy)]
pub struct BindOptions<'a> {
    /// Whether arithmetic outside `checked` and `unchecked` is checked.
    pub checked: bool,
    /// Gives the paths, lines and text that caller-information parameters receive.
    pub sources: &'a SourceMap,
    pub observer: Option<&'a Observer>,
}

/// The vocabulary that every part of the binder uses. Syntax keeps its prefix, since many of its names are also
/// bound's.
mod prelude {
    pub use clr_lite_bound::*;
    pub use clr_lite_diagnostics::{Diagnostic, Span};
    pub use clr_lite_symbols::{
        Constant, Lookup, Member, MemberRef, MethodId, MethodKind, MethodRef, Modifiers, RefKind, SpecialType, Symbols,
        TypeId, TypeKind, Types, WellKnownType,
    };
    pub use clr_lite_syntax::{self as syntax, ExpressionId, ExpressionKind, Identifier, Name, StatementId};

    pub(crate) use crate::binder::Binder;
    pub(crate) use crate::build::{self, Compose};
    pub(crate) use crate::errors;
    pub(crate) use crate::operand::{Form, Operand};
    pub(crate) use crate::slots::{CallSignature, Slot};
}
