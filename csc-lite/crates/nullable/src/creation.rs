//! Expressions that make objects, tuples, arrays and collections, whose types may come from their parts.

use clr_lite_bound::{Arguments, Expr, ExprKind, PlaceholderId, Visitor};
use clr_lite_symbols::{FieldRef, Member, MethodRef, Modifiers, Symbols, TypeId, Types};
use clr_lite_syntax::{CollectionElement, ExpressionKind, Name};

use crate::assignments::{Given, Sink};
use crate::contracts::Contract;
use crate::slots::Root;
use crate::values::{Nullness, Value, best_type};
use crate::{Walk, types};

pub enum Element<'e> {
    Single(&'e Expr),
    Spread(&'e Expr),
    /// The loop that adds the elements of a spread.
    Loop(&'e Expr),
}

/// The elements from which the binder has built a collection, if that is what an expression does.
pub fn elements_of<'e>(symbols: &Symbols, expr: &'e Expr) -> Option<Vec<Element<'e>>> {
    let added = |initializer: &'e Expr| match &initializer.kind {
        ExprKind::Call(call) if let Some(last) = call.arguments.values.last() => {
            if symbols[call.method.definition].name == Name::ADD_METHOD {
                Element::Single(last)
            } else {
                Element::Spread(last)
            }
        }
        _ => Element::Loop(initializer),
    };
    match &expr.kind {
        ExprKind::Convert { operand: inner, .. }
        | ExprKind::WrapNullable(inner)
        | ExprKind::Ref(_, inner)
        | ExprKind::LocalSpan(inner) => elements_of(symbols, inner),
        ExprKind::NewArray { elements: Some(elements), .. } => Some(elements.iter().map(Element::Single).collect()),
        ExprKind::Initialize { initializers, .. } => Some(initializers.iter().map(added).collect()),
        ExprKind::Default => Some(Vec::new()),
        ExprKind::Call(call) if symbols[call.method.definition].name != Name::ADD_METHOD => {
            let source = call.receiver.as_ref().or(call.arguments.values.first());
            source.map_or(Some(Vec::new()), |source| elements_of(symbols, source))
        }
        _ => None,
    }
}

impl Walk<'_> {
    pub(crate) fn new_object(
        &mut self,
        whole: &Expr,
        constructor: MethodRef,
        arguments: &Arguments,
        wanted: Option<TypeId>,
    ) -> Value {
        let symbols = self.symbols;
        if symbols.tuple_elements(whole.ty).is_some() {
            let elements = self.tuple(whole, &arguments.values, self.target_type(whole, wanted));
            return Value::not_null(self.written_type(whole).unwrap_or(elements));
        }
        let is_anonymous = symbols.is_anonymous_type(symbols[constructor.definition].owner);
        let owner = self.target_type(whole, wanted).filter(|_| !is_anonymous);
        self.invoke(self.callee_in(constructor, owner, whole.span), None, arguments).0
    }

    /// A tuple's type is that of its elements as they are now, and it has a slot that knows the same.
    fn tuple(&mut self, whole: &Expr, elements: &[Expr], target: Option<TypeId>) -> TypeId {
        let (symbols, mut values) = (self.symbols, Vec::new());
        for (index, element) in elements.iter().enumerate() {
            let mut value =
                self.value_as(element, target.and_then(|ty| symbols.type_arguments(ty).get(index).copied()));
            if self.is_forgiven(element.span) {
                value.ty = types::oblivious(symbols, value.ty);
            }
            values.push(value);
        }
        let mut described: Types =
            values.iter().zip(elements).map(|(it, like)| it.describe_as(symbols, like.ty)).collect();
        described.reverse();
        let ty = symbols.map_components(whole.ty, |bound| described.pop().unwrap_or(bound));
        let slot = self.slots.root(Root::Operand(whole.span));
        let fields = symbols.definition(ty).into_iter().flat_map(|definition| symbols.instance_fields(definition));
        for ((field, element), value) in fields.zip(elements).zip(values) {
            // The slot starts as if the element may be null, so that a copy of the tuple learns that it is not.
            if let Some(member) = self.slots.member(slot, Member::Field(field), Nullness::MaybeNull) {
                let source = self.slot(element);
                self.record(member, value.nullness.converted(symbols, element.ty), source);
            }
        }
        ty
    }

    /// The default value of a struct in source has a slot that knows its fields to be null.
    pub(crate) fn zero_fields(&mut self, zero: &Expr) {
        let symbols = self.symbols;
        let Some(definition) = symbols.definition(zero.ty).filter(|_| self.has_known_fields(zero.ty)) else { return };
        let slot = self.slots.root(Root::Operand(zero.span));
        for field in symbols.instance_fields(definition) {
            let ty = symbols.field_type(FieldRef { definition: field, owner: zero.ty });
            if symbols.is_reference_type(ty)
                && !symbols[field].modifiers.contains(Modifiers::IMPLICIT)
                && let Some(member) = self.slots.member(slot, Member::Field(field), Nullness::NotNull)
            {
                self.state.set(member, Nullness::MaybeNull);
            }
        }
    }

    pub(crate) fn has_known_fields(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.is_struct(ty) && symbols.definition(ty).is_some_and(|it| !symbols[it].origin.is_imported())
    }

    pub(crate) fn initialize(
        &mut self,
        creation: &Expr,
        placeholder: PlaceholderId,
        initializers: &[Expr],
        wanted: Option<TypeId>,
    ) -> Value {
        let created = Value::not_null(types::view(self.symbols, self.value_as(creation, wanted).ty, creation.ty));
        self.alias(placeholder, None, created);
        self.visit_exprs(initializers);
        created
    }

    pub(crate) fn new_array(&mut self, whole: &Expr, sizes: &[Expr], wanted: Option<TypeId>) -> Value {
        self.visit_exprs(sizes);
        let is_implicit = matches!(self.syntax(whole.span), Some(ExpressionKind::NewImplicitArray { .. }));
        let target = self.written_type(whole).or(wanted.filter(|_| !is_implicit));
        self.collection(whole, &elements_of(self.symbols, whole).unwrap_or_default(), target)
    }

    /// Evaluates a collection expression, if that is what an expression was made from.
    pub(crate) fn collection_expression(&mut self, whole: &Expr, wanted: Option<TypeId>) -> Option<Value> {
        let is_collection = matches!(self.syntax(whole.span), Some(ExpressionKind::Collection(_)));
        let elements = is_collection.then(|| elements_of(self.symbols, whole))??;
        // What is built by `Add` has its elements checked as the arguments of that.
        if let (ExprKind::Initialize { creation, placeholder, initializers }, true) =
            (&whole.kind, wanted == Some(whole.ty))
            && !elements.iter().any(|element| matches!(element, Element::Spread(_)))
        {
            return Some(self.initialize(creation, *placeholder, initializers, wanted));
        }
        Some(self.collection(whole, &elements, wanted))
    }

    /// Evaluates a collection expression whose array is made at its final size and then filled, if that is what an
    /// expression does. Each element is first assigned, to a temporary or else to its place in the array.
    pub(crate) fn filled_array(&mut self, whole: &Expr, effects: &[Expr], wanted: Option<TypeId>) -> Option<Value> {
        let ExpressionKind::Collection(written) =
            self.syntax(whole.span).filter(|_| self.symbols.is_array(whole.ty))?
        else {
            return None;
        };
        let tree = self.symbols.tree(whole.span.file);
        let assigned = effects.iter().filter_map(|effect| {
            let first = if let ExprKind::Sequence { effects, .. } = &effect.kind { effects.first()? } else { effect };
            if let ExprKind::Assign { value, .. } = &first.kind { Some(&**value) } else { None }
        });
        let mut assigned: Vec<_> = assigned.filter(|value| value.span != whole.span).collect();
        assigned.sort_by_key(|value| value.span.start);
        let find = |element: &CollectionElement| {
            let span = tree[element.value].span;
            let value = *assigned.get(assigned.partition_point(|it| it.span.start < span.start))?;
            span.contains(value.span).then_some(if element.is_spread {
                Element::Spread(value)
            } else {
                Element::Single(value)
            })
        };
        let elements: Vec<_> = written.iter().filter_map(find).collect();
        Some(self.collection(whole, &elements, wanted))
    }

    fn collection(&mut self, whole: &Expr, elements: &[Element], target: Option<TypeId>) -> Value {
        let symbols = self.symbols;
        let wanted = target.and_then(|target| types::element(symbols, target));
        let given = self.elements(elements, wanted);
        if let Some((target, element)) = target.zip(wanted) {
            given.into_iter().for_each(|given| self.check(given, &Contract::plain(element), Sink::Storage));
            return Value::not_null(target);
        }
        let element = types::element(symbols, whole.ty);
        Value::not_null(symbols.map_components(whole.ty, |part| match element {
            Some(element) if element == part => best_type(symbols, given.iter().map(|it| it.value), part),
            _ => types::oblivious(symbols, part),
        }))
    }

    pub(crate) fn elements(&mut self, elements: &[Element], wanted: Option<TypeId>) -> Vec<Given> {
        let symbols = self.symbols;
        let evaluate = |element: &Element| match *element {
            Element::Single(value) => Some(self.given(value, wanted)),
            Element::Spread(collection) => {
                let element = types::element(symbols, self.dereference(collection))?;
                Some(Given { value: Value::of_type(symbols, element), span: collection.span })
            }
            Element::Loop(each) => {
                self.visit_expr(each);
                None
            }
        };
        elements.iter().filter_map(evaluate).collect()
    }
}
