//! Objects, arrays and delegates that are created in expression trees.

use clr_lite_bound::{self as bound, Arguments, ExprKind as Bound};
use clr_lite_symbols::{Member, MethodRef, TypeId};

use super::{NAMESPACE, Quoter};
use crate::tree::*;
use crate::{Lowered, errors};

/// What an initialiser does with a member.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Read,
    Assigned,
}

/// What an initialiser is made of.
#[derive(Clone, Copy)]
enum Parts {
    Bindings,
    Elements,
}

impl Quoter<'_, '_> {
    pub(super) fn creation(&mut self, expression: &bound::Expr) -> Lowered<Option<Expr>> {
        let node = match &expression.kind {
            Bound::New { .. } | Bound::NewTypeParameter => self.new_object(expression)?,
            Bound::NewArray { sizes, elements } => {
                let element = self.translator.symbols.array_element(expression.ty).expect("the type is an array");
                let (factory, operands) = match elements {
                    Some(_) if sizes.len() > 1 => {
                        return Err(errors::tree_with_array_initializer(expression.span).into());
                    }
                    Some(elements) => ("NewArrayInit", elements),
                    None => ("NewArrayBounds", sizes),
                };
                let operands = self.quote_all(operands)?;
                self.make(factory, vec![self.type_of(element)?, operands])?
            }
            Bound::Initialize { creation, initializers, .. } => {
                let creation = self.new_object(creation)?;
                match self.initializers(&flattened(initializers), 0)? {
                    (Parts::Bindings, bindings) => self.make("MemberInit", vec![creation, bindings])?,
                    (Parts::Elements, elements) => self.make("ListInit", vec![creation, elements])?,
                }
            }
            Bound::NewDelegate { receiver, method, .. } => {
                self.new_delegate(receiver.as_deref(), *method, expression.ty)?
            }
            _ => return Ok(None),
        };
        Ok(Some(Expr { ty: self.node.into(), ..node }))
    }

    /// A `NewExpression`.
    fn new_object(&mut self, creation: &bound::Expr) -> Lowered<Expr> {
        let Bound::New { constructor, arguments } = &creation.kind else {
            return self.make("New", vec![self.type_of(creation.ty)?]);
        };
        let (symbols, library) = (self.translator.symbols, self.translator.library);
        let (arguments, owner) = (self.arguments(arguments)?, symbols[constructor.definition].owner);
        if !symbols.is_anonymous_type(owner) {
            return self.make("New", vec![self.method_info(*constructor)?, arguments]);
        }
        let getters = symbols.members(owner).iter().filter_map(|member| match member {
            Member::Property(property) => {
                Some(self.method_info(MethodRef::new(symbols[*property].getter?, creation.ty)))
            }
            _ => None,
        });
        let members = self.array(self.reflection_type("MemberInfo")?, getters.collect::<Lowered<_>>()?);
        let arguments = Expr {
            ty: library.ty("System.Collections.Generic", "IEnumerable", &[self.node])?.into(),
            ..arguments.copied()
        };
        self.make("New", vec![self.method_info(*constructor)?, arguments, members])
    }

    /// The bindings or the elements of the object that is `depth` members below the new one.
    /// The binder spells a nested initialiser out as assignments and calls on paths of members.
    fn initializers(&mut self, initializers: &[&bound::Expr], depth: usize) -> Lowered<(Parts, Expr)> {
        let (mut kind, mut parts) = (Parts::Bindings, Vec::new());
        let shares_member = |first: &&bound::Expr, second: &&bound::Expr| {
            let member = |initializer| path(initializer).get(depth).and_then(|step| accessed(step));
            member(first).is_some() && member(first) == member(second)
        };
        for group in initializers.chunk_by(shares_member) {
            let steps = path(group[0]);
            parts.push(match (&group[0].kind, steps.get(depth)) {
                (Bound::Call(call), None) if call.receiver.is_some() => {
                    kind = Parts::Elements;
                    self.element(call.method, &call.arguments)?
                }
                (Bound::Assign { value, .. }, Some(member)) if steps.len() == depth + 1 => {
                    let value = self.quote(value)?;
                    self.make("Bind", vec![self.member(member, Use::Assigned)?, value])?
                }
                // An empty nested initialiser is only the access of its member.
                (Bound::Field { .. } | Bound::Property(_), None) => continue,
                (_, Some(member)) => match self.initializers(group, depth + 1)? {
                    (Parts::Bindings, inner) => {
                        self.make("MemberBind", vec![self.member(member, Use::Read)?, inner])?
                    }
                    (Parts::Elements, inner) => self.make("ListBind", vec![self.member(member, Use::Read)?, inner])?,
                },
                _ => return Err(errors::tree_with_other(group[0].span).into()),
            });
        }
        let part = match kind {
            Parts::Bindings => "MemberBinding",
            Parts::Elements => "ElementInit",
        };
        Ok((kind, self.array(self.translator.library.ty(NAMESPACE, part, &[])?, parts)))
    }

    fn element(&mut self, add: MethodRef, arguments: &Arguments) -> Lowered<Expr> {
        let arguments = self.arguments(arguments)?;
        self.make("ElementInit", vec![self.method_info(add)?, arguments])
    }

    /// What a binding names: a field, or the accessor of a property.
    fn member(&self, access: &bound::Expr, usage: Use) -> Lowered<Expr> {
        match &access.kind {
            Bound::Field { field, .. } => {
                let info = self.field_info(Expr::field(None, Field::Symbol(*field), access.ty))?;
                Ok(Expr { ty: self.reflection_type("MemberInfo")?.into(), ..info })
            }
            Bound::Property(property)
                if property.arguments.values.is_empty()
                    && let Some(accessor) = if usage == Use::Assigned { property.setter } else { property.getter } =>
            {
                self.method_info(accessor)
            }
            _ => Err(errors::tree_with_index_initializer(access.span).into()),
        }
    }

    /// `(D)method.CreateDelegate(typeof(D), receiver)`.
    fn new_delegate(&mut self, receiver: Option<&bound::Expr>, method: MethodRef, ty: TypeId) -> Lowered<Expr> {
        let (info, delegate) = (self.method_info(method)?, self.type_of(ty)?);
        let (info_type, system_type) = (info.ty.declared(), delegate.ty.declared());
        let create = self.translator.library.method(info_type, "CreateDelegate", &[system_type, TypeId::OBJECT])?;
        let target = match receiver {
            Some(receiver) => self.quote(receiver)?,
            None => self.constant(Expr::null(), TypeId::OBJECT)?,
        };
        let arguments = self.array(self.node, vec![self.constant(delegate.clone(), system_type)?, target]);
        let created = self.factory("Call", [self.constant(info, info_type)?, self.method_info(create)?, arguments])?;
        self.make("Convert", vec![created, delegate])
    }
}

/// The assignments and calls of an initialiser, and of those nested in it.
fn flattened(initializers: &[bound::Expr]) -> Vec<&bound::Expr> {
    let expand = |initializer| match initializer {
        &bound::Expr { kind: Bound::Sequence { ref temporaries, ref effects, .. }, .. } if temporaries.is_empty() => {
            flattened(effects)
        }
        _ => vec![initializer],
    };
    initializers.iter().flat_map(expand).collect()
}

/// The accesses of members that lead from the new object to what an initialiser assigns or adds to.
fn path(initializer: &bound::Expr) -> Vec<&bound::Expr> {
    fn receiver(access: &bound::Expr) -> Option<&bound::Expr> {
        match &access.kind {
            Bound::Assign { target, .. } => Some(target),
            Bound::Call(call) => call.receiver.as_ref(),
            Bound::Field { receiver, .. } => receiver.as_deref(),
            Bound::Property(property) => property.receiver.as_ref(),
            _ => None,
        }
    }
    let outwards = std::iter::successors(Some(initializer), |access| receiver(access));
    let mut steps: Vec<_> = outwards.filter(|step| accessed(step).is_some()).collect();
    steps.reverse();
    steps
}

fn accessed(access: &bound::Expr) -> Option<Member> {
    match &access.kind {
        Bound::Field { field, .. } => Some(field.definition.into()),
        Bound::Property(property) => Some(property.property.definition.into()),
        _ => None,
    }
}
