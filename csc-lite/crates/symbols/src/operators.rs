//! The names that operators have in metadata (ECMA-335 I.10.3).

use clr_lite_syntax::BinaryOperator::*;
use clr_lite_syntax::OverloadedOperator::{self, *};
use clr_lite_syntax::{IncrementOperator, UnaryOperator};

/// Each name follows `op_`, or `op_Checked`.
const OPERATORS: &[(OverloadedOperator, &str)] = &[
    (Unary(UnaryOperator::Plus), "UnaryPlus"),
    (Unary(UnaryOperator::Minus), "UnaryNegation"),
    (Unary(UnaryOperator::Not), "LogicalNot"),
    (Unary(UnaryOperator::Complement), "OnesComplement"),
    (Increment(IncrementOperator::Increment), "Increment"),
    (Increment(IncrementOperator::Decrement), "Decrement"),
    (True, "True"),
    (False, "False"),
    (Implicit, "Implicit"),
    (Explicit, "Explicit"),
    (Binary(Add), "Addition"),
    (Binary(Subtract), "Subtraction"),
    (Binary(Multiply), "Multiply"),
    (Binary(Divide), "Division"),
    (Binary(Remainder), "Modulus"),
    (Binary(ShiftLeft), "LeftShift"),
    (Binary(ShiftRight), "RightShift"),
    (Binary(UnsignedShiftRight), "UnsignedRightShift"),
    (Binary(And), "BitwiseAnd"),
    (Binary(Or), "BitwiseOr"),
    (Binary(Xor), "ExclusiveOr"),
    (Binary(Equal), "Equality"),
    (Binary(NotEqual), "Inequality"),
    (Binary(Less), "LessThan"),
    (Binary(LessOrEqual), "LessThanOrEqual"),
    (Binary(Greater), "GreaterThan"),
    (Binary(GreaterOrEqual), "GreaterThanOrEqual"),
];

/// The suffix of an operator that is an instance method, and changes its receiver.
const IN_PLACE: &str = "Assignment";

/// The names of the static operators that are written with a token, of which there are two for `+` and `-`.
pub fn operator_names(token: &str, is_checked: bool) -> Vec<String> {
    let written = OPERATORS.iter().filter(|&&(operator, _)| operator_text(operator) == token);
    written.filter_map(|&(operator, _)| operator_name(operator, is_checked, true)).collect()
}

/// The method name of an operator, if it can be overloaded. Only `++` and `--` have both a static and an in-place form.
pub fn operator_name(operator: OverloadedOperator, is_checked: bool, is_static: bool) -> Option<String> {
    let (operator, suffix) = match operator {
        Compound(binary) => (Binary(binary), IN_PLACE),
        Increment(_) if !is_static => (operator, IN_PLACE),
        _ => (operator, ""),
    };
    let (_, name) = OPERATORS.iter().find(|(candidate, _)| *candidate == operator)?;
    let name = if operator == Binary(Multiply) && suffix == IN_PLACE { "Multiplication" } else { name };
    Some(format!("op_{}{name}{suffix}", if is_checked { "Checked" } else { "" }))
}

/// The operator that a method name stands for.
pub(crate) fn operator_named(name: &str) -> Option<OverloadedOperator> {
    let name = name.strip_prefix("op_")?;
    let name = name.strip_prefix("Checked").unwrap_or(name);
    let find = |name: &str| OPERATORS.iter().find(|(_, candidate)| *candidate == name).map(|&(operator, _)| operator);
    match name.strip_suffix(IN_PLACE) {
        None => find(name),
        Some("Multiplication") => Some(Compound(Multiply)),
        Some(name) => {
            find(name).map(|operator| if let Binary(binary) = operator { Compound(binary) } else { operator })
        }
    }
}

pub(crate) fn is_in_place(name: &str) -> bool {
    name.ends_with(IN_PLACE)
}

/// What follows `operator` in a declaration.
pub(crate) fn operator_text(operator: OverloadedOperator) -> &'static str {
    match operator {
        Unary(operator) => operator.text(),
        Increment(operator) => operator.text(),
        Binary(operator) | Compound(operator) => operator.text(),
        True => "true",
        False => "false",
        Implicit => "implicit",
        Explicit => "explicit",
    }
}
