//! List patterns: a test of the length, and then of `input[i]`, `input[^i]` or `input[i..^j]` for each subpattern.

use syntax::{Designation, PatternId, PatternKind as Syntax};

use super::{compare_integer, project};
use crate::prelude::*;

impl Binder<'_> {
    pub(super) fn bind_list_pattern(
        &mut self,
        elements: &[PatternId],
        designation: Option<&Designation>,
        input: TypeId,
        span: Span,
    ) -> Pattern {
        let (tree, ty) = (self.tree(), self.symbols.strip_nullable(input));
        let (placeholder, mut list) = self.placeholder(ty, span);
        let length = self.countable_length(&list).unwrap_or_else(|| {
            list = self.reject(errors::not_countable(span, self.symbols.display(ty)), vec![list.clone().into()]);
            list.clone()
        });
        let slice = elements.iter().position(|&element| matches!(tree[element].kind, Syntax::Slice(_)));
        let length_test = match slice {
            Some(_) => compare_integer(BinaryOperator::GreaterOrEqual, elements.len() - 1, span),
            None => compare_integer(BinaryOperator::Equal, elements.len(), span),
        };
        let mut parts = vec![project(placeholder, list.ty, length, length_test)];
        for (index, &element) in elements.iter().enumerate() {
            let (span, remaining) = (tree[element].span, (elements.len() - index) as i32);
            let (position, pattern) = match tree[element].kind {
                Syntax::Discard => continue,
                Syntax::Slice(inner) if slice == Some(index) => {
                    let Some(inner) = inner else { continue };
                    let (start, end) = (
                        self.index_from_start(index, span),
                        self.index_from_end(build::int(remaining - 1, span), span),
                    );
                    (self.range(start, end, span), inner)
                }
                _ if slice.is_some_and(|slice| slice < index) => {
                    (self.index_from_end(build::int(remaining, span), span), element)
                }
                _ => (self.index_from_start(index, span), element),
            };
            let (value, temporaries) = self.in_scope(|binder| binder.index(list.clone(), vec![position.into()], span));
            let then = self.bind_pattern(pattern, value.ty);
            parts.push(project(placeholder, list.ty, build::sequence(temporaries, Vec::new(), value), then));
        }
        parts.extend(designation.map(|designation| self.bind_designation(designation, ty)));
        self.narrow(input, Pattern { kind: PatternKind::And(parts), input: ty, span })
    }

    fn index_from_start(&mut self, offset: usize, span: Span) -> Expr {
        let index = self.library_type(WellKnownType::Index, &[], span);
        self.convert(build::int(offset as i32, span), index)
    }
}
