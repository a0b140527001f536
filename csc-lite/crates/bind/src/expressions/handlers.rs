//! Interpolated string handlers: types that are given an interpolated string piece by piece, and may stop it early.

use clr_lite_symbols::{AttributeValue, Parameter};

use super::Receiver;
use super::interpolation::{Part, text};
use crate::operand::Pending;
use crate::overloads::Argument;
use crate::prelude::*;

mod errors {
    clr_lite_diagnostics::diagnostics! {
        error 8941 append_result(name) = "a handler's '{name}' must return void or bool";
        error 8942 append_results_differ() = "a handler's methods must all return void, or all return bool";
        error 8950 argument_not_available(name) = "the handler needs the argument '{name}', which must be written before it";
    }
}

/// What a call has bound before it comes to an interpolated string.
pub(crate) struct Evaluated<'c> {
    pub receiver: Option<&'c mut Expr>,
    /// By the positions of their parameters.
    pub arguments: &'c mut [Option<Expr>],
}

impl<'a> Binder<'a> {
    pub fn is_handler(&self, ty: TypeId) -> bool {
        let definition = self.symbols.definition(ty).filter(|_| ty.special().is_none());
        self.symbols.is_well_known(ty, WellKnownType::DefaultInterpolatedStringHandler)
            || definition.is_some_and(|definition| {
                self.symbols.has_attribute(definition, WellKnownType::InterpolatedStringHandlerAttribute)
            })
    }

    /// Makes the handler for a parameter. The receiver and the earlier arguments that its constructor asks for are
    /// changed to leave their values in temporaries.
    pub fn handler_argument(
        &mut self,
        string: Pending<'a>,
        ty: TypeId,
        parameters: &[Parameter],
        position: usize,
        mut evaluated: Evaluated,
    ) -> Expr {
        let Pending { form: Form::Interpolation(interpolation), span, context, .. } = string else {
            unreachable!("only an interpolated string converts to a handler")
        };
        let mut arguments = Vec::new();
        for name in self.handler_argument_names(&parameters[position]) {
            let source = match parameters.iter().position(|parameter| self.text(parameter.name) == name) {
                Some(index) => evaluated.arguments[index].as_mut(),
                None => evaluated.receiver.as_deref_mut().filter(|_| name.is_empty()),
            };
            let Some(source) = source else { return self.fail(errors::argument_not_available(span, name)) };
            arguments.push(self.share(source, name.is_empty()));
        }
        self.in_context(context, |binder| binder.fill_handler(interpolation.parts, ty, arguments, span))
    }

    /// The empty name stands for the receiver.
    fn handler_argument_names(&self, parameter: &Parameter) -> Vec<String> {
        let attributes =
            self.symbols.find_attributes(parameter.id, WellKnownType::InterpolatedStringHandlerArgumentAttribute);
        let names = attributes
            .first()
            .and_then(|attribute| attribute.arguments.first())
            .map_or(&[][..], AttributeValue::elements);
        names.iter().filter_map(|name| name.constant()?.to_text()).collect()
    }

    /// Makes an argument or a receiver store itself as it is evaluated, and gives it again.
    fn share(&mut self, source: &mut Expr, is_receiver: bool) -> Argument<'a> {
        if matches!(source.kind, ExprKind::Constant(_) | ExprKind::This | ExprKind::Base) {
            return source.clone().into();
        }
        let written = if let ExprKind::Ref(kind, _) = source.kind { kind } else { RefKind::None };
        // A struct that is a receiver must stay the variable that it is.
        let is_own_variable = is_receiver && !self.symbols.is_reference_type(source.ty) && self.is_variable(source);
        let local = self.declare_temporary(Some(source.ty), source.span);
        self.tables[local].ref_kind = if is_own_variable { RefKind::Ref } else { written };
        let held = self.local(local, source.span);
        let store =
            held.clone().assign(if is_own_variable { source.clone().by_ref(RefKind::Ref) } else { source.clone() });
        let stored = build::sequence(Vec::new(), vec![store], held.clone());
        *source = if written.is_by_ref() { stored.by_ref(written) } else { stored };
        Argument { ref_kind: written, ..held.into() }
    }

    /// Creates a handler in a temporary, appends the parts for as long as it wants them, and yields the temporary.
    pub(super) fn fill_handler(
        &mut self,
        parts: Vec<Part<'a>>,
        ty: TypeId,
        shared: Vec<Argument<'a>>,
        span: Span,
    ) -> Expr {
        self.refuse_in_tree(super::trees::string_handler, span);
        let length: usize = parts.iter().map(|part| if let Part::Text(units) = part { units.len() } else { 0 }).sum();
        let holes = parts.iter().filter(|part| matches!(part, Part::Hole { .. })).count();
        let mut arguments: Vec<Argument> = [length, holes].map(|size| build::int(size as i32, span).into()).into();
        arguments.extend(shared);
        let (local, handler) = self.temporary(ty, span);
        let (mut temporaries, mut conditions) = (vec![local], Vec::new());
        if self.asks_whether_enabled(ty, arguments.len()) {
            let (local, is_enabled) = self.temporary(TypeId::BOOL, span);
            arguments.push(Argument { ref_kind: RefKind::Out, ..is_enabled.clone().into() });
            temporaries.push(local);
            conditions.push(is_enabled);
        }
        let mut effects = vec![handler.clone().assign(self.create(ty, arguments, span))];
        let appends: Vec<_> = parts.into_iter().map(|part| self.append(&handler, part)).collect();
        if [TypeId::BOOL, TypeId::VOID].iter().all(|&ty| appends.iter().any(|append| append.ty == ty)) {
            self.report(errors::append_results_differ(span));
        }
        if appends.iter().all(|append| append.ty == TypeId::BOOL) {
            conditions.extend(appends);
        } else if conditions.is_empty() {
            effects.extend(appends);
        } else {
            conditions.push(build::sequence(Vec::new(), appends, build::bool(true, span)));
        }
        effects.extend(build::all(conditions));
        build::sequence(temporaries, effects, handler)
    }

    /// Whether a constructor takes so many arguments, and then an `out bool`.
    fn asks_whether_enabled(&self, ty: TypeId, count: usize) -> bool {
        self.symbols.constructors(ty).iter().any(|constructor| {
            let parameters = &self.symbols.definition_signature(constructor.definition).parameters;
            matches!(parameters.get(count..), Some([last]) if last.ref_kind == RefKind::Out && last.ty == TypeId::BOOL)
        })
    }

    fn append(&mut self, handler: &Expr, part: Part<'a>) -> Expr {
        let (symbols, span) = (self.symbols, handler.span);
        let named = |name: &str, value: Expr| Argument {
            name: Some(Identifier { name: symbols.name(name), span }),
            ..value.into()
        };
        let (method, arguments) = match part {
            Part::Text(units) => ("AppendLiteral", vec![text(units, span).into()]),
            Part::Hole { value, alignment, format } => {
                let mut arguments = vec![value.into()];
                arguments.extend(alignment.map(|width| named("alignment", build::int(width, span))));
                arguments.extend(format.map(|units| named("format", text(units, span))));
                ("AppendFormatted", arguments)
            }
        };
        let call = self.call_named(Receiver::Value(handler.clone()), symbols.name(method), arguments, span);
        if ![TypeId::VOID, TypeId::BOOL, TypeId::ERROR].contains(&call.ty) {
            self.report(errors::append_result(span, method));
        }
        call
    }
}
