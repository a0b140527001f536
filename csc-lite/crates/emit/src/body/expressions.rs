//! Evaluates expressions, for their values or only for their effects: literals, arithmetic and choices.

use clr_lite_lower::tree::{BinaryOperator, ConversionKind, Expr, ExprKind, Literal, Type, UnaryOperator};
use clr_lite_metadata::OpCode::*;
use clr_lite_symbols::SpecialType;

use super::Generator;
use super::variables::Keep;
use crate::reference::Reference;

impl Generator<'_> {
    /// Pushes the expression's value, unless it is of type `void`.
    pub(super) fn value(&mut self, expression: &Expr) {
        let ty = expression.ty;
        match &expression.kind {
            ExprKind::Literal(literal) => self.literal(literal, ty),
            ExprKind::Default => self.default_value(ty),
            ExprKind::Local(local) => self.slots.of(self.unit, *local).load(&mut self.il),
            ExprKind::Field { receiver, field } => self.load_field(receiver.as_deref(), *field),
            ExprKind::Element { array, indices } => self.load_element(array, indices, ty),
            ExprKind::Dereference { address, .. } => self.load_indirect(address, ty),
            ExprKind::Address { operand, purpose } => self.address(operand, *purpose),
            ExprKind::Assign { target, value } => self.assign(target, value, Keep::Value),
            ExprKind::ArrayLength(array) => {
                self.value(array);
                self.il.op(Ldlen);
                self.il.op(ConvI4);
            }
            ExprKind::Call { method, dispatch, arguments } => self.call(*method, *dispatch, arguments, ty),
            ExprKind::CallPointer { arguments, pointer } => self.call_pointer(arguments, pointer, ty),
            ExprKind::New { constructor, arguments } => self.construct(*constructor, arguments),
            ExprKind::NewDelegate { constructor, receiver, method, dispatch } => {
                self.new_delegate(*constructor, receiver.as_deref(), *method, *dispatch);
            }
            ExprKind::NewArray { sizes, elements } => self.new_array(sizes, elements, ty),
            ExprKind::MethodAddress(method) => self.il.token(Ldftn, Reference::Method(*method)),
            ExprKind::StackAlloc(size) => {
                self.value(size);
                self.il.op(Localloc);
            }
            ExprKind::Unary { operator: UnaryOperator::Not, operand, .. } => self.truth(operand, false),
            ExprKind::Unary { operator, operand, checked } => self.unary(*operator, operand, *checked),
            ExprKind::Logical { .. } | ExprKind::Decision { .. } => self.truth(expression, true),
            ExprKind::Binary { operator, .. } if operator.is_comparison() => self.truth(expression, true),
            ExprKind::Binary { operator, left, right, checked } => self.arithmetic(*operator, left, right, *checked),
            ExprKind::Conditional { condition, when_true, when_false } => {
                self.choose(condition, when_true, when_false, Self::merging_value);
            }
            ExprKind::Convert { kind, operand } => self.convert(*kind, operand, ty),
            ExprKind::IsInstance { operand, target } => {
                self.value(operand);
                self.typed(Isinst, *target);
            }
            ExprKind::SizeOf(operand) => match operand.special().and_then(SpecialType::size) {
                Some(size) => self.il.immediate(LdcI4, size.into()),
                None => self.typed(Sizeof, *operand),
            },
            ExprKind::TypeHandle(operand) => self.typed(Ldtoken, *operand),
            ExprKind::DefinitionHandle(definition) => self.il.token(Ldtoken, Reference::Definition(*definition)),
            ExprKind::MethodHandle(method) => self.il.token(Ldtoken, Reference::Method((*method).into())),
            ExprKind::Reflect { field, aspect } => self.reflect(field, *aspect),
            ExprKind::Throw(exception) => {
                self.value(exception);
                self.il.op(Throw);
            }
            ExprKind::Enclosed(operand) => self.enclosed(operand, Self::value),
            ExprKind::Sequence { statements, value } => {
                self.nested_statements(statements);
                self.value(value);
            }
        }
    }

    pub(super) fn values(&mut self, expressions: &[Expr]) {
        expressions.iter().for_each(|expression| self.value(expression));
    }

    /// Evaluates an expression and leaves nothing on the stack.
    pub(super) fn effect(&mut self, expression: &Expr) {
        match &expression.kind {
            ExprKind::Literal(_) | ExprKind::Default | ExprKind::Local(_) => {}
            ExprKind::Assign { target, value } => self.assign(target, value, Keep::Nothing),
            ExprKind::Convert { kind: ConversionKind::Retype, operand } => self.effect(operand),
            ExprKind::Enclosed(operand) => self.enclosed(operand, Self::effect),
            ExprKind::Conditional { condition, when_true, when_false } => {
                self.choose(condition, when_true, when_false, Self::effect)
            }
            ExprKind::Sequence { statements, value } => {
                self.nested_statements(statements);
                self.effect(value);
            }
            _ => {
                self.value(expression);
                if !expression.ty.is_void() {
                    self.il.op(Pop);
                }
            }
        }
    }

    /// Evaluates an expression whose temporaries nothing after it uses.
    pub(super) fn enclosed(&mut self, expression: &Expr, evaluate: fn(&mut Self, &Expr)) {
        let checkpoint = self.slots.checkpoint();
        evaluate(self, expression);
        self.slots.release(checkpoint);
    }

    fn choose(&mut self, condition: &Expr, when_true: &Expr, when_false: &Expr, evaluate: fn(&mut Self, &Expr)) {
        let (otherwise, end) = (self.il.new_label(), self.il.new_label());
        self.branch(condition, false, otherwise);
        evaluate(self, when_true);
        self.il.branch(Br, end);
        self.il.mark(otherwise);
        evaluate(self, when_false);
        self.il.mark(end);
    }

    /// A value that meets another at a label. A verifier merges two types to their common base class, which may not
    /// be the one that both were converted to, so the value passes through a local of that (ECMA-335 III.1.8.1.3).
    fn merging_value(&mut self, expression: &Expr) {
        self.value(expression);
        if let ExprKind::Convert { kind: ConversionKind::Retype | ConversionKind::Box, operand } = &expression.kind
            && let Type::Symbol(ty) = expression.ty
            && operand.ty != expression.ty
            && self.is_object(expression.ty)
            && !self.symbols.is_class(ty)
        {
            let slot = self.slots.temporary(expression.ty);
            slot.store(&mut self.il);
            slot.load(&mut self.il);
        }
    }

    fn literal(&mut self, literal: &Literal, ty: Type) {
        match literal {
            Literal::Null => self.il.op(Ldnull),
            Literal::Integer(value) => self.integer(*value, ty),
            Literal::Single(value) => self.il.immediate(LdcR4, value.to_bits().into()),
            Literal::Double(value) => self.il.immediate(LdcR8, value.to_bits() as i64),
            Literal::String(text) => self.il.token(Ldstr, Reference::String(text.clone())),
        }
    }

    pub(super) fn integer(&mut self, value: i128, ty: Type) {
        let widening = match self.primitive(ty) {
            Some(SpecialType::Int64 | SpecialType::UInt64) if i32::try_from(value as i64).is_err() => {
                return self.il.immediate(LdcI8, value as i64);
            }
            Some(SpecialType::Int64 | SpecialType::UInt64) => Some(ConvI8),
            Some(SpecialType::IntPtr) => Some(ConvI),
            Some(SpecialType::UIntPtr) => Some(ConvU),
            _ => None,
        };
        self.il.immediate(LdcI4, (value as i32).into());
        widening.into_iter().for_each(|conversion| self.il.op(conversion));
    }

    fn default_value(&mut self, ty: Type) {
        match self.primitive(ty) {
            Some(SpecialType::Object) => self.il.op(Ldnull),
            Some(SpecialType::Single) => self.il.immediate(LdcR4, 0),
            Some(SpecialType::Double) => self.il.immediate(LdcR8, 0),
            Some(_) => self.integer(0, ty),
            None if ty.is_void() => {}
            None => {
                let slot = self.slots.temporary(ty);
                slot.load_address(&mut self.il);
                self.typed(Initobj, ty);
                slot.load(&mut self.il);
            }
        }
    }

    fn unary(&mut self, operator: UnaryOperator, operand: &Expr, checked: bool) {
        let negates = operator == UnaryOperator::Negate;
        if negates && checked && self.primitive(operand.ty).is_some_and(SpecialType::is_integral) {
            self.integer(0, operand.ty);
            self.value(operand);
            self.il.op(SubOvf);
        } else {
            self.value(operand);
            self.il.op(if negates { Neg } else { Not });
        }
    }

    fn arithmetic(&mut self, operator: BinaryOperator, left: &Expr, right: &Expr, checked: bool) {
        self.value(left);
        self.value(right);
        let primitive = self.primitive(left.ty);
        let checked = checked && primitive.is_some_and(SpecialType::is_integral);
        let (signed, unsigned) = match operator {
            BinaryOperator::Add if checked => (AddOvf, AddOvfUn),
            BinaryOperator::Subtract if checked => (SubOvf, SubOvfUn),
            BinaryOperator::Multiply if checked => (MulOvf, MulOvfUn),
            BinaryOperator::Add => (Add, Add),
            BinaryOperator::Subtract => (Sub, Sub),
            BinaryOperator::Multiply => (Mul, Mul),
            BinaryOperator::Divide => (Div, DivUn),
            BinaryOperator::Remainder => (Rem, RemUn),
            BinaryOperator::And => (And, And),
            BinaryOperator::Or => (Or, Or),
            BinaryOperator::Xor => (Xor, Xor),
            BinaryOperator::ShiftLeft => (Shl, Shl),
            BinaryOperator::ShiftRight => (Shr, ShrUn),
            BinaryOperator::UnsignedShiftRight => (ShrUn, ShrUn),
            _ => unreachable!("a comparison is not arithmetic"),
        };
        self.il.op(if primitive.is_some_and(SpecialType::is_unsigned) { unsigned } else { signed });
    }
}
