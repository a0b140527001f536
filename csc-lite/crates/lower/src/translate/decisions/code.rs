//! Writes a decision graph as jumps.

use clr_lite_bound::TypeTest;
use clr_lite_symbols::{Constant, TypeId};

use super::cases::{Case, Cases};
use super::graph::{Graph, Node, NodeId};
use super::questions::{Ask, Key, Question};
use super::reads::{self, Read, examined};
use super::values::{Source, Value, ValueId};
use crate::Lowered;
use crate::translate::Translator;
use crate::tree::*;

struct Writer<'a, 't> {
    translator: &'a mut Translator<'t>,
    cases: &'a Cases<'a, 'a>,
    graph: &'a Graph,
    input: &'a Expr,
    /// Where each node is. One that has nothing to do is where it leads.
    labels: Vec<LabelId>,
    slots: Vec<Option<Expr>>,
    flags: Vec<Option<Expr>>,
    out: Vec<Stmt>,
}

pub(super) fn write(
    translator: &mut Translator,
    cases: &Cases,
    graph: &Graph,
    input: &Expr,
    otherwise: LabelId,
) -> Lowered<Vec<Stmt>> {
    let (reads, unit) = (reads::plan(cases, graph), &mut translator.unit);
    let destination = |node: &Node| match *node {
        Node::Unmatched => Some(otherwise),
        Node::Matched { case, refused: None } if cases.all[case].variables.is_empty() => {
            Some(cases.all[case].choice.target)
        }
        _ => None,
    };
    let labels = graph.nodes.iter().map(|node| destination(node).unwrap_or_else(|| unit.add_label())).collect();
    let flags: Vec<_> = reads.needs_flag.iter().map(|needed| needed.then(|| unit.temporary(TypeId::BOOL))).collect();
    let out = flags.iter().flatten().map(|flag| flag.clone().store(Expr::boolean(false))).collect();
    let mut writer = Writer { translator, cases, graph, input, labels, slots: vec![None; flags.len()], flags, out };
    if let Some(destination) = destination(&graph.nodes[0]) {
        return Ok(vec![Stmt::Goto(destination)]);
    }
    let groups: Vec<_> = graph.groups().filter(|group| destination(&graph.nodes[group[0].0]).is_none()).collect();
    for (position, group) in groups.iter().enumerate() {
        let next = groups.get(position + 1).map(|next| next[0]);
        writer.group(group, &reads.of_node[group[group.len() - 1].0], next)?;
    }
    Ok(writer.out)
}

impl Writer<'_, '_> {
    /// `next` is the node whose code follows.
    fn group(&mut self, group: &[NodeId], reads: &[Read], next: Option<NodeId>) -> Lowered<()> {
        let way = self.enter(group);
        reads.iter().try_for_each(|&read| self.read(read))?;
        match &self.graph.nodes[group[0].0] {
            &Node::Ask { question, yes, no } => {
                let condition = self.condition(self.cases.question(question))?;
                self.branch(condition, yes, no, next);
            }
            Node::Read { next, .. } => self.out.push(Stmt::Goto(self.labels[next.0])),
            Node::Choose { value, keys, otherwise } => self.choose(*value, keys, *otherwise, next)?,
            &Node::Matched { case, .. } => self.matched(&self.cases.all[case], group, way)?,
            Node::Unmatched => {}
        }
        Ok(())
    }

    /// Labels the nodes. If there are several, each notes its position in the variable that is returned.
    fn enter(&mut self, group: &[NodeId]) -> Option<Expr> {
        if let [node] = group {
            self.out.extend((node.0 != 0).then_some(Stmt::Label(self.labels[node.0])));
            return None;
        }
        let (way, shared) = (self.translator.unit.temporary(TypeId::INT), self.translator.unit.add_label());
        for (position, node) in (0..).zip(group) {
            self.out.extend([
                Stmt::Label(self.labels[node.0]),
                way.clone().store(Expr::int(position)),
                Stmt::Goto(shared),
            ]);
        }
        self.out.push(Stmt::Label(shared));
        Some(way)
    }

    fn branch(&mut self, condition: Expr, yes: NodeId, no: NodeId, next: Option<NodeId>) {
        let (when, taken, other) = if next == Some(yes) { (false, no, yes) } else { (true, yes, no) };
        let (target, other) = (self.labels[taken.0], self.labels[other.0]);
        self.out.extend([Stmt::Branch { condition, when, target }, Stmt::Goto(other)]);
    }

    fn choose(
        &mut self,
        value: ValueId,
        keys: &[(Key, NodeId)],
        otherwise: NodeId,
        next: Option<NodeId>,
    ) -> Lowered<()> {
        let value = self.value(value)?;
        if let &[(Key::Integer(only), yes)] = keys {
            let only = Expr::integer(only, value.ty);
            self.branch(value.binary(BinaryOperator::Equal, only), yes, otherwise, next);
            return Ok(());
        }
        let (mut integers, mut strings, otherwise) = (Vec::new(), Vec::new(), self.labels[otherwise.0]);
        for (key, node) in keys {
            match key {
                Key::Integer(integer) => integers.push((*integer, self.labels[node.0])),
                Key::Text(text) => strings.push((text.clone(), self.labels[node.0])),
            }
        }
        if strings.is_empty() {
            self.out.push(Stmt::switch(value, integers, otherwise));
            return Ok(());
        }
        self.translator.choose_string(&value, strings, otherwise, &mut self.out)
    }

    fn matched(&mut self, case: &Case, group: &[NodeId], way: Option<Expr>) -> Lowered<()> {
        for &(variable, value) in &case.variables {
            let value = self.value(value)?;
            self.out.push(self.translator.unit.local(variable).store(value));
        }
        let Some(guard) = case.choice.guard else {
            self.out.push(Stmt::Goto(case.choice.target));
            return Ok(());
        };
        let around = self.translator.frame.source;
        self.out.push(Stmt::goto_if(self.translator.marked(guard)?, case.choice.target));
        self.translator.mark(around, &mut self.out);
        let onward = group.iter().flat_map(|node| self.graph.nodes[node.0].successors());
        let mut ways: Vec<_> = (0..).zip(onward.map(|node| self.labels[node.0])).collect();
        let (_, last) = ways.pop().expect("a guard can fail");
        self.out.push(way.map_or(Stmt::Goto(last), |way| Stmt::switch(way, ways, last)));
        Ok(())
    }

    fn read(&mut self, Read { value, slot, may_be_done }: Read) -> Lowered<()> {
        let (flag, done) = (self.flags[slot.0].clone(), self.translator.unit.add_label());
        let (variable, read) = (self.value(value)?, self.compute(self.cases.values[value])?);
        self.out.extend(flag.clone().filter(|_| may_be_done).map(|flag| Stmt::goto_if(flag, done)));
        self.out.push(variable.store(read));
        self.out.extend(flag.map(|flag| flag.store(Expr::boolean(true))));
        self.out.extend(may_be_done.then_some(Stmt::Label(done)));
        Ok(())
    }

    /// A value that has been read, if it needs to be.
    fn value(&mut self, value: ValueId) -> Lowered<Expr> {
        let value = self.cases.values[value];
        match value.slot {
            Some(slot) => {
                Ok(self.slots[slot.0].get_or_insert_with(|| self.translator.unit.temporary(value.ty)).clone())
            }
            None => self.compute(value),
        }
    }

    fn compute(&mut self, Value { source, ty, .. }: Value) -> Lowered<Expr> {
        match source {
            Source::Input => Ok(self.input.clone()),
            Source::Narrowed { whole, test } => {
                let (whole, translator) = (self.value(whole)?, &mut *self.translator);
                Ok(match test {
                    TypeTest::NotNull => translator.convert(whole, ConversionKind::Retype, ty),
                    TypeTest::HasValue => translator.present_value(whole)?,
                    TypeTest::Runtime if needs_boxing(translator.symbols, ty) => {
                        translator.boxed(whole).convert(ConversionKind::Unbox, ty)
                    }
                    TypeTest::Runtime => translator.as_type(whole, ty),
                })
            }
            Source::Part { whole, placeholder, read, length } => {
                let whole = self.value(whole)?;
                if let Some((getter, length)) = length {
                    self.translator.known_length = Some((getter, self.value(length)?));
                }
                let part = self.translator.instantiate(read, placeholder, whole);
                self.translator.known_length = None;
                part
            }
        }
    }

    fn condition(&mut self, Question { about, ask }: Question) -> Lowered<Expr> {
        let (examined, ty) = (examined(self.cases, about, ask), self.cases.values[about].ty);
        let value = self.value(examined)?;
        match ask {
            Ask::Compare(operator, constant) => self.compare(value, operator, constant, ty),
            _ if examined != about => Ok(self.translator.is_type(value, ty)),
            _ => self.translator.is_present(value),
        }
    }

    fn compare(&self, value: Expr, operator: BinaryOperator, constant: &Constant, ty: TypeId) -> Lowered<Expr> {
        let other = self.translator.constant(constant, ty)?;
        Ok(match constant {
            Constant::Bool(true) => value,
            Constant::Float(number) if number.is_nan() => value.clone().binary(BinaryOperator::NotEqual, value),
            Constant::Double(number) if number.is_nan() => value.clone().binary(BinaryOperator::NotEqual, value),
            Constant::String(_) | Constant::Decimal(_) => {
                let name = match operator {
                    BinaryOperator::Less => "op_LessThan",
                    BinaryOperator::LessOrEqual => "op_LessThanOrEqual",
                    BinaryOperator::Greater => "op_GreaterThan",
                    BinaryOperator::GreaterOrEqual => "op_GreaterThanOrEqual",
                    _ => "op_Equality",
                };
                self.translator.library.call(ty, name, &[ty, ty], vec![value, other])?
            }
            _ => value.binary(operator, other),
        })
    }
}
