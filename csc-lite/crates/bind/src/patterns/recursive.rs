//! Property and positional patterns.

use syntax::{PatternId, RecursivePattern};

use super::project;
use crate::expressions::Receiver;
use crate::prelude::*;

impl Binder<'_> {
    pub(super) fn bind_recursive_pattern(&mut self, pattern: &RecursivePattern, input: TypeId, span: Span) -> Pattern {
        let ty = pattern.ty.map_or(self.symbols.strip_nullable(input), |ty| self.resolve_matched_type(ty));
        let mut parts = Vec::new();
        if let Some(positional) = &pattern.positional {
            parts.push(self.bind_positional_pattern(positional, ty, span));
        }
        for property in pattern.properties.iter().flatten() {
            if property.path.is_empty() {
                self.report(errors::property_pattern_needs_name(self.tree()[property.pattern].span));
            }
            let is_too_long = self.is_too_long_to_nest(property.path.len(), "names in a property pattern", span);
            parts.push(self.bind_property_path(if is_too_long { &[] } else { &property.path }, property.pattern, ty));
        }
        parts.extend(pattern.designation.as_ref().map(|designation| self.bind_designation(designation, ty)));
        self.checked_narrow(input, Pattern { kind: PatternKind::And(parts), input: ty, span })
    }

    /// `A.B: p` means `A: { B: p }`.
    fn bind_property_path(&mut self, path: &[Identifier], pattern: PatternId, input: TypeId) -> Pattern {
        let Some((&name, rest)) = path.split_first() else { return self.bind_pattern(pattern, TypeId::ERROR) };
        let (placeholder, object) = self.placeholder(input, name.span);
        let value = match self.read_member(object.clone(), name.name) {
            Some(value) => value,
            None => self.reject(
                self.lookup_error(&self.lookup(input, name.name), &Receiver::Type(input), name),
                vec![object.into()],
            ),
        };
        let then = if rest.is_empty() {
            self.bind_pattern(pattern, value.ty)
        } else {
            let inner = self.bind_property_path(rest, pattern, self.symbols.strip_nullable(value.ty));
            self.narrow(value.ty, inner)
        };
        project(placeholder, input, value, then)
    }
}
