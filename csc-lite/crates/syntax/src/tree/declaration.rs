//! Namespaces, types and their members (ECMA-334 §14 to §20).

use clr_lite_diagnostics::Span;

use super::{
    Argument, DeclarationId, Declarator, ExpressionId, Identifier, Modifiers, OverloadedOperator, RefKind, RefType,
    StatementId, SyntaxTree, TypeSyntaxId,
};

/// The contents of a file or of a namespace declaration. Members are namespaces, types and delegates only.
#[derive(Clone, Debug, Default)]
pub struct NamespaceBody {
    pub extern_aliases: Vec<Identifier>,
    pub usings: Vec<UsingDirective>,
    pub members: Vec<DeclarationId>,
}

#[derive(Clone, Copy, Debug)]
pub struct UsingDirective {
    pub is_global: bool,
    pub is_static: bool,
    pub is_unsafe: bool,
    pub alias: Option<Identifier>,
    pub target: TypeSyntaxId,
    pub span: Span,
}

/// One attribute. `[return: A, B]` is two, each with the target.
#[derive(Clone, Debug)]
pub struct Attribute {
    pub target: Option<Identifier>,
    pub name: TypeSyntaxId,
    /// The constructor's arguments.
    pub arguments: Vec<Argument>,
    /// The `Name = value` arguments.
    pub assignments: Vec<(Identifier, ExpressionId)>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub attributes: Vec<Attribute>,
    pub modifiers: Modifiers,
    pub kind: DeclarationKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum DeclarationKind {
    Namespace(NamespaceDeclaration),
    Type(TypeDeclaration),
    /// A delegate type, which has no body.
    Delegate(Method),
    Extension(ExtensionDeclaration),
    EnumMember {
        name: Identifier,
        value: Option<ExpressionId>,
    },
    /// Fields, constants (`Modifiers::CONST`) and fixed-size buffers (`Modifiers::FIXED`).
    Field {
        ty: RefType,
        declarators: Vec<Declarator>,
    },
    /// `event T A, B;`
    EventField {
        ty: TypeSyntaxId,
        declarators: Vec<Declarator>,
    },
    /// An event with `add` and `remove` accessors.
    Event(Property),
    /// A property, or an indexer if it has parameters.
    Property(Property),
    Method(Method),
    Operator(Operator),
    Constructor(Constructor),
    Finalizer {
        name: Identifier,
        body: Option<Body>,
    },
}

#[derive(Clone, Debug)]
pub struct NamespaceDeclaration {
    /// The parts of `A.B.C`.
    pub name: Vec<Identifier>,
    pub is_file_scoped: bool,
    pub body: NamespaceBody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKeyword {
    Class,
    Struct,
    Interface,
    Enum,
}

#[derive(Clone, Debug)]
pub struct TypeDeclaration {
    pub keyword: TypeKeyword,
    pub is_record: bool,
    pub name: Identifier,
    pub type_parameters: Vec<TypeParameter>,
    /// The primary constructor's parameters.
    pub parameters: Option<Vec<Parameter>>,
    /// The base class and interfaces, or an enum's underlying type.
    pub bases: Vec<TypeSyntaxId>,
    /// The arguments that a primary constructor passes to the first base.
    pub base_arguments: Option<Vec<Argument>>,
    pub constraints: Vec<ConstraintClause>,
    pub members: Vec<DeclarationId>,
}

/// `extension<T>(T receiver) { ... }`
#[derive(Clone, Debug)]
pub struct ExtensionDeclaration {
    pub keyword: Span,
    pub type_parameters: Vec<TypeParameter>,
    /// Its name is empty if it has none.
    pub receiver: Parameter,
    pub constraints: Vec<ConstraintClause>,
    pub members: Vec<DeclarationId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variance {
    #[default]
    Invariant,
    /// `out`
    Covariant,
    /// `in`
    Contravariant,
}

#[derive(Clone, Debug)]
pub struct TypeParameter {
    pub attributes: Vec<Attribute>,
    pub variance: Variance,
    pub name: Identifier,
}

/// `where T : ...`
#[derive(Clone, Debug)]
pub struct ConstraintClause {
    pub parameter: Identifier,
    pub constraints: Vec<Constraint>,
}

#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    pub kind: ConstraintKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum ConstraintKind {
    /// `class` or `class?`.
    Class {
        nullable: bool,
    },
    Struct,
    /// `new()`
    Constructor,
    Default,
    AllowsRefStruct,
    /// `unmanaged` and `notnull` are here, as names, since a type may have either name.
    Type(TypeSyntaxId),
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub attributes: Vec<Attribute>,
    /// Any of `this`, `params` and `scoped`.
    pub modifiers: Modifiers,
    pub ref_kind: RefKind,
    /// Absent only in a lambda.
    pub ty: Option<TypeSyntaxId>,
    pub name: Identifier,
    pub default: Option<ExpressionId>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Body {
    /// Always a `StatementKind::Block`.
    Block(StatementId),
    /// `=> expression`
    Expression(ExpressionId),
}

impl Body {
    pub fn span(self, tree: &SyntaxTree) -> Span {
        match self {
            Body::Block(block) => tree[block].span,
            Body::Expression(expression) => tree[expression].span,
        }
    }
}

/// A method, a local function or a delegate type.
#[derive(Clone, Debug)]
pub struct Method {
    pub returns: RefType,
    pub explicit_interface: Option<TypeSyntaxId>,
    pub name: Identifier,
    pub type_parameters: Vec<TypeParameter>,
    pub parameters: Vec<Parameter>,
    pub constraints: Vec<ConstraintClause>,
    pub body: Option<Body>,
}

/// An overloaded operator or a user-defined conversion.
#[derive(Clone, Debug)]
pub struct Operator {
    pub returns: RefType,
    pub explicit_interface: Option<TypeSyntaxId>,
    pub operator: OverloadedOperator,
    /// The operator's token, or a conversion's target type.
    pub operator_span: Span,
    pub is_checked: bool,
    pub parameters: Vec<Parameter>,
    pub body: Option<Body>,
}

#[derive(Clone, Debug)]
pub struct Constructor {
    pub name: Identifier,
    pub parameters: Vec<Parameter>,
    pub initializer: Option<ConstructorInitializer>,
    pub body: Option<Body>,
}

/// `: base(...)` or `: this(...)`.
#[derive(Clone, Debug)]
pub struct ConstructorInitializer {
    pub is_base: bool,
    pub arguments: Vec<Argument>,
    /// From the keyword to the closing parenthesis.
    pub span: Span,
}

/// A property, an indexer or an event. `T P => e;` is given one `get` accessor whose body is `e`.
#[derive(Clone, Debug)]
pub struct Property {
    pub ty: RefType,
    pub explicit_interface: Option<TypeSyntaxId>,
    /// `Name::THIS` for an indexer.
    pub name: Identifier,
    /// An indexer's parameters.
    pub parameters: Option<Vec<Parameter>>,
    pub accessors: Vec<Accessor>,
    pub initializer: Option<ExpressionId>,
}

impl Property {
    pub fn uses_backing_field(&self) -> bool {
        self.accessors.iter().any(|accessor| accessor.uses_backing_field)
    }

    pub fn has_body(&self) -> bool {
        self.accessors.iter().any(|accessor| accessor.body.is_some())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AccessorKind {
    Get,
    Set,
    Init,
    Add,
    Remove,
}

#[derive(Clone, Debug)]
pub struct Accessor {
    pub attributes: Vec<Attribute>,
    pub modifiers: Modifiers,
    pub kind: AccessorKind,
    pub keyword: Span,
    pub body: Option<Body>,
    /// Whether the body has an `ExpressionKind::BackingField`.
    pub uses_backing_field: bool,
}
