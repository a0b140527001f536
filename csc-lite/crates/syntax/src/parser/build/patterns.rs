//! Builds patterns. The grammar reads most of them as one form with optional parts.

use super::Builder;
use crate::Name;
use crate::tree::*;

impl Builder<'_> {
    pub fn designation(name: Identifier) -> Designation {
        if name.name == Name::DISCARD { Designation::Discard(name.span) } else { Designation::Variable(name) }
    }

    pub fn recursive_pattern(&mut self, pattern: RecursivePattern) -> PatternId {
        let kind = match pattern {
            RecursivePattern { ty: Some(ty), positional: None, properties: None, designation } => match designation {
                Some(designation) => PatternKind::Declaration { ty, designation },
                None if self.source(self.tree[ty].span) == "_" => PatternKind::Discard,
                None => self.type_or_constant(ty),
            },
            RecursivePattern { ty: None, positional: Some(only), properties: None, designation: None }
                if only.len() == 1 && only[0].path.is_empty() =>
            {
                return only[0].pattern;
            }
            _ => PatternKind::Recursive(Box::new(pattern)),
        };
        self.pattern(kind)
    }

    pub fn is(&mut self, operand: ExpressionId, pattern: PatternId) -> ExpressionId {
        self.read_discard_as_name(pattern);
        self.expression(ExpressionKind::Is { operand, pattern })
    }

    /// `is _` and `case _:` are older than discards, and still name a type or a constant.
    pub(super) fn read_discard_as_name(&mut self, pattern: PatternId) {
        let Pattern { kind: PatternKind::Discard, span } = self.tree[pattern] else { return };
        let name = SimpleName { identifier: Identifier { name: Name::DISCARD, span }, type_arguments: Vec::new() };
        let ty = self.node(TypeSyntax { kind: TypeSyntaxKind::Name(name), span });
        self.tree[pattern].kind = self.type_or_constant(ty);
    }

    fn type_or_constant(&mut self, ty: TypeSyntaxId) -> PatternKind {
        let ends_in_plain_name = match &self.tree[ty].kind {
            TypeSyntaxKind::Name(name)
            | TypeSyntaxKind::Qualified { name, .. }
            | TypeSyntaxKind::AliasQualified { name, .. } => name.type_arguments.is_empty(),
            _ => false,
        };
        if ends_in_plain_name {
            PatternKind::TypeOrConstant { ty, constant: self.name_as_expression(ty) }
        } else {
            PatternKind::Type(ty)
        }
    }

    fn name_as_expression(&mut self, ty: TypeSyntaxId) -> ExpressionId {
        let TypeSyntax { kind, span } = self.tree[ty].clone();
        let kind = match kind {
            TypeSyntaxKind::Name(name) => ExpressionKind::Name(name),
            TypeSyntaxKind::AliasQualified { alias, name } => ExpressionKind::AliasQualified { alias, name },
            TypeSyntaxKind::Qualified { qualifier, name } => {
                ExpressionKind::MemberAccess { target: self.name_as_expression(qualifier), name }
            }
            _ => ExpressionKind::Error,
        };
        self.node(Expression { kind, span })
    }
}
