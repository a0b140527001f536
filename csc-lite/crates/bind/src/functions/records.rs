//! The bodies of the methods that the compiler supplies for records.

use clr_lite_symbols::{Accessibility, FieldRef, RecordMember, TypeDefId};

use crate::prelude::*;

/// Mixes each field's hash code into those before it.
const HASH_FACTOR: i32 = -1_521_134_295;

struct Record<'b, 'a> {
    binder: &'b mut Binder<'a>,
    symbols: &'a Symbols,
    definition: TypeDefId,
    ty: TypeId,
    /// The record that it derives from.
    base: Option<TypeId>,
    span: Span,
}

impl Binder<'_> {
    pub(super) fn record_body(&mut self, member: RecordMember, span: Span) -> Block {
        let parameters: Vec<_> =
            self.tables[FunctionId::MEMBER].parameters.iter().map(|&parameter| self.local(parameter, span)).collect();
        let (symbols, ty) = (self.symbols, self.containing_type());
        let definition = symbols.definition(ty).expect("a record is a named type");
        let base = symbols.base_type(ty).filter(|&base| symbols.is_record_class(base));
        let mut record = Record { binder: self, symbols, definition, ty, base, span };
        let parameter = |position: usize| parameters[position].clone();
        let result = match member {
            RecordMember::CopyConstructor => return Block::new(record.copy(parameter(0)), span),
            RecordMember::Deconstruct => return Block::new(record.deconstruct(&parameters), span),
            RecordMember::EqualityContract => record.contract(),
            RecordMember::ToString => record.text(),
            RecordMember::PrintMembers => record.print_members(parameter(0)),
            RecordMember::Equality => record.equality(parameter(0), parameter(1)),
            RecordMember::Inequality => record.binder.call_library(ty, "op_Equality", None, parameters, span).not(),
            RecordMember::GetHashCode => record.hash_code(),
            RecordMember::EqualsObject => record.equals_object(parameter(0)),
            RecordMember::EqualsBase => {
                record.call(record.this(), "Equals", vec![retyped(parameter(0), TypeId::OBJECT)])
            }
            RecordMember::Equals => record.equals(parameter(0)),
            RecordMember::Clone => {
                let this = record.this();
                record.binder.new_library_object(ty, vec![this], span)
            }
        };
        Block::new(vec![Stmt::new(StmtKind::Return(Some(result)), span)], span)
    }
}

fn retyped(reference: Expr, ty: TypeId) -> Expr {
    reference.converted(ConversionKind::Retype, ty)
}

fn same_reference(first: Expr, second: Expr) -> Expr {
    retyped(first, TypeId::OBJECT).binary(BinaryOperator::Equal, retyped(second, TypeId::OBJECT))
}

fn is_not_null(reference: Expr) -> Expr {
    let null = build::constant(Constant::Null, reference.span);
    same_reference(reference, null).not()
}

impl Record<'_, '_> {
    fn this(&self) -> Expr {
        Expr::new(ExprKind::This, self.ty, self.span)
    }

    fn base(&self, base: TypeId) -> Expr {
        Expr::new(ExprKind::Base, base, self.span)
    }

    fn is_class(&self) -> bool {
        self.symbols.is_class(self.ty)
    }

    fn call(&mut self, receiver: Expr, name: &str, arguments: Vec<Expr>) -> Expr {
        self.binder.call_library(receiver.ty, name, Some(receiver), arguments, self.span)
    }

    fn fields(&self) -> Vec<FieldRef> {
        self.symbols.instance_fields(self.definition).map(|field| self.symbols.reference(field)).collect()
    }

    fn field(&self, receiver: Expr, field: FieldRef) -> Expr {
        build::field(self.symbols, Some(receiver), field, self.span)
    }

    /// Reads a field or property of `this`, whether or not it is obsolete.
    fn read(&mut self, member: MemberRef) -> Expr {
        match (member.field(), member.property()) {
            (Some(field), _) => self.field(self.this(), field),
            (_, Some(property)) => {
                self.binder.property(Some(self.this()), property, None, Arguments::default(), self.span)
            }
            _ => build::error(Vec::new(), self.span),
        }
    }

    fn comparer(&mut self, ty: TypeId) -> Expr {
        let comparer = self.binder.library_type(WellKnownType::EqualityComparerT, &[ty], self.span);
        self.binder.call_library(comparer, "get_Default", None, Vec::new(), self.span)
    }

    /// Calls a method of `EqualityComparer<T>`. Its overloads take `T` and `object`, which may be the same type.
    fn compare(&mut self, name: Name, operands: Vec<Expr>) -> Expr {
        let (symbols, comparer) = (self.symbols, self.comparer(operands[0].ty));
        match symbols.methods_named(comparer.ty, name).find(|method| symbols[method.definition].modifiers.is_abstract())
        {
            Some(method) => build::call(symbols, Some(comparer), method, operands, self.span),
            None => self.call(comparer, symbols.text(name), operands),
        }
    }

    fn contract(&mut self) -> Expr {
        Expr::new(ExprKind::TypeOf(self.ty), self.binder.library_type(WellKnownType::Type, &[], self.span), self.span)
    }

    fn equality(&mut self, left: Expr, right: Expr) -> Expr {
        let equals = self.call(left.clone(), "Equals", vec![right.clone()]);
        if !self.is_class() {
            return equals;
        }
        same_reference(left.clone(), right)
            .logical(LogicalOperator::Or, is_not_null(left).logical(LogicalOperator::And, equals))
    }

    fn equals_object(&mut self, other: Expr) -> Expr {
        if self.is_class() {
            return self.call(self.this(), "Equals", vec![other.wrap(self.ty, ExprKind::AsType)]);
        }
        let target = self.ty;
        let equals = self.call(self.this(), "Equals", vec![other.clone().converted(ConversionKind::Unbox, target)]);
        other.wrap(TypeId::BOOL, |operand| ExprKind::IsType { operand, target }).logical(LogicalOperator::And, equals)
    }

    fn equals(&mut self, other: Expr) -> Expr {
        let mut tests = match self.base {
            Some(base) => vec![self.call(self.base(base), "Equals", vec![retyped(other.clone(), base)])],
            None if self.is_class() => {
                let [ours, theirs] =
                    [self.this(), other.clone()].map(|record| self.call(record, "get_EqualityContract", Vec::new()));
                vec![is_not_null(other.clone()), same_reference(ours, theirs)]
            }
            None => Vec::new(),
        };
        for field in self.fields() {
            let pair = vec![self.field(self.this(), field), self.field(other.clone(), field)];
            tests.push(self.compare(Name::EQUALS_METHOD, pair));
        }
        let all = build::all(tests).unwrap_or_else(|| build::bool(true, self.span));
        if self.is_class() { same_reference(self.this(), other).logical(LogicalOperator::Or, all) } else { all }
    }

    fn hash_code(&mut self) -> Expr {
        let mut parts = match self.base {
            Some(base) => vec![self.call(self.base(base), "GetHashCode", Vec::new())],
            None if self.is_class() => {
                let contract = self.call(self.this(), "get_EqualityContract", Vec::new());
                vec![self.compare(Name::GET_HASH_CODE, vec![contract])]
            }
            None => Vec::new(),
        };
        for field in self.fields() {
            parts.push(self.compare(Name::GET_HASH_CODE, vec![self.field(self.this(), field)]));
        }
        let mix = |hash: Expr, part| {
            hash.binary(BinaryOperator::Multiply, build::int(HASH_FACTOR, self.span)).binary(BinaryOperator::Add, part)
        };
        parts.into_iter().reduce(mix).unwrap_or_else(|| build::int(0, self.span))
    }

    fn append(&mut self, builder: &Expr, text: &str) -> Expr {
        self.call(builder.clone(), "Append", vec![build::string(text, self.span)])
    }

    fn text(&mut self) -> Expr {
        let ty = self.binder.library_type(WellKnownType::StringBuilder, &[], self.span);
        let (local, builder) = self.binder.temporary(ty, self.span);
        let opening = format!("{} {{ ", self.symbols.text(self.symbols[self.definition].name));
        let created = self.binder.new_library_object(ty, vec![build::string(&opening, self.span)], self.span);
        let has_printed = self.call(self.this(), "PrintMembers", vec![builder.clone()]);
        let closed = has_printed.choose(self.append(&builder, " }"), self.append(&builder, "}"));
        build::sequence(vec![local], vec![builder.assign(created)], self.call(closed, "ToString", Vec::new()))
    }

    /// The public instance fields and readable properties that the record itself introduces.
    fn printed_members(&self) -> Vec<MemberRef> {
        let symbols = self.symbols;
        let is_printed = |&member: &Member| {
            let header = symbols.header(member);
            let is_readable = match member {
                Member::Property(property) => !symbols[property].is_indexer && symbols[property].getter.is_some(),
                other => matches!(other, Member::Field(_)),
            };
            is_readable
                && header.accessibility == Accessibility::Public
                && !header.modifiers.intersects(Modifiers::STATIC | Modifiers::OVERRIDE)
        };
        symbols
            .members(self.definition)
            .iter()
            .copied()
            .filter(is_printed)
            .map(|member| symbols.reference(member))
            .collect()
    }

    fn print_members(&mut self, builder: Expr) -> Expr {
        let members = self.printed_members();
        let inherited = self.base.map(|base| self.call(self.base(base), "PrintMembers", vec![builder.clone()]));
        if members.is_empty() {
            return inherited.unwrap_or_else(|| build::bool(false, self.span));
        }
        let mut effects = Vec::from_iter(self.guard_against_cycles());
        effects.extend(inherited.map(|has_printed| has_printed.choose(self.append(&builder, ", "), builder.clone())));
        for (position, member) in members.into_iter().enumerate() {
            let name = self.symbols.text(self.symbols.header(member.definition).name);
            effects.push(self.append(&builder, &format!("{}{name} = ", if position == 0 { "" } else { ", " })));
            let value = self.read(member);
            let value = match self.symbols.is_value_type(value.ty) {
                true => self.binder.call_library(TypeId::OBJECT, "ToString", Some(value), Vec::new(), self.span),
                false => self.binder.convert(value, TypeId::OBJECT),
            };
            effects.push(self.call(builder.clone(), "Append", vec![value]));
        }
        build::sequence(Vec::new(), effects, build::bool(true, self.span))
    }

    /// Printing a record that refers to itself throws an exception rather than overflowing the stack.
    fn guard_against_cycles(&self) -> Option<Expr> {
        let symbols = self.symbols;
        let helpers = symbols.well_known(WellKnownType::RuntimeHelpers).filter(|_| self.is_class())?;
        let method = symbols.find_method(symbols.instance_type(helpers), "EnsureSufficientExecutionStack", &[])?;
        Some(build::call(symbols, None, method, Vec::new(), self.span))
    }

    fn copy(&mut self, original: Expr) -> Vec<Stmt> {
        let symbols = self.symbols;
        let (constructor, arguments) = match self.base {
            Some(base) => (symbols.copy_constructor(base), vec![retyped(original.clone(), base)]),
            None => (symbols.find_method(TypeId::OBJECT, ".ctor", &[]), Vec::new()),
        };
        let call = match constructor {
            Some(constructor) => {
                build::call(symbols, Some(self.base(constructor.owner)), constructor, arguments, self.span)
            }
            None => self
                .binder
                .fail(errors::no_copy_constructor(self.span, symbols.display(self.base.unwrap_or(TypeId::OBJECT)))),
        };
        let copies = self
            .fields()
            .into_iter()
            .map(|field| self.field(self.this(), field).assign(self.field(original.clone(), field)));
        [call].into_iter().chain(copies).map(Stmt::from).collect()
    }

    fn deconstruct(&mut self, outputs: &[Expr]) -> Vec<Stmt> {
        let symbols = self.symbols;
        let primary = symbols.primary_constructor(self.definition).expect("only a positional record deconstructs");
        let positional = &symbols.definition_signature(primary.method).parameters;
        let values = positional.iter().map(|parameter| match self.binder.lookup(self.ty, parameter.name) {
            Lookup::Member(member) => self.read(member),
            _ => build::error(Vec::new(), self.span),
        });
        outputs.iter().zip(values).map(|(output, value)| output.clone().assign(value).into()).collect()
    }
}
