//! Operators and conversions in expression trees. The factories lift them by themselves, given nullable operands.

use clr_lite_bound::{self as bound, Coalesce, ExprKind as Bound, Lifted};
use clr_lite_symbols::{Constant, MethodKind, MethodRef, TypeId};

use super::Quoter;
use crate::Lowered;
use crate::tree::*;

/// Each operator with the name of its method, and of the factories of its unchecked and checked nodes.
const BINARY: [(BinaryOperator, &str, &str, &str); 16] = [
    (BinaryOperator::Add, "Addition", "Add", "AddChecked"),
    (BinaryOperator::Subtract, "Subtraction", "Subtract", "SubtractChecked"),
    (BinaryOperator::Multiply, "Multiply", "Multiply", "MultiplyChecked"),
    (BinaryOperator::Divide, "Division", "Divide", "Divide"),
    (BinaryOperator::Remainder, "Modulus", "Modulo", "Modulo"),
    (BinaryOperator::And, "BitwiseAnd", "And", "And"),
    (BinaryOperator::Or, "BitwiseOr", "Or", "Or"),
    (BinaryOperator::Xor, "ExclusiveOr", "ExclusiveOr", "ExclusiveOr"),
    (BinaryOperator::ShiftLeft, "LeftShift", "LeftShift", "LeftShift"),
    (BinaryOperator::ShiftRight, "RightShift", "RightShift", "RightShift"),
    (BinaryOperator::Equal, "Equality", "Equal", "Equal"),
    (BinaryOperator::NotEqual, "Inequality", "NotEqual", "NotEqual"),
    (BinaryOperator::Less, "LessThan", "LessThan", "LessThan"),
    (BinaryOperator::LessOrEqual, "LessThanOrEqual", "LessThanOrEqual", "LessThanOrEqual"),
    (BinaryOperator::Greater, "GreaterThan", "GreaterThan", "GreaterThan"),
    (BinaryOperator::GreaterOrEqual, "GreaterThanOrEqual", "GreaterThanOrEqual", "GreaterThanOrEqual"),
];

/// A conversion that the binder adds has the span of its operand.
fn is_written_cast(conversion: &bound::Expr, operand: &bound::Expr) -> bool {
    conversion.span != operand.span && conversion.ty != operand.ty
}

/// Whether a template only converts its placeholder in ways that a `Coalesce` node does by itself.
fn is_standard_conversion(template: &bound::Expr) -> bool {
    match &template.kind {
        Bound::Convert { operand, .. } | Bound::WrapNullable(operand) => is_standard_conversion(operand),
        Bound::Lifted(lifted) => {
            lifted.operands.iter().map(|(_, operand)| operand).chain([&lifted.value]).all(is_standard_conversion)
        }
        kind => matches!(kind, Bound::Placeholder(_)),
    }
}

impl Quoter<'_, '_> {
    pub(super) fn lifted_type(&self, ty: TypeId) -> TypeId {
        let symbols = self.translator.symbols;
        if self.lifts && symbols.is_value_type(ty) && !symbols.is_nullable(ty) { symbols.nullable(ty) } else { ty }
    }

    fn conversion(&self, operand: Expr, ty: TypeId, checked: bool) -> Lowered<Expr> {
        self.factory(if checked { "ConvertChecked" } else { "Convert" }, [operand, self.type_of(self.lifted_type(ty))?])
    }

    /// A node of exactly the expression's type, where others may be of any type that is assignable to it.
    fn exactly(&mut self, expression: &bound::Expr) -> Lowered<Expr> {
        let node = self.quote(expression)?;
        match &expression.kind {
            Bound::Convert { kind: ConversionKind::Retype, operand }
                if operand.ty != expression.ty && !is_written_cast(expression, operand) =>
            {
                self.conversion(node, expression.ty, false)
            }
            _ => Ok(node),
        }
    }

    pub(super) fn operator(&mut self, expression: &bound::Expr) -> Lowered<Option<Expr>> {
        let ty = expression.ty;
        let (name, arguments) = match &expression.kind {
            Bound::Unary { operator: UnaryOperator::Not, operand, .. }
                if let Bound::HasValue(nullable) = &operand.kind =>
            {
                ("Equal", self.against_null(nullable)?)
            }
            Bound::HasValue(nullable) => ("NotEqual", self.against_null(nullable)?),
            Bound::Unary { operator: UnaryOperator::Negate, operand, checked } => {
                (if *checked { "NegateChecked" } else { "Negate" }, vec![self.quote(operand)?])
            }
            Bound::Unary { operand, .. } => ("Not", vec![self.quote(operand)?]),
            Bound::Binary { operator, left, right, checked } => {
                let Some(&(.., unchecked_name, checked_name)) = BINARY.iter().find(|row| row.0 == *operator) else {
                    return Ok(None);
                };
                let is_null_test = [left, right].iter().any(|operand| operand.constant() == Some(&Constant::Null));
                let quote = if is_null_test { Self::quote } else { Self::exactly };
                let operands = vec![quote(self, left)?, quote(self, right)?];
                (if *checked { checked_name } else { unchecked_name }, operands)
            }
            Bound::Logical { operator, left, right } => (
                if *operator == LogicalOperator::And { "AndAlso" } else { "OrElse" },
                vec![self.quote(left)?, self.quote(right)?],
            ),
            Bound::Conditional { condition, when_true, when_false } => {
                ("Condition", vec![self.quote(condition)?, self.exactly(when_true)?, self.exactly(when_false)?])
            }
            Bound::IsType { operand, target } => ("TypeIs", vec![self.unboxed(operand)?, self.type_of(*target)?]),
            Bound::AsType(operand) => ("TypeAs", vec![self.unboxed(operand)?, self.type_of(ty)?]),
            Bound::ArrayLength(array) => ("ArrayLength", vec![self.quote(array)?]),
            Bound::ArrayElement { array, indices } => ("ArrayIndex", vec![self.quote(array)?, self.indices(indices)?]),
            Bound::Coalesce(coalesce) => ("Coalesce", self.coalesce(coalesce)?),
            Bound::Convert { kind: ConversionKind::Retype, operand } if !is_written_cast(expression, operand) => {
                return self.quote(operand).map(Some);
            }
            Bound::WrapNullable(operand) if self.lifts => return self.quote(operand).map(Some),
            Bound::Convert { operand, .. } | Bound::WrapNullable(operand) | Bound::UnwrapNullable(operand) => {
                let checked =
                    matches!(expression.kind, Bound::Convert { kind: ConversionKind::Numeric { checked: true }, .. });
                // One node both unwraps and converts.
                let operand = if let Bound::UnwrapNullable(nullable) = &operand.kind { nullable } else { operand };
                return self.quote(operand).and_then(|operand| self.conversion(operand, ty, checked)).map(Some);
            }
            Bound::Lifted(lifted) => return self.lifted(lifted).map(Some),
            Bound::Concat(operands) => return self.concatenation(operands).map(Some),
            _ => return Ok(None),
        };
        self.factory(name, arguments).map(Some)
    }

    fn against_null(&mut self, nullable: &bound::Expr) -> Lowered<Vec<Expr>> {
        Ok(vec![self.quote(nullable)?, self.constant(Expr::null(), nullable.ty)?])
    }

    fn unboxed(&mut self, operand: &bound::Expr) -> Lowered<Expr> {
        match &operand.kind {
            Bound::Convert { kind: ConversionKind::Box, operand } => self.quote(operand),
            _ => self.quote(operand),
        }
    }

    fn indices(&mut self, indices: &[bound::Expr]) -> Lowered<Expr> {
        let mut nodes = Vec::new();
        for index in indices {
            let node = self.quote(index)?;
            nodes.push(if index.ty == TypeId::INT { node } else { self.conversion(node, TypeId::INT, true)? });
        }
        Ok(if nodes.len() == 1 { nodes.remove(0) } else { self.array(self.node, nodes) })
    }

    /// Describes a template whose placeholders are nullable.
    fn lifting(&mut self, template: &bound::Expr) -> Lowered<Expr> {
        let outer = std::mem::replace(&mut self.lifts, true);
        let node = self.exactly(template);
        self.lifts = outer;
        node
    }

    fn lifted(&mut self, lifted: &Lifted) -> Lowered<Expr> {
        let symbols = self.translator.symbols;
        for (placeholder, operand) in &lifted.operands {
            let mut node = self.quote(operand)?;
            if symbols.is_value_type(operand.ty) && !symbols.is_nullable(operand.ty) {
                node = self.conversion(node, symbols.nullable(operand.ty), false)?;
            }
            self.placeholders.insert(*placeholder, node);
        }
        self.lifting(&lifted.value)
    }

    fn coalesce(&mut self, coalesce: &Coalesce) -> Lowered<Vec<Expr>> {
        let left = self.quote(&coalesce.left)?;
        if is_standard_conversion(&coalesce.present) {
            return Ok(vec![left, self.quote(&coalesce.right)?]);
        }
        self.placeholders.insert(coalesce.placeholder, left);
        Ok(vec![self.lifting(&coalesce.present)?, self.quote(&coalesce.right)?])
    }

    fn concatenation(&mut self, operands: &[bound::Expr]) -> Lowered<Expr> {
        let (mut left, mut left_type) = (self.quote(&operands[0])?, operands[0].ty);
        for operand in &operands[1..] {
            let common = if [left_type, operand.ty] == [TypeId::STRING; 2] { TypeId::STRING } else { TypeId::OBJECT };
            let right = self.quote(operand)?;
            let passed = |node, ty| {
                if needs_boxing(self.translator.symbols, ty) { self.conversion(node, common, false) } else { Ok(node) }
            };
            let concat = self.translator.library.method(TypeId::STRING, "Concat", &[common; 2])?;
            left =
                self.factory("Add", [passed(left, left_type)?, passed(right, operand.ty)?, self.method_info(concat)?])?;
            left_type = TypeId::STRING;
        }
        Ok(left)
    }

    /// The node of a call, if it is of an operator or a conversion that has one.
    pub(super) fn user_defined(&mut self, call: &bound::Call, ty: TypeId) -> Lowered<Option<Expr>> {
        let (symbols, operands) = (self.translator.symbols, &call.arguments.values);
        let definition = &symbols[call.method.definition];
        let Some(name) = symbols.text(definition.name).strip_prefix("op_") else { return Ok(None) };
        let (name, checked) = name.strip_prefix("Checked").map_or((name, false), |name| (name, true));
        let factory = match (definition.kind, name) {
            (MethodKind::Conversion, _) if !symbols.is_ref_like(ty) => {
                let arguments =
                    [self.quote(&operands[0])?, self.type_of(self.lifted_type(ty))?, self.method_info(call.method)?];
                return self.factory(if checked { "ConvertChecked" } else { "Convert" }, arguments).map(Some);
            }
            (MethodKind::Operator, "UnaryNegation") if checked => "NegateChecked",
            (MethodKind::Operator, "UnaryNegation") => "Negate",
            (MethodKind::Operator, "LogicalNot" | "OnesComplement") => "Not",
            (MethodKind::Operator, "UnaryPlus") => name,
            (MethodKind::Operator, _)
                if let Some(&(operator, _, unchecked_name, checked_name)) = BINARY.iter().find(|row| row.1 == name) =>
            {
                let factory = if checked { checked_name } else { unchecked_name };
                return self.with_method(factory, operands, operator.is_comparison(), call.method).map(Some);
            }
            _ => return Ok(None),
        };
        self.with_method(factory, operands, false, call.method).map(Some)
    }

    fn with_method(
        &mut self,
        factory: &str,
        operands: &[bound::Expr],
        is_comparison: bool,
        method: MethodRef,
    ) -> Lowered<Expr> {
        let mut arguments = operands.iter().map(|operand| self.quote(operand)).collect::<Lowered<Vec<_>>>()?;
        let lifts_to_null = Expr::boolean(false);
        arguments.extend(is_comparison.then_some(lifts_to_null));
        arguments.push(self.method_info(method)?);
        self.factory(factory, arguments)
    }
}
