//! Sends each kind of expression to its feature, and translates those that IL has almost as they are.

use clr_lite_bound::{self as bound, ExprKind as Bound};
use clr_lite_symbols::{Constant, Decimal, RefKind, SpecialType, Symbols, TypeId};

use super::Translator;
use super::assignment::Usage;
use super::pointers::is_over_stack_memory;
use crate::Lowered;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn expression(&mut self, expression: &bound::Expr) -> Lowered<Expr> {
        let ty = expression.ty;
        match &expression.kind {
            Bound::Constant(constant) => self.constant(constant, ty),
            Bound::Default => Ok(Expr::default_of(ty)),
            Bound::Local(local) => Ok(self.variable(*local)),
            Bound::This | Bound::Base => Ok(self.this()),
            Bound::Placeholder(placeholder) => Ok(self.placeholders[placeholder].clone()),
            Bound::Field { receiver, field } => self.field(receiver.as_deref(), *field, ty),
            Bound::ArrayElement { array, indices } => {
                Ok(self.expression(array)?.element(self.expressions(indices)?, ty))
            }
            Bound::ArrayLength(array) => self.wrap(array, ExprKind::ArrayLength, ty),
            Bound::Indirection(pointer) => self.indirection(pointer, ty),
            Bound::AddressOf(variable) => self.address_of(variable, ty),
            Bound::Ref(kind, variable) => self.reference(*kind, variable),
            Bound::Call(call) => self.call(call),
            Bound::CallPointer { pointer, arguments } => self.call_pointer(pointer, arguments),
            Bound::Property(access) => self.read_property(access),
            Bound::EventAssign { receiver, accessor, constrained_to, handler, .. } => {
                self.subscribe(receiver.as_deref(), *accessor, *constrained_to, handler)
            }
            Bound::New { constructor, arguments } if is_over_stack_memory(&arguments.values) => {
                self.stack_span(*constructor, &arguments.values)
            }
            Bound::New { constructor, arguments } => Ok(Expr::construct(*constructor, self.arguments(arguments)?, ty)),
            Bound::NewArray { sizes, elements } => self.new_array(sizes, elements.as_deref().unwrap_or_default(), ty),
            Bound::LocalSpan(array) => self.local_span(array, ty),
            Bound::NewTypeParameter => self.new_type_parameter(ty),
            Bound::Initialize { creation, placeholder, initializers } => {
                self.initialize(creation, *placeholder, initializers)
            }
            Bound::StackAlloc { count, elements } => {
                self.stack_alloc(count, elements.as_deref().unwrap_or_default(), ty)
            }
            Bound::MethodAddress(method) => Ok(Expr::new(ExprKind::MethodAddress(self.callee(*method)), ty)),
            Bound::NewDelegate { receiver, method, constrained_to } => {
                self.method_group(receiver.as_deref(), *method, *constrained_to, ty)
            }
            Bound::Lambda { function, body } if !self.symbols.is_delegate(ty) => {
                self.expression_tree(*function, body, ty)
            }
            Bound::Lambda { function, body } => self.lambda(*function, body, ty),
            &Bound::Unary { operator, ref operand, checked } => {
                self.wrap(operand, |operand| ExprKind::Unary { operator, operand, checked }, ty)
            }
            Bound::Binary { operator, left, right, checked } => self.binary(*operator, left, right, *checked, ty),
            Bound::Logical { operator, left, right } => {
                Ok(self.expression(left)?.logical(*operator, self.expression(right)?))
            }
            Bound::Conditional { condition, when_true, when_false } => {
                self.conditional(condition, when_true, when_false, ty)
            }
            Bound::Convert { kind, operand } => {
                self.expression(operand).map(|operand| self.convert(operand, *kind, ty))
            }
            Bound::IsType { operand, target } => self.expression(operand).map(|operand| self.is_type(operand, *target)),
            Bound::AsType(operand) => self.expression(operand).map(|operand| self.as_type(operand, ty)),
            Bound::Assign { .. } | Bound::CompoundAssign { .. } => self.assignment(expression, Usage::Value),
            Bound::CoalesceAssign(coalesce) => self.coalesce_assign(coalesce, ty),
            Bound::Coalesce(coalesce) => self.coalesce(coalesce, ty),
            Bound::ConditionalAccess { receiver, placeholder, access } => {
                self.conditional_access(receiver, *placeholder, access)
            }
            Bound::Lifted(lifted) => self.lifted(lifted, ty),
            Bound::WrapNullable(operand) => {
                self.expression(operand).and_then(|operand| self.wrap_nullable(operand, ty))
            }
            Bound::UnwrapNullable(operand) => self.nullable_property(operand, "get_Value"),
            Bound::HasValue(operand) => self.nullable_property(operand, "get_HasValue"),
            Bound::Concat(operands) => self.expressions(operands).and_then(|operands| self.concatenate(operands)),
            Bound::IsPattern { operand, pattern } => self.is_pattern(operand, pattern),
            Bound::Switch { operand, arms } => self.switch_expression(operand, arms, ty),
            Bound::SizeOf(operand) => Ok(Expr::new(ExprKind::SizeOf(*operand), ty)),
            Bound::TypeOf(operand) => self.type_of(ExprKind::TypeHandle(*operand), ty),
            Bound::TypeOfDefinition(definition) => self.type_of(ExprKind::DefinitionHandle(*definition), ty),
            Bound::Throw(exception) => Ok(Expr::new(ExprKind::Throw(self.object(exception)?.into()), ty)),
            Bound::Sequence { temporaries, effects, value } => self.sequence(temporaries, effects, value),
            Bound::Await(operation) => self.await_expression(operation),
            Bound::Statement(statement) => self.embedded_statement(statement),
            Bound::Error(_) => unreachable!("a body with errors is not lowered"),
        }
    }

    pub(super) fn expressions(&mut self, expressions: &[bound::Expr]) -> Lowered<Vec<Expr>> {
        expressions.iter().map(|expression| self.expression(expression)).collect()
    }

    pub(super) fn effect(&mut self, expression: &bound::Expr) -> Lowered<Stmt> {
        self.dropped(expression).map(Stmt::Expression)
    }

    /// Translates an expression whose value is dropped.
    pub(super) fn dropped(&mut self, expression: &bound::Expr) -> Lowered<Expr> {
        let lowered = self.assignment(expression, Usage::Effect)?;
        Ok(match lowered.kind {
            // A reference that a call returns may be null, and is not followed.
            ExprKind::Dereference { address, .. } if !matches!(expression.kind, Bound::Indirection(_)) => *address,
            _ => lowered,
        })
    }

    fn wrap(&mut self, operand: &bound::Expr, kind: impl FnOnce(Box<Expr>) -> ExprKind, ty: TypeId) -> Lowered<Expr> {
        Ok(Expr::new(kind(self.expression(operand)?.into()), ty))
    }

    pub fn constant(&self, constant: &Constant, ty: TypeId) -> Lowered<Expr> {
        let literal = match constant {
            Constant::Null => return Ok(Expr::default_of(ty)),
            Constant::Decimal(value) => return self.decimal(*value),
            Constant::Bool(value) => Literal::Integer((*value).into()),
            Constant::Float(value) => Literal::Single(*value),
            Constant::Double(value) => Literal::Double(*value),
            Constant::String(text) => Literal::String(text.clone()),
            integral => Literal::Integer(integral.to_integer().expect("the other constants are integral")),
        };
        Ok(Expr::new(ExprKind::Literal(literal), ty))
    }

    fn decimal(&self, value: Decimal) -> Lowered<Expr> {
        let words = [0, 32, 64].map(|shift| Expr::int((value.mantissa >> shift) as i32));
        let rest = [Expr::boolean(value.is_negative), Expr::integer(value.scale, TypeId::BYTE)];
        let parameters = [TypeId::INT, TypeId::INT, TypeId::INT, TypeId::BOOL, TypeId::BYTE];
        self.library.construct(TypeId::DECIMAL, &parameters, words.into_iter().chain(rest).collect())
    }

    fn binary(
        &mut self,
        operator: BinaryOperator,
        left: &bound::Expr,
        right: &bound::Expr,
        checked: bool,
        ty: TypeId,
    ) -> Lowered<Expr> {
        let shifted = left.ty;
        let (left, mut right) = (self.object(left)?, self.object(right)?);
        if operator.is_shift() {
            right = masked_shift_count(right, shifted);
        }
        Ok(Expr::new(ExprKind::Binary { operator, left: left.into(), right: right.into(), checked }, ty))
    }

    fn conditional(
        &mut self,
        condition: &bound::Expr,
        when_true: &bound::Expr,
        when_false: &bound::Expr,
        ty: TypeId,
    ) -> Lowered<Expr> {
        let is_read_only = |branch: &bound::Expr| matches!(branch.kind, Bound::Ref(kind, _) if kind.is_readonly());
        let kind = if is_read_only(when_true) || is_read_only(when_false) { RefKind::In } else { RefKind::Ref };
        let (condition, when_true) = (self.expression(condition)?, self.expression(when_true)?);
        let ty = if when_true.ty.is_managed_reference() { when_true.ty } else { ty.into() };
        Ok(Expr::conditional(condition, when_true, self.expression(when_false)?, ty).followed_as(kind))
    }

    /// Translates an operand that IL must see as an object if it is of a type parameter's type.
    pub(super) fn object(&mut self, operand: &bound::Expr) -> Lowered<Expr> {
        let lowered = self.expression(operand)?;
        Ok(if self.symbols.is_type_parameter(operand.ty) { self.boxed(lowered) } else { lowered })
    }

    pub(super) fn boxed(&self, value: Expr) -> Expr {
        value.boxed(self.symbols)
    }

    pub(super) fn convert(&self, operand: Expr, kind: ConversionKind, ty: TypeId) -> Expr {
        let is_reference_conversion =
            matches!(kind, ConversionKind::Retype | ConversionKind::Downcast | ConversionKind::Box);
        if !is_reference_conversion || operand.ty == ty.into() && kind == ConversionKind::Retype {
            return operand.convert(kind, ty);
        }
        if self.symbols.is_type_parameter(ty) && !matches!(operand.kind, ExprKind::Default) {
            self.boxed(operand).convert(ConversionKind::Unbox, ty)
        } else if kind != ConversionKind::Box && self.has_type(&operand, Symbols::is_type_parameter) {
            self.boxed(operand).convert(kind, ty)
        } else {
            operand.convert(kind, ty)
        }
    }

    fn instance_of(&self, operand: Expr, target: TypeId) -> Expr {
        let ty = if needs_boxing(self.symbols, target) { TypeId::OBJECT } else { target };
        Expr::new(ExprKind::IsInstance { operand: self.boxed(operand).into(), target }, ty)
    }

    pub(super) fn is_type(&self, operand: Expr, target: TypeId) -> Expr {
        self.instance_of(operand, target).not_null()
    }

    pub(super) fn as_type(&self, operand: Expr, target: TypeId) -> Expr {
        let instance = self.instance_of(operand, target);
        if needs_boxing(self.symbols, target) { instance.convert(ConversionKind::Unbox, target) } else { instance }
    }

    pub(super) fn type_of(&self, handle: ExprKind, system_type: TypeId) -> Lowered<Expr> {
        let handle_type = self.library.ty("System", "RuntimeTypeHandle", &[])?;
        self.library.call(system_type, "GetTypeFromHandle", &[handle_type], vec![Expr::new(handle, handle_type)])
    }

    fn sequence(&mut self, temporaries: &[LocalId], effects: &[bound::Expr], value: &bound::Expr) -> Lowered<Expr> {
        for &temporary in temporaries {
            self.unit[temporary].storage = Storage::Temporary;
        }
        let effects = effects.iter().map(|effect| self.effect(effect)).collect::<Lowered<_>>()?;
        Ok(self.expression(value)?.after(effects))
    }
}

/// C# takes the count of a shift modulo the operand's width, which IL leaves unspecified (ECMA-334 12.11).
fn masked_shift_count(count: Expr, shifted: TypeId) -> Expr {
    let mask = match shifted.special() {
        Some(SpecialType::Int64 | SpecialType::UInt64) => Expr::int(63),
        Some(SpecialType::IntPtr | SpecialType::UIntPtr) => Expr::new(ExprKind::SizeOf(shifted), TypeId::INT)
            .binary(BinaryOperator::Multiply, Expr::int(8))
            .binary(BinaryOperator::Subtract, Expr::int(1)),
        _ => Expr::int(31),
    };
    match count.as_integer() {
        Some(0..32) => count,
        Some(value) if let Some(mask) = mask.as_integer() => Expr::integer(value & mask, TypeId::INT),
        _ => count.binary(BinaryOperator::And, mask),
    }
}
