//! The signatures of the predefined operators (ECMA-334 12.9 to 12.13).

use super::Overload;
use crate::conversions::standard::{self, numeric};
use crate::prelude::*;

/// The types that arithmetic is done in. None converts implicitly to an earlier one; the integral ones come first.
const ARITHMETIC: [TypeId; 9] = [
    TypeId::INT,
    TypeId::UINT,
    TypeId::NINT,
    TypeId::NUINT,
    TypeId::LONG,
    TypeId::ULONG,
    TypeId::FLOAT,
    TypeId::DOUBLE,
    TypeId::DECIMAL,
];
const INTEGRAL: &[TypeId] = ARITHMETIC.split_at(6).0;

pub fn is_native(ty: TypeId) -> bool {
    ty == TypeId::NINT || ty == TypeId::NUINT
}

fn arithmetic_types(operator: BinaryOperator) -> &'static [TypeId] {
    if operator.is_shift() || operator.is_bitwise() { INTEGRAL } else { &ARITHMETIC }
}

/// The type that two numbers are promoted to (ECMA-334 12.4.7.3), where that is plain without overload resolution.
pub fn promoted_type(symbols: &Symbols, operator: BinaryOperator, [left, right]: &[Operand; 2]) -> Option<TypeId> {
    let (left_type, right_type) = (numeric(left.ty()?)?, numeric(right.ty()?)?);
    let converts = |operand: &Operand, to| {
        operand.source().is_some_and(|source| standard::implicit(symbols, source, to).is_some())
    };
    let mut types = arithmetic_types(operator).iter().copied();
    if operator.is_shift() {
        return types.find(|&ty| converts(left, ty)).filter(|_| converts(right, TypeId::INT));
    }
    let ty = types.find(|&ty| converts(left, ty) && converts(right, ty))?;
    // A `ulong` and a signed integer would both convert to `float`, but equally to `decimal`.
    (INTEGRAL.contains(&ty) || !(left_type.is_integral() && right_type.is_integral())).then_some(ty)
}

/// The distinct types of the operands, with `?` removed.
fn operand_types(symbols: &Symbols, operands: &[Operand]) -> Types {
    let mut types: Types = operands.iter().filter_map(Operand::ty).map(|ty| symbols.strip_nullable(ty)).collect();
    types.dedup();
    types
}

/// The operators of native integers apply only if an operand is one.
fn numbers<'t>(among: &'t [TypeId], operand_types: &[TypeId]) -> impl Iterator<Item = TypeId> + use<'t> {
    let has_native = operand_types.iter().copied().any(is_native);
    among.iter().copied().filter(move |&ty| has_native || !is_native(ty))
}

pub fn binary(symbols: &Symbols, operator: BinaryOperator, operands: &[Operand]) -> Vec<Overload> {
    use BinaryOperator::*;
    let types = operand_types(symbols, operands);
    let uniform = |ty| {
        Overload::predefined(
            &[ty, if operator.is_shift() { TypeId::INT } else { ty }],
            if operator.is_comparison() { TypeId::BOOL } else { ty },
        )
    };
    let mut overloads: Vec<_> = numbers(arithmetic_types(operator), &types).map(uniform).collect();
    if operator.is_equality() || operator.is_bitwise() {
        overloads.push(uniform(TypeId::BOOL));
    }
    if operator.is_equality() || operator == Add {
        overloads.push(uniform(TypeId::STRING));
    }
    if operator == Add {
        overloads.extend(
            [[TypeId::STRING, TypeId::OBJECT], [TypeId::OBJECT, TypeId::STRING]]
                .map(|pair| Overload::predefined(&pair, TypeId::STRING)),
        );
    }
    for &ty in &types {
        match symbols.enum_underlying(ty) {
            Some(_) if operator.is_comparison() || operator.is_bitwise() => overloads.push(uniform(ty)),
            Some(number) => overloads.extend(enum_arithmetic(operator, ty, number)),
            None if matches!(operator, Add | Subtract) && symbols.is_delegate(ty) => overloads.push(uniform(ty)),
            None => {}
        }
    }
    if operator.is_comparison() && types.iter().any(|&ty| symbols.is_pointer(ty)) {
        overloads.push(uniform(symbols.pointer(TypeId::VOID)));
    }
    if operator.is_equality() {
        overloads.extend(compared_delegate_type(symbols, operands, &types).map(uniform));
    }
    overloads
}

fn enum_arithmetic(operator: BinaryOperator, ty: TypeId, number: TypeId) -> Vec<Overload> {
    let offsets = [[ty, number], [number, ty]].map(|pair| Overload::predefined(&pair, ty));
    match operator {
        BinaryOperator::Add => offsets.into(),
        BinaryOperator::Subtract => [Overload::predefined(&[ty, ty], number)].into_iter().chain(offsets).collect(),
        _ => Vec::new(),
    }
}

/// The type as which `==` could compare the operands as delegates.
fn compared_delegate_type(symbols: &Symbols, operands: &[Operand], types: &[TypeId]) -> Option<TypeId> {
    let are_related = types.windows(2).all(|pair| symbols.classify_conversion(pair[0], pair[1]).is_some());
    let may_be_delegate = |operand: &Operand| match operand.ty() {
        Some(ty) => symbols.derives_from(ty, TypeId::DELEGATE),
        None => operand.lambda().is_none(),
    };
    if !are_related || !operands.iter().all(may_be_delegate) {
        let may_have_conversion = |&ty: &TypeId| ty.special().is_none() && !symbols.is_delegate(ty);
        (!types.is_empty() && types.iter().all(may_have_conversion)).then_some(TypeId::DELEGATE)
    } else if operands.iter().any(|operand| operand.method_group().is_some()) {
        types.iter().copied().find(|&ty| symbols.is_delegate(ty))
    } else {
        Some(TypeId::DELEGATE)
    }
}

pub fn unary(symbols: &Symbols, operator: syntax::UnaryOperator, operands: &[Operand]) -> Vec<Overload> {
    use syntax::UnaryOperator::*;
    let types = operand_types(symbols, operands);
    let is_unsigned = |ty: TypeId| ty.special().is_some_and(SpecialType::is_unsigned);
    let accepted: Types = match operator {
        Plus => numbers(&ARITHMETIC, &types).collect(),
        Minus if types.contains(&TypeId::ULONG) || types.contains(&TypeId::NUINT) => Types::new(),
        Minus => numbers(&ARITHMETIC, &types).filter(|&ty| !is_unsigned(ty)).collect(),
        Not => [TypeId::BOOL][..].into(),
        Complement => {
            numbers(INTEGRAL, &types).chain(types.iter().copied().filter(|&ty| symbols.is_enum(ty))).collect()
        }
    };
    accepted.into_iter().map(|ty| Overload::predefined(&[ty], ty)).collect()
}

/// `++` and `--`, for a type that converts to and from a number.
pub fn increments() -> Vec<Overload> {
    let narrow = [TypeId::SBYTE, TypeId::BYTE, TypeId::SHORT, TypeId::USHORT, TypeId::CHAR];
    narrow.into_iter().chain(numbers(&ARITHMETIC, &[])).map(|ty| Overload::predefined(&[ty], ty)).collect()
}

/// The type that arithmetic on a number or an enum is done in.
pub fn widened(symbols: &Symbols, ty: TypeId) -> TypeId {
    let number = symbols.enum_underlying(ty).unwrap_or(ty);
    if ARITHMETIC.contains(&number) { number } else { TypeId::INT }
}
