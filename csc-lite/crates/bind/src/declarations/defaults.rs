//! The default values of parameters (ECMA-334 15.6.2.1).

use clr_lite_symbols::Parameter;

use crate::binder::{Context, ThisAccess};
use crate::conversions::standard;
use crate::prelude::*;

impl Binder<'_> {
    pub fn bind_default_values(&mut self, method: MethodId) {
        for parameter in &self.symbols.definition_signature(method).parameters {
            self.bind_default_value(parameter);
        }
    }

    /// Evaluates a parameter's default, unless that has been done. A local function's may be needed before it is
    /// reached.
    pub fn bind_default_value(&mut self, parameter: &Parameter) {
        let symbols = self.symbols;
        let Some((scope, expression)) = symbols.default_source(parameter.id) else { return };
        if symbols.default_value(parameter.id).is_some() || self.binding_defaults.contains(&parameter.id) {
            return;
        }
        self.binding_defaults.push(parameter.id);
        let context = Context { scope, tree: symbols.scope_tree(scope), this: ThisAccess::Unavailable, ..self.context };
        let value = self.in_context(context, |binder| binder.default_value(expression, parameter.name, parameter.ty));
        self.binding_defaults.pop();
        symbols.set_default_value(parameter.id, value);
    }

    /// Null stands for the default of the type itself, and for what is wrong.
    pub fn default_value(&mut self, expression: ExpressionId, name: Name, ty: TypeId) -> Constant {
        let (symbols, operand, name) = (self.symbols, self.bind_operand(expression), self.text(name));
        let is_constant = operand.is_null()
            || operand.value().is_some_and(|value| matches!(value.kind, ExprKind::Constant(_) | ExprKind::Default));
        let is_standard = operand.source().is_none_or(|source| standard::implicit(symbols, source, ty).is_some());
        if is_constant && !is_standard {
            let error =
                errors::default_does_not_convert(operand.span(), operand.describe(symbols), symbols.display(ty));
            self.reject(error, vec![operand]);
            return Constant::Null;
        }
        let value = self.convert(operand, ty);
        let value = if let ExprKind::WrapNullable(inner) = value.kind { *inner } else { value };
        self.report(match value.kind {
            ExprKind::Constant(constant) => return constant,
            ExprKind::Default if value.ty == ty => return Constant::Null,
            ExprKind::Error(_) => return Constant::Null,
            ExprKind::Default if symbols.is_nullable(ty) => errors::nullable_default(value.span, name),
            ExprKind::Convert { operand, .. } if operand.constant().is_some() => {
                errors::reference_default_not_null(value.span, name)
            }
            _ => errors::default_not_constant(value.span, name),
        });
        Constant::Null
    }
}
