//! The way back from a source symbol to its syntax.

use clr_lite_syntax::{Body, ConstructorInitializer, DeclarationId, ExpressionId, StatementId};

use super::*;

/// A declaration, and the scope inside it, which knows its file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Declared {
    pub scope: ScopeId,
    pub declaration: DeclarationId,
}

/// One declaration of a type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TypePart {
    pub declaration: DeclarationId,
    /// For the base clause and the constraints, which see the type's parameters but not its members.
    pub header: ScopeId,
    pub body: ScopeId,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum MethodSyntax {
    Whole(Declared),
    /// The accessor at an index in its property's or event's list.
    Accessor(Declared, usize),
    Partial {
        definition: Declared,
        implementation: Declared,
    },
    TopLevel(ScopeId),
}

/// The expressions in a field's declaration. A backing field has the initializer of its property or event.
#[derive(Clone, Copy, Debug)]
pub struct FieldSource {
    pub scope: ScopeId,
    pub initializer: Option<ExpressionId>,
    pub buffer_size: Option<ExpressionId>,
    pub(crate) declaration: DeclarationId,
}

/// Where the code of a method comes from.
#[derive(Clone, Copy, Debug)]
pub enum MethodBody<'a> {
    Written {
        scope: ScopeId,
        body: Body,
        initializer: Option<&'a ConstructorInitializer>,
    },
    TopLevel {
        scope: ScopeId,
        statements: &'a [StatementId],
    },
    /// A default or static constructor, which runs field initializers and, if it is not static, calls `base()`.
    ImplicitConstructor,
    /// An accessor of an automatically implemented property or of a field-like event.
    Automatic(FieldId),
    /// The method is abstract, external, partial and unimplemented, or not a member declared in source.
    None,
}
