//! `with` expressions: a copy of a record, a struct or an anonymous object, with some members changed.

use syntax::{InitializerTarget, InitializerValue, MemberInitializer};

use crate::evaluation::Evaluation;
use crate::prelude::*;

impl Binder<'_> {
    pub(super) fn bind_with(&mut self, operand: ExpressionId, members: &[MemberInitializer], span: Span) -> Expr {
        let (symbols, original) = (self.symbols, self.bind_value(operand));
        let ty = original.ty;
        for member in members.iter().filter(|member| simple_assignment(member).is_none()) {
            self.report(errors::with_needs_assignments(member.span));
        }
        let record = symbols.base_types(ty).find(|&class| symbols.is_record_class(class));
        let copy = match record.and_then(|record| symbols.clone_method(record)) {
            _ if ty.is_error() => original,
            _ if symbols.definition(ty).is_some_and(|definition| symbols.is_anonymous_type(definition)) => {
                return self.rebuild_anonymous(original, members, span);
            }
            Some(clone) => {
                let copy = build::call(symbols, Some(original), clone, Vec::new(), span);
                self.cast(copy, ty)
            }
            None if symbols.is_value_type(ty) && ty != TypeId::VOID => original.converted(ConversionKind::Retype, ty),
            None => {
                self.fail_with(errors::cannot_copy_with(self.tree()[operand].span, symbols.display(ty)), vec![original])
            }
        };
        self.with_initializers(copy.at(span), |binder, object, effects| {
            binder.bind_member_initializers(object, members, effects)
        })
    }

    /// An anonymous object cannot be changed, so a new one is made from the new values and the remaining old ones.
    fn rebuild_anonymous(&mut self, original: Expr, members: &[MemberInitializer], span: Span) -> Expr {
        let (symbols, ty) = (self.symbols, original.ty);
        let mut evaluation = Evaluation::default();
        let held = self.keep(&mut evaluation, original);
        let constructor = symbols.constructors(ty)[0];
        let parameters = &symbols.signature(constructor).parameters;
        let mut values = vec![None; parameters.len()];
        for (name, value) in members.iter().filter_map(simple_assignment) {
            let Some(position) = parameters.iter().position(|parameter| parameter.name == name.name) else {
                self.report(errors::no_static_member(name.span, symbols.display(ty), self.text(name.name)));
                continue;
            };
            let value = self.bind_converted(value, parameters[position].ty);
            let changed = self.keep(&mut evaluation, value);
            if values[position].replace(changed).is_some() {
                self.report(errors::member_initialized_twice(name.span, self.text(name.name)));
            }
        }
        let values = values
            .into_iter()
            .zip(parameters)
            .filter_map(|(value, parameter)| value.or_else(|| self.read_member(held.clone(), parameter.name)));
        evaluation.then(build::new(constructor, values.collect::<Vec<_>>(), span))
    }
}

fn simple_assignment(member: &MemberInitializer) -> Option<(Identifier, ExpressionId)> {
    match (&member.target, &member.value) {
        (&InitializerTarget::Member(name), &InitializerValue::Expression(value)) => Some((name, value)),
        _ => None,
    }
}
