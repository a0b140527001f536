//! Indices and ranges: `^i` and `a..b`, and indexing with them where a type has a length but no such indexer.

use super::Receiver;
use crate::evaluation::Evaluation;
use crate::prelude::*;

/// An index as it was written, so that no `Index` need be made only to be taken apart.
enum Position {
    FromStart(Expr),
    FromEnd(Expr),
    Index(Expr),
}

impl<'a> Binder<'a> {
    pub(super) fn bind_index_from_end(&mut self, operand: ExpressionId, span: Span) -> Expr {
        let operand = self.bind_operand(operand);
        self.lift_if_nullable([operand], TypeId::INT, |binder, [offset]| binder.index_from_end(offset, span))
    }

    pub(super) fn bind_range(&mut self, start: Option<ExpressionId>, end: Option<ExpressionId>, span: Span) -> Expr {
        let index = self.library_type(WellKnownType::Index, &[], span);
        let start = start.map_or_else(|| build::int(0, span).into(), |start| self.bind_operand(start));
        let end = match end {
            Some(end) => self.bind_operand(end),
            None => self.index_from_end(build::int(0, span), span).into(),
        };
        self.lift_if_nullable([start, end], index, |binder, [start, end]| binder.range(start, end, span))
    }

    /// Applies an operation to operands of type `ty`, lifted if any is nullable.
    fn lift_if_nullable<const N: usize>(
        &mut self,
        operands: [Operand<'a>; N],
        ty: TypeId,
        apply: impl FnOnce(&mut Self, [Expr; N]) -> Expr,
    ) -> Expr {
        let symbols = self.symbols;
        let is_lifted = operands.iter().any(|operand| operand.ty().is_some_and(|ty| symbols.is_nullable(ty)));
        let ty = if is_lifted { symbols.nullable(ty) } else { ty };
        let values = operands.map(|operand| self.convert(operand, ty));
        if !is_lifted {
            return apply(self, values);
        }
        self.lift(values, WhenNull::Default, |binder, values| {
            let result = apply(binder, values);
            let nullable = symbols.nullable(result.ty);
            result.wrap(nullable, ExprKind::WrapNullable)
        })
    }

    /// `^offset`
    pub fn index_from_end(&mut self, offset: Expr, span: Span) -> Expr {
        let index = self.library_type(WellKnownType::Index, &[], span);
        self.new_library_object(index, vec![offset, build::bool(true, span)], span)
    }

    /// `start..end`, of two indices.
    pub fn range(&mut self, start: Expr, end: Expr, span: Span) -> Expr {
        let range = self.library_type(WellKnownType::Range, &[], span);
        self.new_library_object(range, vec![start, end], span)
    }

    /// Whether an argument is an `Index` or a `Range`.
    pub(super) fn is_position(&self, argument: &Operand<'a>) -> bool {
        argument.ty().is_some_and(|ty| self.is_position_type(ty))
    }

    pub fn is_position_type(&self, ty: TypeId) -> bool {
        let is = |known| self.symbols.is_well_known(ty, known);
        ty.special().is_none() && (is(WellKnownType::Index) || is(WellKnownType::Range))
    }

    /// The `Length` or `Count` of a receiver that has one as an `int` property.
    pub fn countable_length(&mut self, receiver: &Expr) -> Option<Expr> {
        let symbols = self.symbols;
        if symbols.vector_element(receiver.ty).is_some() {
            return Some(receiver.clone().wrap(TypeId::INT, ExprKind::ArrayLength));
        }
        let property = ["Length", "Count"].into_iter().find_map(|name| {
            let Lookup::Member(member) = self.lookup(receiver.ty, symbols.name(name)) else { return None };
            member.property().filter(|&property| {
                symbols.property_type(property) == TypeId::INT
                    && symbols.getter(property).is_some_and(|getter| !symbols[getter.definition].modifiers.is_static())
            })
        })?;
        Some(self.property(Some(receiver.clone()), property, None, Arguments::default(), receiver.span))
    }

    /// Whether [`Self::index_by_position`] applies to the type.
    pub(super) fn supports_position(&mut self, ty: TypeId, position: &Operand<'a>) -> bool {
        let symbols = self.symbols;
        let takes_ints = |signature: &clr_lite_symbols::Signature, count| {
            signature.parameters.len() == count
                && signature.parameters.iter().all(|parameter| parameter.ty == TypeId::INT)
        };
        let has_member = match self.lookup(ty, self.slice_name(ty)) {
            _ if symbols.vector_element(ty).is_some() => true,
            _ if position.ty().is_some_and(|ty| symbols.is_well_known(ty, WellKnownType::Index)) => {
                symbols.indexers(ty).into_iter().any(|indexer| takes_ints(&symbols.property_signature(indexer), 1))
            }
            Lookup::Methods(methods) => methods.into_iter().any(|method| takes_ints(&symbols.signature(method), 2)),
            _ => false,
        };
        has_member && self.countable_length(&build::stand_in(ty, position.span())).is_some()
    }

    fn slice_name(&self, ty: TypeId) -> Name {
        self.symbols.name(if ty == TypeId::STRING { "Substring" } else { "Slice" })
    }

    /// Evaluates the receiver, then the position, and then the length, once and only if it is needed.
    pub(super) fn index_by_position(&mut self, receiver: Expr, position: Expr, span: Span) -> Expr {
        let is_range = self.symbols.is_well_known(position.ty, WellKnownType::Range);
        if is_range && self.symbols.is_array(receiver.ty) {
            let helpers = self.library_type(WellKnownType::RuntimeHelpers, &[], span);
            return self.call_static(helpers, "GetSubArray", vec![receiver.into(), position.into()], span);
        }
        let (receiver, again) = self.use_twice(receiver, &position);
        let length = self.countable_length(&again).unwrap_or_else(|| build::error(Vec::new(), span));
        let mut evaluation = Evaluation::default();
        if !is_range {
            let position = self.keep_position(&mut evaluation, position);
            let offset = self.offset(position, length);
            return self.index_as_declared(receiver, vec![evaluation.then(offset).into()], span);
        }
        let (start, end) = self.keep_range(&mut evaluation, position);
        let is_length_needed = [&start, &end].iter().any(|position| !matches!(position, Position::FromStart(_)));
        let length = if is_length_needed { self.keep(&mut evaluation, length) } else { length };
        let (start, end) = (self.offset(start, length.clone()), self.offset(end, length));
        let start = self.keep(&mut evaluation, start);
        // The first argument works out both, and leaves the second in a variable that outlives it.
        let count = self.declare_temporary(Some(TypeId::INT), span);
        evaluation.effects.push(self.local(count, span).assign(end.binary(BinaryOperator::Subtract, start.clone())));
        let (name, arguments) =
            (self.slice_name(receiver.ty), vec![evaluation.then(start).into(), self.local(count, span).into()]);
        self.call_named(Receiver::Value(receiver), name, arguments, span)
    }

    fn keep_range(&mut self, evaluation: &mut Evaluation, range: Expr) -> (Position, Position) {
        match range.kind {
            ExprKind::New { arguments: Arguments { mut values, evaluation_order: None }, .. } if values.len() == 2 => {
                (self.keep_position(evaluation, values.remove(0)), self.keep_position(evaluation, values.remove(0)))
            }
            _ => {
                let range = self.keep(evaluation, range);
                let mut end = |getter| {
                    Position::Index(self.call_library(range.ty, getter, Some(range.clone()), Vec::new(), range.span))
                };
                (end("get_Start"), end("get_End"))
            }
        }
    }

    fn keep_position(&mut self, evaluation: &mut Evaluation, index: Expr) -> Position {
        let symbols = self.symbols;
        match index.kind {
            ExprKind::New { mut arguments, .. }
                if arguments.values.get(1).and_then(Expr::constant) == Some(&Constant::Bool(true)) =>
            {
                Position::FromEnd(self.keep(evaluation, arguments.values.remove(0)))
            }
            ExprKind::Call(mut call)
                if call.method.owner == index.ty && symbols[call.method.definition].name == Name::OP_IMPLICIT =>
            {
                Position::FromStart(self.keep(evaluation, call.arguments.values.remove(0)))
            }
            _ => Position::Index(self.keep(evaluation, index)),
        }
    }

    fn offset(&mut self, position: Position, length: Expr) -> Expr {
        match position {
            Position::FromStart(offset) => offset,
            Position::FromEnd(offset) => length.binary(BinaryOperator::Subtract, offset),
            Position::Index(index) => {
                self.call_library(index.ty, "GetOffset", Some(index.clone()), vec![length], index.span)
            }
        }
    }
}
