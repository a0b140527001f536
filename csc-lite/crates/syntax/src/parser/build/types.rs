//! Builds array, tuple and function pointer types.

use clr_lite_diagnostics::Span;

use super::Builder;
use crate::token::{Token, Value};
use crate::tree::*;
use crate::{Name, errors};

/// `[]` or `[,]`. The grammar lets sizes through, so that the error can say where they belong.
#[derive(Clone, Copy)]
pub struct Rank {
    pub dimensions: u32,
    pub sizes: Option<Span>,
}

impl Builder<'_> {
    pub fn predefined(token: Token) -> PredefinedType {
        match token.value {
            Value::Type(ty) => ty,
            _ => unreachable!("the lexer gives each type keyword its type, and recovery inserts none"),
        }
    }

    pub fn array_type(&mut self, element: TypeSyntaxId, ranks: Vec<Rank>) -> TypeSyntaxId {
        self.diagnostics.extend(ranks.iter().filter_map(|rank| rank.sizes).map(errors::size_in_array_type));
        self.nest_arrays(element, ranks.iter().map(|rank| rank.dimensions))
    }

    /// The first rank written is the outermost array's (ECMA-334 §17.2.1).
    pub(super) fn nest_arrays(
        &mut self,
        element: TypeSyntaxId,
        ranks: impl DoubleEndedIterator<Item = u32>,
    ) -> TypeSyntaxId {
        ranks.rfold(element, |element, rank| self.ty(TypeSyntaxKind::Array { element, rank }))
    }

    /// A rank in an array creation that is not the one with the sizes.
    pub fn later_rank(&mut self, rank: Rank) -> u32 {
        self.diagnostics.extend(rank.sizes.map(errors::size_in_later_rank));
        rank.dimensions
    }

    pub fn tuple_type(&mut self, elements: Vec<TupleTypeElement>) -> TypeSyntaxId {
        if elements.len() < 2 {
            self.report(errors::short_tuple(self.span.last_byte()));
            return self.ty(TypeSyntaxKind::Error);
        }
        self.ty(TypeSyntaxKind::Tuple(elements))
    }

    pub fn function_pointer(
        &mut self,
        convention: Option<(Identifier, Vec<Identifier>)>,
        mut parameters: Vec<RefType>,
    ) -> TypeSyntaxId {
        let unmanaged = convention.and_then(|(keyword, conventions)| {
            if !matches!((keyword.name, conventions.len()), (Name::UNMANAGED, _) | (Name::MANAGED, 0)) {
                self.report(errors::expected_token(keyword.span, "unmanaged"));
            }
            (keyword.name != Name::MANAGED).then_some(conventions)
        });
        let kind = parameters.pop().map_or(TypeSyntaxKind::Error, |returns| {
            TypeSyntaxKind::FunctionPointer(Box::new(FunctionPointerType { unmanaged, parameters, returns }))
        });
        self.ty(kind)
    }
}
