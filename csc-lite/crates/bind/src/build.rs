//! Short ways to put bound nodes together. Nothing here checks anything.

use clr_lite_symbols::FieldRef;

use crate::prelude::*;

pub fn error(operands: Vec<Expr>, span: Span) -> Expr {
    Expr::new(ExprKind::Error(operands), TypeId::ERROR, span)
}

/// A value of a type, to ask questions of where there is no real one or it cannot be spared. It never reaches the tree.
pub fn stand_in(ty: TypeId, span: Span) -> Expr {
    Expr::new(ExprKind::Default, ty, span)
}

pub fn constant(value: Constant, span: Span) -> Expr {
    let ty = value.natural_type();
    Expr::new(ExprKind::Constant(value), ty, span)
}

pub fn int(value: i32, span: Span) -> Expr {
    constant(Constant::Int(value), span)
}

pub fn bool(value: bool, span: Span) -> Expr {
    constant(Constant::Bool(value), span)
}

pub fn string(text: &str, span: Span) -> Expr {
    constant(Constant::string(text), span)
}

/// `default(T)`, as a constant where it is one.
pub fn default(symbols: &Symbols, ty: TypeId, span: Span) -> Expr {
    let value = match symbols.enum_underlying(ty).unwrap_or(ty).special() {
        Some(SpecialType::Boolean) => Some(Constant::Bool(false)),
        Some(special) if special.is_numeric() => crate::fold::convert(&Constant::Int(0), special, false).ok(),
        _ => (symbols.is_reference_type(ty) && !symbols.is_type_parameter(ty)).then_some(Constant::Null),
    };
    Expr::new(value.map_or(ExprKind::Default, ExprKind::Constant), ty, span)
}

pub fn call(symbols: &Symbols, receiver: Option<Expr>, method: MethodRef, arguments: Vec<Expr>, span: Span) -> Expr {
    let call = Call { receiver, method, constrained_to: None, arguments: arguments.into() };
    Expr::new(ExprKind::Call(Box::new(call)), symbols.return_type(method), span)
}

pub fn new(constructor: MethodRef, arguments: impl Into<Arguments>, span: Span) -> Expr {
    Expr::new(ExprKind::New { constructor, arguments: arguments.into() }, constructor.owner, span)
}

/// A one-dimensional array of these elements.
pub fn array(symbols: &Symbols, element: TypeId, elements: Vec<Expr>, span: Span) -> Expr {
    let sizes = vec![int(elements.len() as i32, span)];
    Expr::new(ExprKind::NewArray { sizes, elements: Some(elements) }, symbols.vector(element), span)
}

pub fn field(symbols: &Symbols, receiver: Option<Expr>, field: FieldRef, span: Span) -> Expr {
    Expr::new(ExprKind::Field { receiver: receiver.map(Box::new), field }, symbols.field_type(field), span)
}

pub fn sequence(temporaries: Vec<LocalId>, effects: Vec<Expr>, value: Expr) -> Expr {
    if temporaries.is_empty() && effects.is_empty() {
        return value;
    }
    let (ty, span) = (value.ty, value.span);
    Expr::new(ExprKind::Sequence { temporaries, effects, value: Box::new(value) }, ty, span)
}

/// Joins operands by an associative operation, in a tree whose height is only logarithmic in their number.
pub fn joined(mut operands: Vec<Expr>, join: &impl Fn(Expr, Expr) -> Expr) -> Option<Expr> {
    if operands.len() < 2 {
        return operands.pop();
    }
    let later = operands.split_off(operands.len().div_ceil(2));
    Some(join(joined(operands, join)?, joined(later, join)?))
}

/// The conditions joined by `&&`.
pub fn all(conditions: Vec<Expr>) -> Option<Expr> {
    joined(conditions, &|first, second| first.logical(LogicalOperator::And, second))
}

pub fn declare(local: LocalId, value: Expr) -> Stmt {
    Stmt { span: value.span, kind: StmtKind::Declare { local, value: Some(value) } }
}

pub fn block(locals: Vec<LocalId>, statements: Vec<Stmt>, span: Span) -> Stmt {
    Block { locals, statements, span }.into()
}

pub fn when(condition: Expr, then: Stmt) -> Stmt {
    Stmt { span: condition.span, kind: StmtKind::If { condition, then: Box::new(then), otherwise: None } }
}

pub fn try_finally(body: Vec<Stmt>, finally: Stmt, span: Span) -> Stmt {
    let finally = Some(Block::new(vec![finally], span));
    Stmt::new(StmtKind::Try(Box::new(Try { body: Block::new(body, span), catches: Vec::new(), finally })), span)
}

/// Makes a node over an expression, at that expression's place in the source.
pub trait Compose {
    fn wrap(self, ty: TypeId, kind: impl FnOnce(Box<Expr>) -> ExprKind) -> Expr;
    fn converted(self, kind: ConversionKind, ty: TypeId) -> Expr;
    fn by_ref(self, kind: RefKind) -> Expr;
    fn assign(self, value: Expr) -> Expr;
    /// An unchecked operation, whose type is this operand's unless it is a comparison.
    fn binary(self, operator: BinaryOperator, right: Expr) -> Expr;
    fn logical(self, operator: LogicalOperator, right: Expr) -> Expr;
    fn not(self) -> Expr;
    fn choose(self, when_true: Expr, when_false: Expr) -> Expr;
    fn at(self, span: Span) -> Expr;
}

impl Compose for Expr {
    fn wrap(self, ty: TypeId, kind: impl FnOnce(Box<Expr>) -> ExprKind) -> Expr {
        Expr { span: self.span, ty, kind: kind(Box::new(self)) }
    }

    fn converted(self, kind: ConversionKind, ty: TypeId) -> Expr {
        self.wrap(ty, |operand| ExprKind::Convert { kind, operand })
    }

    fn by_ref(self, kind: RefKind) -> Expr {
        let ty = self.ty;
        self.wrap(ty, |variable| ExprKind::Ref(kind, variable))
    }

    fn assign(self, value: Expr) -> Expr {
        let ty = self.ty;
        self.wrap(ty, |target| ExprKind::Assign { target, value: Box::new(value) })
    }

    fn binary(self, operator: BinaryOperator, right: Expr) -> Expr {
        let ty = if operator.is_comparison() { TypeId::BOOL } else { self.ty };
        self.wrap(ty, |left| ExprKind::Binary { operator, left, right: Box::new(right), checked: false })
    }

    fn logical(self, operator: LogicalOperator, right: Expr) -> Expr {
        self.wrap(TypeId::BOOL, |left| ExprKind::Logical { operator, left, right: Box::new(right) })
    }

    fn not(self) -> Expr {
        self.wrap(TypeId::BOOL, |operand| ExprKind::Unary { operator: UnaryOperator::Not, operand, checked: false })
    }

    fn choose(self, when_true: Expr, when_false: Expr) -> Expr {
        let (ty, when_true, when_false) = (when_true.ty, Box::new(when_true), Box::new(when_false));
        self.wrap(ty, |condition| ExprKind::Conditional { condition, when_true, when_false })
    }

    fn at(self, span: Span) -> Expr {
        Expr { span, ..self }
    }
}
