//! The values of constant fields and enum members (ECMA-334 15.4 and 19.4), which may use each other in any order.

use clr_lite_symbols::{FieldId, FieldRef};

use crate::binder::{Context, ThisAccess};
use crate::fold;
use crate::prelude::*;

/// How many constants may wait, each for one that is declared later. Evaluation recurses, so the stack limits it.
const LONGEST_CHAIN: usize = 10_000;

impl Binder<'_> {
    /// The value of a constant field, which is evaluated now if it has not been.
    pub fn constant_field(&mut self, field: FieldRef, span: Span) -> Expr {
        let (symbols, definition) = (self.symbols, field.definition);
        if !symbols[definition].origin.is_imported() && !symbols.has_constant_been_set(definition) {
            self.evaluate_out_of_turn(definition);
        }
        // In the value of an enum's member, the members of every enum have their underlying types (ECMA-334 19.4).
        let is_enum_member = |&field: &FieldId| symbols.is_enum(symbols.instance_type(symbols[field].owner));
        let is_in_enum = self.evaluating.last().is_some_and(is_enum_member);
        let ty = symbols.enum_underlying(field.owner).filter(|_| is_in_enum).unwrap_or(symbols.field_type(field));
        match symbols.constant(definition).filter(|_| !self.evaluating.contains(&definition)) {
            Some(value) => Expr::new(ExprKind::Constant(value.clone()), ty, span),
            None => build::error(Vec::new(), span),
        }
    }

    /// Evaluates a constant that another one uses. An enum's member with no value counts on from the last that has one,
    /// and those between are evaluated in order, since recursion would go as deep as the enum is long.
    fn evaluate_out_of_turn(&mut self, field: FieldId) {
        let symbols = self.symbols;
        let counts_on = |field: FieldId| {
            !symbols.has_constant_been_set(field)
                && symbols.field_source(field).is_some_and(|source| source.initializer.is_none())
        };
        let mut run = vec![field];
        let mut earlier = counts_on(field).then(|| constants_before(symbols, field)).into_iter().flatten();
        while run.last().copied().is_some_and(counts_on)
            && let Some(previous) = earlier.next()
        {
            run.push(previous);
        }
        let mut previous = None;
        for field in run.into_iter().rev() {
            self.evaluate_constant(field, previous.replace(field));
        }
    }

    /// `previous` is the constant declared just before, which an enum member with no value needs.
    pub(super) fn evaluate_constant(&mut self, field: FieldId, previous: Option<FieldId>) {
        let symbols = self.symbols;
        let Some(source) = symbols.field_source(field).filter(|_| !symbols.has_constant_been_set(field)) else {
            return;
        };
        let (reference, span) = (symbols.reference(field), symbols[field].origin.span().unwrap_or_default());
        if self.evaluating.contains(&field) {
            return self.report(errors::circular_constant(span, symbols.display(reference)));
        }
        if self.evaluating.len() >= LONGEST_CHAIN {
            symbols.set_constant(field, None);
            return self.report(errors::constant_chain_too_long(span, LONGEST_CHAIN));
        }
        let mut binder = Binder::for_expression(symbols, &self.options, source.scope);
        binder.context.this = ThisAccess::FieldInitializer { is_static: true };
        binder.evaluating = std::mem::take(&mut self.evaluating);
        binder.evaluating.push(field);
        let value = match (source.initializer, symbols.enum_underlying(reference.owner)) {
            (Some(initializer), underlying) => binder.bind_constant(
                initializer,
                underlying.unwrap_or(symbols.field_type(reference)),
                symbols[field].name,
            ),
            (None, Some(underlying)) => binder.next_enum_value(previous, underlying, span),
            (None, None) => build::error(Vec::new(), span),
        };
        symbols.set_constant(field, value.constant().cloned());
        binder.evaluating.pop();
        self.evaluating = binder.evaluating;
        self.diagnostics.extend(binder.diagnostics);
    }

    fn next_enum_value(&mut self, previous: Option<FieldId>, ty: TypeId, span: Span) -> Expr {
        let Some(previous) = previous else { return build::default(self.symbols, ty, span) };
        let previous = self.constant_field(self.symbols.reference(previous), span);
        let (Some(last), Some(special)) = (previous.constant().and_then(Constant::to_integer), ty.special()) else {
            return previous;
        };
        match fold::integer(last + 1, special, true) {
            Ok(value) => build::constant(value, span),
            Err(_) => self.fail(errors::enum_value_too_large(span)),
        }
    }

    /// The value of a constant that is being declared.
    pub fn bind_constant(&mut self, initializer: ExpressionId, ty: TypeId, name: Name) -> Expr {
        let value = self.bind_variable_initializer(initializer, ty);
        match &value.kind {
            ExprKind::Constant(_) | ExprKind::Error(_) => value,
            ExprKind::Convert { operand, .. } if operand.constant().is_some() && self.symbols.is_reference_type(ty) => {
                self.fail(errors::reference_constant_not_null(value.span, self.text(name)))
            }
            _ => self.fail(errors::value_not_constant(value.span, self.text(name))),
        }
    }

    pub(super) fn bind_buffer_size(&mut self, field: FieldId) {
        let Some((scope, size)) =
            self.symbols.field_source(field).and_then(|source| Some((source.scope, source.buffer_size?)))
        else {
            return;
        };
        let context = Context { scope, tree: self.symbols.scope_tree(scope), ..self.context };
        let size =
            self.in_context(context, |binder| binder.bind_constant(size, TypeId::INT, binder.symbols[field].name));
        let element = self.symbols.pointer_element(self.symbols.field_signature(field).ty);
        let element_size = element.and_then(|element| element.special()?.size()).unwrap_or(1);
        match size.constant() {
            Some(Constant::Int(..=0)) => self.report(errors::buffer_size_not_positive(size.span)),
            Some(Constant::Int(length)) if length.checked_mul(element_size as i32).is_none() => {
                self.report(errors::buffer_too_large(size.span))
            }
            _ => {}
        }
        self.symbols.set_constant(field, size.constant().cloned());
    }
}

/// The members of an enum that come before one, nearest first. An enum has one declaration, so they are sorted by
/// place.
fn constants_before(symbols: &Symbols, field: FieldId) -> impl Iterator<Item = FieldId> {
    let (members, place) = (symbols.members(symbols[field].owner), symbols[field].origin.span());
    let earlier = &members[..members.partition_point(|&member| symbols.header(member).origin.span() < place)];
    earlier.iter().rev().filter_map(|&member| match member {
        Member::Field(field) if symbols[field].modifiers.contains(Modifiers::CONST) => Some(field),
        _ => None,
    })
}
