//! Shorthands for building lowered code.

use clr_lite_symbols::{MethodKind, RefKind, Symbols, TypeId};

use super::*;

/// Whether IL holds values of the type as anything but object references.
pub(crate) fn needs_boxing(symbols: &Symbols, ty: TypeId) -> bool {
    symbols.is_type_parameter(ty) || symbols.is_value_type(ty)
}

impl Expr {
    pub(crate) fn new(kind: ExprKind, ty: impl Into<Type>) -> Expr {
        Expr { kind, ty: ty.into() }
    }

    pub(crate) fn integer(value: impl Into<i128>, ty: impl Into<Type>) -> Expr {
        Expr::new(ExprKind::Literal(Literal::Integer(value.into())), ty)
    }

    pub(crate) fn int(value: i32) -> Expr {
        Expr::integer(value, TypeId::INT)
    }

    pub(crate) fn boolean(value: bool) -> Expr {
        Expr::integer(value, TypeId::BOOL)
    }

    pub(crate) fn string(text: &str) -> Expr {
        Expr::new(ExprKind::Literal(Literal::String(text.encode_utf16().collect())), TypeId::STRING)
    }

    pub(crate) fn null() -> Expr {
        Expr::new(ExprKind::Literal(Literal::Null), TypeId::OBJECT)
    }

    pub(crate) fn default_of(ty: impl Into<Type>) -> Expr {
        Expr::new(ExprKind::Default, ty)
    }

    pub(crate) fn call(
        method: impl Into<Method>,
        dispatch: Dispatch,
        arguments: Vec<Expr>,
        ty: impl Into<Type>,
    ) -> Expr {
        Expr::new(ExprKind::Call { method: method.into(), dispatch, arguments }, ty)
    }

    pub(crate) fn construct(constructor: impl Into<Method>, arguments: Vec<Expr>, ty: impl Into<Type>) -> Expr {
        Expr::new(ExprKind::New { constructor: constructor.into(), arguments }, ty)
    }

    pub(crate) fn field(receiver: Option<Expr>, field: Field, ty: impl Into<Type>) -> Expr {
        Expr::new(ExprKind::Field { receiver: receiver.map(Box::new), field }, ty)
    }

    pub(crate) fn element(self, indices: Vec<Expr>, ty: TypeId) -> Expr {
        Expr::new(ExprKind::Element { array: self.into(), indices }, ty)
    }

    pub(crate) fn conditional(condition: Expr, when_true: Expr, when_false: Expr, ty: impl Into<Type>) -> Expr {
        let (condition, when_true, when_false) = (condition.into(), when_true.into(), when_false.into());
        Expr::new(ExprKind::Conditional { condition, when_true, when_false }, ty)
    }

    /// This expression, evaluated after some statements.
    pub(crate) fn after(self, statements: Vec<Stmt>) -> Expr {
        if statements.is_empty() {
            return self;
        }
        let ty = self.ty;
        Expr::new(ExprKind::Sequence { statements, value: self.into() }, ty)
    }

    pub(crate) fn not_null(self) -> Expr {
        self.binary(BinaryOperator::NotEqual, Expr::null())
    }

    pub(crate) fn length(self) -> Expr {
        Expr::new(ExprKind::ArrayLength(self.into()), TypeId::INT)
    }

    /// Unchecked arithmetic, of the left operand's type, or a comparison.
    pub(crate) fn binary(self, operator: BinaryOperator, right: Expr) -> Expr {
        let ty = if operator.is_comparison() { TypeId::BOOL.into() } else { self.ty };
        Expr::new(ExprKind::Binary { operator, left: self.into(), right: right.into(), checked: false }, ty)
    }

    pub(crate) fn logical(self, operator: LogicalOperator, right: Expr) -> Expr {
        let is_neutral = |operand: &Expr| operand.as_integer() == Some((operator == LogicalOperator::And).into());
        if is_neutral(&self) {
            right
        } else if is_neutral(&right) {
            self
        } else {
            Expr::new(ExprKind::Logical { operator, left: self.into(), right: right.into() }, TypeId::BOOL)
        }
    }

    pub(crate) fn and(self, right: Expr) -> Expr {
        self.logical(LogicalOperator::And, right)
    }

    pub(crate) fn or(self, right: Expr) -> Expr {
        self.logical(LogicalOperator::Or, right)
    }

    pub(crate) fn negated(self) -> Expr {
        Expr::new(ExprKind::Unary { operator: UnaryOperator::Not, operand: self.into(), checked: false }, TypeId::BOOL)
    }

    pub(crate) fn convert(self, kind: ConversionKind, ty: impl Into<Type>) -> Expr {
        Expr::new(ExprKind::Convert { kind, operand: self.into() }, ty)
    }

    /// An unchecked conversion among numbers, pointers and managed references.
    pub(crate) fn reinterpret(self, ty: impl Into<Type>) -> Expr {
        self.convert(ConversionKind::Numeric { checked: false }, ty)
    }

    /// The value as an object reference. IL needs `box` even for a type parameter that C# knows to be a class.
    pub(crate) fn boxed(self, symbols: &Symbols) -> Expr {
        let is_object = self.ty.symbol().is_none_or(|ty| !needs_boxing(symbols, ty));
        if is_object { self } else { self.convert(ConversionKind::Box, TypeId::OBJECT) }
    }

    /// The same value, no longer as a variable: what changes it changes a copy.
    pub(crate) fn copied(self) -> Expr {
        let ty = self.ty;
        self.convert(ConversionKind::Retype, ty)
    }

    pub(crate) fn enclosed(self) -> Expr {
        let ty = self.ty;
        Expr::new(ExprKind::Enclosed(self.into()), ty)
    }

    pub(crate) fn assign(self, value: Expr) -> Expr {
        let ty = self.ty;
        Expr::new(ExprKind::Assign { target: self.into(), value: value.into() }, ty)
    }

    pub(crate) fn store(self, value: Expr) -> Stmt {
        Stmt::Expression(self.assign(value))
    }

    pub(crate) fn address(self, purpose: Purpose) -> Expr {
        match self.kind {
            ExprKind::Dereference { address, .. } if address.ty.is_managed_reference() => *address,
            kind => {
                let operand = Expr { kind, ty: self.ty }.into();
                Expr::new(ExprKind::Address { operand, purpose }, self.ty.reference())
            }
        }
    }

    /// The variable that this refers to, if it is a managed reference, and otherwise itself.
    pub(crate) fn followed(self) -> Expr {
        self.followed_as(RefKind::Ref)
    }

    /// As [`Self::followed`], for a reference that may be read-only.
    pub(crate) fn followed_as(self, kind: RefKind) -> Expr {
        if !self.ty.is_managed_reference() {
            return self;
        }
        let ty = self.ty.referent();
        Expr::new(ExprKind::Dereference { address: self.into(), kind }, ty)
    }

    pub fn as_integer(&self) -> Option<i128> {
        match self.kind {
            ExprKind::Literal(Literal::Integer(value)) => Some(value),
            _ => None,
        }
    }

    /// Moves the expression out of its place, for a pass that builds its replacement from it.
    pub(crate) fn take(&mut self) -> Expr {
        Expr { kind: std::mem::replace(&mut self.kind, ExprKind::Default), ty: self.ty }
    }
}

impl Stmt {
    pub(crate) fn goto_if(condition: Expr, target: LabelId) -> Stmt {
        Stmt::Branch { condition, when: true, target }
    }

    pub(crate) fn goto_unless(condition: Expr, target: LabelId) -> Stmt {
        Stmt::Branch { condition, when: false, target }
    }

    pub(crate) fn switch(value: Expr, mut cases: Vec<(i128, LabelId)>, otherwise: LabelId) -> Stmt {
        cases.sort_unstable();
        Stmt::Switch { value, cases, otherwise }
    }

    /// Ends a function with a value that may be `void`.
    pub(crate) fn give(value: Expr) -> Stmt {
        if value.ty.is_void() { Stmt::Expression(value) } else { Stmt::Return(Some(value)) }
    }

    /// Whether it is the call of `base(...)` or `this(...)`.
    pub(crate) fn calls_constructor(&self, symbols: &Symbols) -> bool {
        let Stmt::Expression(Expr { kind: ExprKind::Call { method: Method::Symbol(method), .. }, .. }) = self else {
            return false;
        };
        symbols[method.definition].kind == MethodKind::Constructor
    }

    pub(crate) fn protected(body: Vec<Stmt>, handlers: Handlers) -> Stmt {
        Stmt::Try(Box::new(Try { body, handlers }))
    }
}

impl From<Vec<Stmt>> for Block {
    fn from(statements: Vec<Stmt>) -> Block {
        Block { locals: Vec::new(), statements }
    }
}

impl Function {
    /// A static function beside the unit's method, with no parameters and no code yet.
    pub(crate) fn new(name: Name, role: Role, return_type: impl Into<Type>) -> Function {
        Function {
            name,
            role,
            parent: None,
            class: None,
            type_parameters: Vec::new(),
            this: None,
            parameters: Vec::new(),
            return_type: return_type.into(),
            body: Block::default(),
            state_machine: None,
        }
    }
}

impl Unit {
    pub(crate) fn local(&self, local: LocalId) -> Expr {
        Expr::new(ExprKind::Local(local), self[local].ty)
    }

    /// A new variable that no block declares.
    pub(crate) fn variable(&mut self, ty: impl Into<Type>) -> Expr {
        let local = self.add_local(ty, Storage::Variable);
        self.local(local)
    }

    pub(crate) fn temporary(&mut self, ty: impl Into<Type>) -> Expr {
        let local = self.add_local(ty, Storage::Temporary);
        self.local(local)
    }

    /// A field of a made-up class.
    pub(crate) fn field(&self, receiver: Expr, class: ClassId, index: FieldIndex) -> Expr {
        Expr::field(Some(receiver), Field::Class(class, index), self[class][index].ty)
    }
}
