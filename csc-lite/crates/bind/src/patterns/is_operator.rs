//! `is` (ECMA-334 12.12.12), with a pattern or with only a type.

use syntax::{PatternId, PatternKind as Syntax};

use crate::prelude::*;

impl Binder<'_> {
    pub fn bind_is(&mut self, operand: ExpressionId, pattern: PatternId, span: Span) -> Expr {
        let operand = match self.tree()[operand].kind {
            ExpressionKind::Literal(syntax::Literal::Null) => build::constant(Constant::Null, span),
            _ => match self.bind_operand(operand) {
                // What has no value can be tested for a type, though not matched with a pattern.
                Operand::Value(call) if call.ty == TypeId::VOID => call,
                operand => self.pattern_input(operand),
            },
        };
        if let Some(ty) = self.pattern_type(pattern) {
            if let Syntax::Type(written) | Syntax::TypeOrConstant { ty: written, .. } = self.tree()[pattern].kind
                && self.is_annotated(written, ty)
            {
                self.report(errors::is_nullable_reference(span, self.symbols.display(ty)));
            }
            return self.type_test(operand, ty, span);
        }
        let operand = self.pattern_input(operand.into());
        let pattern = Box::new(self.bind_outermost_pattern(pattern, operand.ty));
        Expr::new(ExprKind::IsPattern { operand: Box::new(operand), pattern }, TypeId::BOOL, span)
    }

    /// Only here can a variable be declared under `not`, since `is` then assigns it when it is false.
    fn bind_outermost_pattern(&mut self, pattern: PatternId, input: TypeId) -> Pattern {
        match self.tree()[pattern] {
            syntax::Pattern { kind: Syntax::Not(inner), span } => {
                Pattern { kind: PatternKind::Not(Box::new(self.bind_outermost_pattern(inner, input))), input, span }
            }
            _ => self.bind_pattern(pattern, input),
        }
    }

    /// `e is T`, which unlike a type pattern is allowed to be impossible.
    fn type_test(&mut self, operand: Expr, target: TypeId, span: Span) -> Expr {
        let (symbols, from) = (self.symbols, operand.ty);
        if from.is_error() || target.is_error() {
            return build::error(vec![operand], span);
        }
        if symbols.is_pointer(from) || symbols.is_pointer(target) {
            return self.fail_with(errors::type_test_on_pointer(span), vec![operand]);
        }
        let has_value = from != TypeId::VOID;
        let is_certain = has_value
            && symbols.is_value_type(from)
            && !symbols.is_nullable(from)
            && symbols.implicit_type_conversion(from, symbols.strip_nullable(target)).is_some();
        if is_certain || !has_value || !self.may_be_instance(from, symbols.strip_nullable(target)) {
            self.report(if is_certain {
                errors::always_of_type(span, symbols.display(target))
            } else {
                errors::never_of_type(span, symbols.display(target))
            });
            // An expression tree keeps what was written.
            if !(has_value && self.context.is_in_tree) {
                return build::sequence(Vec::new(), vec![operand], build::bool(is_certain, span));
            }
        }
        self.boxed(operand).wrap(TypeId::BOOL, |operand| ExprKind::IsType { operand, target })
    }
}
