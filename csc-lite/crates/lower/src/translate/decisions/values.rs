//! What patterns look at: the input, its parts, and each of those as a narrower type. Patterns that look at the same
//! thing share its value, so that it is read once.

use std::sync::Arc;

use clr_lite_bound::{self as bound, BinaryOperator, ExprKind as Bound, PlaceholderId, TypeTest, Visitor};
use clr_lite_symbols::{Constant, FieldRef, MethodRef, TypeId};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ValueId(pub usize);

/// One object or number, whatever type it is seen as and by whichever way it is reached.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Subject(usize);

/// A temporary that keeps a subject, as one type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Slot(pub usize);

#[derive(Clone, Copy)]
pub(super) enum Source<'p> {
    Input,
    Narrowed {
        whole: ValueId,
        test: TypeTest,
    },
    /// In `read`, the placeholder is the whole. It may use the whole's length, which has this getter and value.
    Part {
        whole: ValueId,
        placeholder: PlaceholderId,
        read: &'p bound::Expr,
        length: Option<(MethodRef, ValueId)>,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Value<'p> {
    pub source: Source<'p>,
    pub ty: TypeId,
    pub subject: Subject,
    /// Absent if it costs nothing to get from its whole.
    pub slot: Option<Slot>,
}

/// A node of the expression that reads a part. Expressions with the same nodes read the same part.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Step {
    Field(FieldRef),
    Call(Option<MethodRef>),
    Integer(i128),
    Text(Arc<[u16]>),
    Operator(std::mem::Discriminant<BinaryOperator>),
    Other(std::mem::Discriminant<Bound>),
}

struct Steps(Vec<Step>);

impl Visitor for Steps {
    fn visit_expr(&mut self, node: &bound::Expr) {
        self.0.push(match &node.kind {
            Bound::Field { field, .. } => Step::Field(*field),
            Bound::Property(access) => Step::Call(access.getter),
            Bound::Call(call) => Step::Call(Some(call.method)),
            Bound::New { constructor, .. } => Step::Call(Some(*constructor)),
            Bound::Constant(Constant::String(text)) => Step::Text(text.clone()),
            Bound::Constant(Constant::Bool(value)) => Step::Integer((*value).into()),
            Bound::Constant(constant) if let Some(value) = constant.to_integer() => Step::Integer(value),
            Bound::Binary { operator, .. } => Step::Operator(std::mem::discriminant(operator)),
            other => Step::Other(std::mem::discriminant(other)),
        });
        self.walk_expr(node);
    }
}

pub(super) struct Values<'p> {
    all: Vec<Value<'p>>,
    narrowings: FxHashMap<(ValueId, TypeId), ValueId>,
    parts: FxHashMap<(ValueId, Subject), ValueId>,
    subjects: FxHashMap<(Subject, Vec<Step>), Subject>,
    /// Each is for a part as it is read, or else for a subject as the given type.
    slots: FxHashMap<(Subject, Option<TypeId>), Slot>,
}

impl<'p> Values<'p> {
    pub const INPUT: ValueId = ValueId(0);

    pub fn new(input: TypeId) -> Self {
        let all = vec![Value { source: Source::Input, ty: input, subject: Subject(0), slot: None }];
        let (narrowings, parts, subjects, slots) = Default::default();
        Values { all, narrowings, parts, subjects, slots }
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    fn slot(&mut self, subject: Subject, narrowed_to: Option<TypeId>) -> Slot {
        let fresh = Slot(self.slots.len());
        *self.slots.entry((subject, narrowed_to)).or_insert(fresh)
    }

    pub fn narrowed(&mut self, whole: ValueId, test: TypeTest, ty: TypeId) -> ValueId {
        if self[whole].ty == ty {
            return whole;
        }
        let subject = self[whole].subject;
        let slot = (test != TypeTest::NotNull).then(|| self.slot(subject, Some(ty)));
        let value = Value { source: Source::Narrowed { whole, test }, ty, subject, slot };
        *self.narrowings.entry((whole, ty)).or_insert_with(|| push(&mut self.all, value))
    }

    /// `is_free` says that the part is a field of a struct.
    pub fn part(
        &mut self,
        whole: ValueId,
        placeholder: PlaceholderId,
        read: &'p bound::Expr,
        is_free: bool,
    ) -> ValueId {
        let mut steps = Steps(Vec::new());
        steps.visit_expr(read);
        let length = steps.0[1..].iter().find_map(|step| self.property(whole, step));
        let fresh = Subject(self.subjects.len() + 1);
        let subject = *self.subjects.entry((self[whole].subject, steps.0)).or_insert(fresh);
        let slot = (!is_free).then(|| self.slot(subject, None));
        let value = Value { source: Source::Part { whole, placeholder, read, length }, ty: read.ty, subject, slot };
        *self.parts.entry((whole, subject)).or_insert_with(|| push(&mut self.all, value))
    }

    /// The part of a whole that a step reads, if that is a property which a pattern has looked at already.
    fn property(&self, whole: ValueId, step: &Step) -> Option<(MethodRef, ValueId)> {
        let &Step::Call(Some(getter)) = step else { return None };
        let receiver = Step::Other(std::mem::discriminant(&Bound::Placeholder(PlaceholderId(0))));
        let subject = self.subjects.get(&(self[whole].subject, vec![step.clone(), receiver]))?;
        Some((getter, *self.parts.get(&(whole, *subject))?))
    }

    /// The nearest of a value and its wholes that running code gives, such as a getter.
    pub fn nearest_read(&self, value: ValueId) -> Option<ValueId> {
        match self[value] {
            Value { source: Source::Input, .. } => None,
            Value { source: Source::Part { .. }, slot: Some(_), .. } => Some(value),
            Value { source: Source::Part { whole, .. } | Source::Narrowed { whole, .. }, .. } => {
                self.nearest_read(whole)
            }
        }
    }
}

fn push<'p>(all: &mut Vec<Value<'p>>, value: Value<'p>) -> ValueId {
    all.push(value);
    ValueId(all.len() - 1)
}

impl<'p> std::ops::Index<ValueId> for Values<'p> {
    type Output = Value<'p>;

    fn index(&self, value: ValueId) -> &Value<'p> {
        &self.all[value.0]
    }
}
