//! Attributes with their arguments evaluated.

use clr_lite_syntax::Name;

use super::{Constant, MethodRef, TypeId};

#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    pub constructor: MethodRef,
    /// One for each parameter of the constructor, in order; a `params` list is already an array.
    pub arguments: Vec<AttributeValue>,
    pub named_arguments: Vec<NamedArgument>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedArgument {
    pub name: Name,
    pub is_property: bool,
    /// The declared type of the field or property.
    pub ty: TypeId,
    pub value: AttributeValue,
}

/// An argument, with the type that it has before any conversion to `object`.
#[derive(Clone, Debug, PartialEq)]
pub enum AttributeValue {
    /// A primitive, an enum, a string, or a null of the given type.
    Constant(TypeId, Constant),
    /// `typeof`. An unbound generic type is the definition's instance type.
    Type(TypeId),
    Array {
        element: TypeId,
        values: Vec<AttributeValue>,
    },
}

impl AttributeValue {
    /// The values in an array, or else this one alone.
    pub fn elements(&self) -> &[AttributeValue] {
        match self {
            Self::Array { values, .. } => values,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn constant(&self) -> Option<&Constant> {
        match self {
            Self::Constant(_, constant) => Some(constant),
            _ => None,
        }
    }
}

impl Attribute {
    /// The constant passed at a position.
    pub fn argument(&self, index: usize) -> Option<&Constant> {
        self.arguments.get(index)?.constant()
    }

    /// The constant assigned to a field or property.
    pub fn named(&self, name: Name) -> Option<&Constant> {
        self.named_arguments.iter().find(|argument| argument.name == name)?.value.constant()
    }
}
