//! The way back from a source symbol to its syntax.

use clr_lite_diagnostics::Span;
use clr_lite_syntax::{Argument, Body, ConstructorInitializer, DeclarationId, ExpressionId, StatementId};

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
    /// The declaration is the type's.
    Primary(Declared),
    Record(RecordMember),
    Skeleton,
}

/// An extension block, and the two types that describe it to other compilers.
#[derive(Debug)]
pub(crate) struct ExtensionBlock {
    pub declared: Declared,
    pub type_parameters: Vec<TypeParameterId>,
    pub receiver: Parameter,
    pub grouping: TypeDefId,
    pub marker: TypeDefId,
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
    /// Stores its parameters, runs field initializers, which can use them, and calls the base constructor.
    PrimaryConstructor {
        scope: ScopeId,
        base_arguments: &'a [Argument],
        base_span: Span,
    },
    Record(RecordMember),
    /// Only describes an extension member to other compilers, and throws if it is called.
    Skeleton,
    /// An accessor of an automatically implemented property or of a field-like event, or a generated regex.
    Automatic(FieldId),
    /// The method is abstract, external, partial and unimplemented, or not a member declared in source.
    None,
}

/// A method that the compiler supplies for a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordMember {
    EqualityContract,
    ToString,
    PrintMembers,
    Equality,
    Inequality,
    GetHashCode,
    EqualsObject,
    /// The override of the base record's `Equals`.
    EqualsBase,
    Equals,
    Clone,
    CopyConstructor,
    Deconstruct,
}

#[derive(Debug)]
pub struct PrimaryConstructor {
    pub method: MethodId,
    /// For each parameter, the field that it is stored in: a record property's backing field, or the hidden field
    /// through which other members use it.
    pub storage: Vec<Option<FieldId>>,
}
