//! The constant expressions in declarations: constants, enum members, buffer sizes and default arguments.

use clr_lite_symbols::{FieldId, FieldRef, Parameter, TypeDefId};

use crate::BindOptions;
use crate::binder::{Context, ThisAccess};
use crate::prelude::*;

/// How many constants may wait, each for one that is declared later. Evaluation recurses, so the stack limits it.
const LONGEST_CHAIN: usize = 10_000;

/// Evaluates every constant, default argument and attribute in the source, and stores the values with the symbols.
pub fn bind_declarations(symbols: &Symbols, options: &BindOptions) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    let mut sites = symbols.global_attribute_sites();
    for &definition in symbols.source_types() {
        if let Some(scope) = symbols.type_scope(definition) {
            let mut binder = Binder::for_expression(symbols, options, scope);
            binder.bind_declared_values(definition);
            diagnostics.extend(binder.finish());
        }
        // An attribute class may be obsolete or conditional, which must be known before it is used.
        let is_attribute_class = symbols
            .base_types(symbols.instance_type(definition))
            .any(|base| symbols.is_well_known(base, WellKnownType::Attribute));
        let position = if is_attribute_class { 0 } else { sites.len() };
        sites.splice(position..position, symbols.attribute_sites(definition));
    }
    crate::attributes::bind_attribute_sites(symbols, options, &sites, &mut diagnostics);
    diagnostics
        .extend(symbols.source_types().iter().flat_map(|&definition| check_params(symbols, options, definition)));
    diagnostics
}

/// Whether a type can be built from arguments depends on its attributes, so this comes after them.
fn check_params(symbols: &Symbols, options: &BindOptions, definition: TypeDefId) -> Vec<Diagnostic> {
    let methods = symbols.members(definition).iter().filter_map(|member| member.as_method());
    let parameters = methods.flat_map(|method| &symbols.definition_signature(method).parameters);
    let mut unusual = parameters.filter(|it| it.is_params() && symbols.vector_element(it.ty).is_none()).peekable();
    let Some(scope) = unusual.peek().and_then(|_| symbols.type_scope(definition)) else { return Vec::new() };
    let mut binder = Binder::for_expression(symbols, options, scope);
    unusual.for_each(|parameter| binder.check_params(parameter));
    binder.finish()
}

impl Binder<'_> {
    fn bind_declared_values(&mut self, definition: TypeDefId) {
        let symbols = self.symbols;
        let mut previous = None;
        for &member in symbols.members(definition) {
            match member {
                Member::Field(field) if symbols[field].modifiers.contains(Modifiers::CONST) => {
                    self.evaluate_constant(field, previous)
                }
                Member::Field(field) if symbols[field].modifiers.contains(Modifiers::FIXED) => {
                    self.bind_buffer_size(field)
                }
                Member::Method(method) => symbols
                    .definition_signature(method)
                    .parameters
                    .iter()
                    .for_each(|parameter| self.bind_default_value(parameter)),
                _ => {}
            }
            previous = if let Member::Field(field) = member { Some(field) } else { None };
        }
    }

    /// The value of a constant field, which is evaluated now if it has not been.
    pub fn constant_field(&mut self, field: FieldRef, span: Span) -> Expr {
        let (symbols, definition) = (self.symbols, field.definition);
        if !symbols[definition].origin.is_imported() && !symbols.has_constant_been_set(definition) {
            self.evaluate_out_of_turn(definition);
        }
        // In the value of an enum's member, the members of every enum have their underlying types (ECMA-334 19.4).
        let is_in_enum = self
            .evaluating
            .last()
            .is_some_and(|&current| symbols.is_enum(symbols.instance_type(symbols[current].owner)));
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
        let fields = symbols
            .members(symbols[field].owner)
            .iter()
            .filter_map(|&member| if let Member::Field(field) = member { Some(field) } else { None });
        let earlier: Vec<_> = fields.take_while(|&other| other != field).chain([field]).collect();
        let counts_on = |&field: &FieldId| {
            !symbols.has_constant_been_set(field)
                && symbols.field_source(field).is_some_and(|source| source.initializer.is_none())
        };
        let first = earlier.iter().rposition(|field| !counts_on(field)).unwrap_or(0);
        for position in first..earlier.len() {
            self.evaluate_constant(earlier[position], position.checked_sub(1).map(|previous| earlier[previous]));
        }
    }

    /// `previous` is the field declared just before, which an enum member with no value needs.
    fn evaluate_constant(&mut self, field: FieldId, previous: Option<FieldId>) {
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
        let Some(previous) = previous.filter(|&field| self.symbols[field].modifiers.contains(Modifiers::CONST)) else {
            return build::default(self.symbols, ty, span);
        };
        let previous = self.constant_field(self.symbols.reference(previous), span);
        let Some((next, special)) =
            previous.constant().and_then(Constant::to_integer).map(|value| value + 1).zip(ty.special())
        else {
            return previous;
        };
        let wide = i64::try_from(next).map(Constant::Long).or(u64::try_from(next).map(Constant::ULong));
        match wide.ok().and_then(|wide| crate::fold::convert(&wide, special, true).ok()) {
            Some(value) => build::constant(value, span),
            None => self.fail(errors::enum_value_too_large(span)),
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

    fn bind_buffer_size(&mut self, field: FieldId) {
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

    /// Evaluates a parameter's default, unless that has been done. A local function's may be needed before its declaration.
    pub fn bind_default_value(&mut self, parameter: &Parameter) {
        let symbols = self.symbols;
        let Some((scope, expression)) =
            symbols.default_source(parameter.id).filter(|_| symbols.default_value(parameter.id).is_none())
        else {
            return;
        };
        if self.binding_defaults.contains(&parameter.id) {
            return;
        }
        self.binding_defaults.push(parameter.id);
        let context = Context { scope, tree: symbols.scope_tree(scope), this: ThisAccess::Unavailable, ..self.context };
        let value = self.in_context(context, |binder| binder.default_value(expression, parameter.name, parameter.ty));
        self.binding_defaults.pop();
        symbols.set_default_value(parameter.id, value.unwrap_or(Constant::Null));
    }

    /// `None` for the default of the type itself, and for what is wrong.
    pub fn default_value(&mut self, expression: ExpressionId, name: Name, ty: TypeId) -> Option<Constant> {
        let (symbols, operand, name) = (self.symbols, self.bind_operand(expression), self.text(name));
        let is_standard =
            operand.source().is_none_or(|source| crate::conversions::standard::implicit(symbols, source, ty).is_some());
        if !is_standard
            && !operand.has_error(symbols)
            && (operand.is_null()
                || operand.value().is_some_and(|value| matches!(value.kind, ExprKind::Constant(_) | ExprKind::Default)))
        {
            self.report(errors::default_does_not_convert(
                operand.span(),
                operand.describe(symbols),
                symbols.display(ty),
            ));
            return None;
        }
        let value = self.convert(operand, ty);
        let value = if let ExprKind::WrapNullable(inner) = value.kind { *inner } else { value };
        self.report(match &value.kind {
            ExprKind::Constant(constant) => return Some(constant.clone()),
            ExprKind::Default if value.ty == ty => return None,
            ExprKind::Error(_) => return None,
            ExprKind::Default if symbols.is_nullable(ty) => errors::nullable_default(value.span, name),
            ExprKind::Convert { operand, .. } if operand.constant().is_some() => {
                errors::reference_default_not_null(value.span, name)
            }
            _ => errors::default_not_constant(value.span, name),
        });
        None
    }
}
