//! Deconstruction (ECMA-334 12.7 and 12.21.2). It runs in four phases, each from left to right: the targets' own
//! operands, the source and its `Deconstruct` calls, the conversions, and the assignments.

use super::{Access, Receiver, Usage};
use crate::evaluation::Evaluation;
use crate::overloads::Argument;
use crate::prelude::*;

enum Target {
    Place(Expr),
    /// A `var` variable or a discard, which takes the type of what it is given.
    Untyped(LocalId),
    Nested(Vec<Target>, Span),
}

/// A target with the value that it gets, which is evaluated but perhaps not converted.
enum Part {
    Assignment { place: Expr, value: Expr },
    Nested(Vec<Part>, Span),
}

impl<'a> Binder<'a> {
    pub fn is_deconstruction(&self, target: ExpressionId) -> bool {
        matches!(
            self.tree()[target].kind,
            ExpressionKind::Tuple(_) | ExpressionKind::Declaration { designation: syntax::Designation::Tuple(..), .. }
        )
    }

    /// The value is the tuple of what was assigned, if it is used.
    pub fn bind_deconstruction(&mut self, target: ExpressionId, value: ExpressionId, usage: Usage) -> Expr {
        let mut evaluation = Evaluation::default();
        let targets = self.bind_targets(&mut evaluation, target, LocalKind::Expression);
        let source = self.bind_operand(value);
        self.deconstruct(evaluation, targets, source, usage)
    }

    /// Declares the variables of `target` as `kind`, and gives them the parts of `value`.
    pub fn deconstruct_into(&mut self, target: ExpressionId, value: Expr, kind: LocalKind) -> Expr {
        let mut evaluation = Evaluation::default();
        let targets = self.bind_targets(&mut evaluation, target, kind);
        self.deconstruct(evaluation, targets, value.into(), Usage::Effect)
    }

    fn deconstruct(&mut self, mut evaluation: Evaluation, targets: Target, source: Operand<'a>, usage: Usage) -> Expr {
        let span = source.span();
        let mut part = self.take_apart(&mut evaluation, targets, source);
        self.convert_parts(&mut evaluation, &mut part);
        let result = if usage == Usage::Value { self.tuple_of(&part) } else { build::bool(true, span) };
        assign_parts(&mut evaluation, part);
        evaluation.then(result)
    }

    fn bind_targets(&mut self, evaluation: &mut Evaluation, target: ExpressionId, kind: LocalKind) -> Target {
        let syntax::Expression { kind: syntax, span } = &self.tree()[target];
        match syntax {
            ExpressionKind::Tuple(elements) => {
                if let Some(name) = elements.iter().find_map(|element| element.name) {
                    self.report(errors::named_deconstruction_target(name.span));
                }
                Target::Nested(
                    elements.iter().map(|element| self.bind_targets(evaluation, element.value, kind)).collect(),
                    *span,
                )
            }
            ExpressionKind::Declaration { ty, designation } => {
                let ty = self.resolve_type_or_var(*ty);
                self.declare_targets(designation, ty, kind)
            }
            _ if self.is_discard(target) => Target::Untyped(self.declare_temporary(None, *span)),
            _ if kind == LocalKind::ForEach => Target::Place(self.fail(errors::foreach_must_declare(*span))),
            _ => {
                let place = self.bind_variable(target, Access::Assign);
                Target::Place(self.keep_place(evaluation, place))
            }
        }
    }

    fn declare_targets(&mut self, designation: &syntax::Designation, ty: Option<TypeId>, kind: LocalKind) -> Target {
        let local = match *designation {
            syntax::Designation::Variable(name) => self.declare_variable(name, ty, kind),
            syntax::Designation::Discard(span) => self.declare_temporary(ty, span),
            syntax::Designation::Tuple(ref parts, span) => {
                if ty.is_some() {
                    self.report(errors::typed_deconstruction(span));
                }
                return Target::Nested(parts.iter().map(|part| self.declare_targets(part, None, kind)).collect(), span);
            }
        };
        if ty.is_some() { Target::Place(self.local(local, self.tables[local].span)) } else { Target::Untyped(local) }
    }

    fn take_apart(&mut self, evaluation: &mut Evaluation, target: Target, source: Operand<'a>) -> Part {
        let place = match target {
            Target::Nested(targets, span) => {
                let sources = self.parts_of(evaluation, source, targets.len(), span);
                let parts =
                    targets.into_iter().zip(sources).map(|(target, part)| self.take_apart(evaluation, target, part));
                return Part::Nested(parts.collect(), span);
            }
            Target::Place(place) => place,
            Target::Untyped(local) => {
                let span = self.tables[local].span;
                let ty = self.natural_type(&source).unwrap_or_else(|| {
                    self.report(match self.tables[local].name {
                        Some(name) => errors::cannot_infer_deconstructed(span, self.text(name)),
                        None => errors::cannot_infer_discard(span),
                    });
                    TypeId::ERROR
                });
                self.infer_variable_type(local, ty);
                self.local(local, span)
            }
        };
        // An element of a literal is converted as it is evaluated. What is already in a temporary waits for its phase.
        let value = match source {
            Operand::Value(value) if self.is_in_temporary(&value) => value,
            source => {
                let value = self.convert(source, place.ty);
                self.keep(evaluation, value)
            }
        };
        Part::Assignment { place, value }
    }

    /// Exactly `count` operands, which are errors if the source does not have that many parts.
    fn parts_of(
        &mut self,
        evaluation: &mut Evaluation,
        source: Operand<'a>,
        count: usize,
        span: Span,
    ) -> Vec<Operand<'a>> {
        let failure = match self.tuple_length(&source) {
            Some(length) if length == count => return self.split_tuple(evaluation, source),
            Some(length) => self.reject(errors::wrong_deconstruction_length(span, length, count), vec![source]),
            None if source.needs_target() => self.natural(source),
            None if source.ty().is_none() => self.reject(errors::deconstructing_typeless(source.span()), vec![source]),
            None => {
                let source_span = source.span();
                let outputs: Vec<_> = (0..count).map(|_| self.declare_temporary(None, source_span)).collect();
                let receiver = self.natural(source);
                let receiver = self.keep(evaluation, receiver);
                let call = self.call_deconstruct(receiver, &outputs, source_span);
                evaluation.effects.push(call);
                return outputs.into_iter().map(|output| self.local(output, source_span).into()).collect();
            }
        };
        evaluation.effects.push(failure);
        (0..count).map(|_| build::error(Vec::new(), span).into()).collect()
    }

    /// Calls `Deconstruct`, which gives each of the untyped `outputs` its type.
    pub fn call_deconstruct(&mut self, receiver: Expr, outputs: &[LocalId], span: Span) -> Expr {
        let ty = receiver.ty;
        let output = |&local| Argument {
            operand: self.pending(Form::UntypedVariable(local), None, span),
            name: None,
            ref_kind: RefKind::Out,
        };
        let arguments = outputs.iter().map(output).collect();
        let call = self.call_named(Receiver::Value(receiver), self.symbols.name("Deconstruct"), arguments, span);
        if call.ty != TypeId::VOID && !ty.is_error() {
            self.report(errors::no_deconstruct(span, self.symbols.display(ty), outputs.len()));
        }
        call
    }

    fn convert_parts(&mut self, evaluation: &mut Evaluation, part: &mut Part) {
        match part {
            Part::Nested(parts, _) => parts.iter_mut().for_each(|part| self.convert_parts(evaluation, part)),
            Part::Assignment { place, value } if place.ty != value.ty => {
                let converted = self.convert(value.clone(), place.ty);
                *value = self.keep(evaluation, converted);
            }
            Part::Assignment { .. } => {}
        }
    }

    fn tuple_of(&mut self, part: &Part) -> Expr {
        match part {
            Part::Assignment { value, .. } => value.clone(),
            Part::Nested(parts, span) => {
                let values: Vec<_> = parts.iter().map(|part| self.tuple_of(part)).collect();
                let name = |part: &Part| match part {
                    Part::Assignment { place: Expr { kind: ExprKind::Local(local), .. }, .. } => {
                        self.tables[*local].name
                    }
                    _ => None,
                };
                let (types, names): (Types, Vec<_>) =
                    values.iter().map(|value| value.ty).zip(parts.iter().map(name)).unzip();
                self.new_tuple(self.symbols.tuple(&types, &names), values, *span)
            }
        }
    }
}

fn assign_parts(evaluation: &mut Evaluation, part: Part) {
    match part {
        Part::Assignment { place, value } => evaluation.effects.push(place.assign(value)),
        Part::Nested(parts, _) => parts.into_iter().for_each(|part| assign_parts(evaluation, part)),
    }
}
