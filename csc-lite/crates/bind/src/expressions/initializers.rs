//! Object and collection initialisers (ECMA-334 12.8.17.3 and 12.8.17.4), and the `required` members that they must
//! set.

use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{Initializer, InitializerTarget, InitializerValue};

use super::{Access, Receiver};
use crate::binder::Context;
use crate::evaluation::Evaluation;
use crate::overloads::{Argument, Request};
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn initialize(&mut self, creation: Expr, ty: TypeId, initializer: Option<&Initializer>) -> Expr {
        self.check_required_members(&creation, initializer);
        let Some(initializer) = initializer else { return creation };
        if self.symbols.is_delegate(ty) {
            return self.fail_with(errors::delegate_with_initializer(creation.span), vec![creation]);
        }
        self.with_initializers(Expr { ty, ..creation }, |binder, object, effects| {
            binder.bind_initializer(object, initializer, effects)
        })
    }

    /// `bind` is given the new object, whose `init` accessors it may use, and adds the effects that initialise it.
    pub(super) fn with_initializers(
        &mut self,
        creation: Expr,
        bind: impl FnOnce(&mut Self, &Expr, &mut Vec<Expr>),
    ) -> Expr {
        let (placeholder, object) = self.placeholder(creation.ty, creation.span);
        let mut initializers = Vec::new();
        let context = Context { created_object: Some(placeholder), ..self.context };
        self.in_context(context, |binder| bind(binder, &object, &mut initializers));
        creation.wrap(object.ty, |creation| ExprKind::Initialize { creation, placeholder, initializers })
    }

    /// `object` is evaluated afresh for each effect.
    fn bind_initializer(&mut self, object: &Expr, initializer: &Initializer, effects: &mut Vec<Expr>) {
        match initializer {
            Initializer::Object(members) => self.bind_member_initializers(object, members, effects),
            Initializer::Collection(elements) => {
                let mut object = object.clone();
                if !object.ty.is_error() && !self.is_enumerable(object.ty) {
                    let span = elements.first().map_or(object.span, |first| first.span);
                    object = self.fail(errors::not_a_collection(span, self.symbols.display(object.ty)));
                }
                for element in elements {
                    if element.arguments.is_empty() {
                        self.report(errors::empty_element_initializer(element.span));
                        continue;
                    }
                    let arguments =
                        element.arguments.iter().map(|&argument| self.bind_operand(argument).into()).collect();
                    let call = self.call_add(&object, arguments, element.span);
                    effects.extend((!self.is_omitted(&call)).then_some(call));
                }
            }
        }
    }

    fn call_add(&mut self, collection: &Expr, mut arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        let group =
            match self.callee_named(Receiver::Value(collection.clone()), Name::ADD_METHOD, span).into_method_group() {
                Ok(group) => group,
                Err(callee) => return self.invoke(callee, arguments, span),
            };
        let resolved = self.resolve_group(&group, &mut arguments, Request::default());
        match &resolved.outcome {
            Ok(_) if resolved.is_extension => self.refuse_in_tree(super::trees::extension_add, span),
            Err(failure) if !resolved.is_extension && failure.wants_reference() => {
                self.report(errors::add_takes_reference(span, self.symbols.display(collection.ty)));
                return group.abandon(self.abandon_arguments(arguments));
            }
            Err(failure) if failure.blames_arguments() && !self.have_own_errors(&arguments) => {
                self.report(errors::add_has_wrong_arguments(span, self.symbols.display(collection.ty)))
            }
            _ => {}
        }
        self.call_resolved(group, resolved, arguments, span)
    }

    pub(super) fn is_enumerable(&self, ty: TypeId) -> bool {
        self.symbols
            .implicit_type_conversion(ty, self.symbols.well_known_type(WellKnownType::IEnumerable, &[]))
            .is_some()
    }

    pub(super) fn bind_member_initializers(
        &mut self,
        object: &Expr,
        members: &[syntax::MemberInitializer],
        effects: &mut Vec<Expr>,
    ) {
        let mut seen = FxHashSet::default();
        for member in members {
            let target = match &member.target {
                InitializerTarget::Member(name) => {
                    if !seen.insert(name.name) {
                        self.report(errors::member_initialized_twice(name.span, self.text(name.name)));
                    }
                    self.initialized_member(object, *name)
                }
                InitializerTarget::Index(arguments) => {
                    let arguments = self.bind_arguments(arguments);
                    self.index_as_declared(object.clone(), arguments, member.span)
                }
            };
            effects.push(match member.value {
                InitializerValue::Expression(value) => self.initialize_member(target, value),
                InitializerValue::Nested(ref nested) => self.initialize_within(target, nested, member.span),
            });
        }
    }

    fn initialize_member(&mut self, target: Expr, value: ExpressionId) -> Expr {
        if let ExpressionKind::Ref(variable) = self.tree()[value].kind {
            return self.bind_ref_assignment(target, variable);
        }
        let target = self.require_variable(target, Access::Assign);
        let value = self.bind_converted(value, target.ty);
        target.assign(value)
    }

    /// `target = { ... }`
    fn initialize_within(&mut self, mut target: Expr, nested: &Initializer, span: Span) -> Expr {
        if matches!(target.kind, ExprKind::Property(_)) && self.symbols.is_value_type(target.ty) {
            target = self.fail(errors::nested_initializer_of_struct_property(span, self.symbols.display(target.ty)));
        }
        let mut evaluation = Evaluation::default();
        self.hold_indices(&mut target, &mut evaluation);
        let target = self.require_readable(target);
        self.bind_initializer(&target, nested, &mut evaluation.effects);
        // An empty one evaluates nothing, but an expression tree still names its member.
        if evaluation.effects.is_empty() && self.context.is_in_tree {
            return target;
        }
        evaluation.then(build::int(0, span))
    }

    fn initialized_member(&mut self, object: &Expr, name: Identifier) -> Expr {
        let symbols = self.symbols;
        let diagnostic = match self.lookup(object.ty, name.name) {
            _ if object.ty.is_error() => return object.clone(),
            _ if let Some(position) = symbols.tuple_element_position(object.ty, name.name) => {
                return self.tuple_element(object.clone(), position, name.span);
            }
            Lookup::Member(member) if symbols.header(member.definition).modifiers.is_static() => {
                errors::static_member_initialized(name.span, symbols.display(member))
            }
            Lookup::Member(member) => {
                let meaning = self.bind_member(member, Receiver::Value(object.clone()), name.span);
                let operand = self.evaluate(meaning, name.span);
                return self.natural(operand);
            }
            Lookup::Methods(_) => errors::method_initialized(name.span, self.text(name.name)),
            failure => match self.bind_extension_property(object.clone(), name) {
                Some(property) => return property,
                None => self.lookup_error(&failure, &Receiver::Type(object.ty), name),
            },
        };
        self.fail(diagnostic)
    }

    /// The indices of a nested initialiser are evaluated once, however many members it sets.
    fn hold_indices(&mut self, target: &mut Expr, evaluation: &mut Evaluation) {
        match &mut target.kind {
            ExprKind::Property(access) => {
                evaluation.effects.extend(access.receiver.as_mut().and_then(take_store));
                self.keep_arguments(evaluation, &mut access.arguments);
            }
            ExprKind::ArrayElement { array, indices } => {
                evaluation.effects.extend(take_store(array));
                indices.iter_mut().for_each(|index| self.keep_in_place(evaluation, index));
            }
            _ => {}
        }
    }

    fn check_required_members(&mut self, creation: &Expr, initializer: Option<&Initializer>) {
        let symbols = self.symbols;
        match creation.kind {
            ExprKind::New { constructor, .. } if !symbols.sets_required_members(constructor.definition) => {}
            ExprKind::Default => {}
            _ => return,
        }
        let required = symbols.required_members(creation.ty);
        let members = match initializer {
            Some(Initializer::Object(members)) if !required.is_empty() => &members[..],
            _ => &[],
        };
        let named = members.iter().filter_map(|given| match given.target {
            InitializerTarget::Member(target) => Some((target.name, given)),
            InitializerTarget::Index(_) => None,
        });
        let assigned: FxHashMap<_, _> = named.collect();
        for member in required {
            match assigned.get(&symbols.header(member.definition).name) {
                None => self.report(errors::required_member_not_set(creation.span, symbols.display(member))),
                Some(given) if matches!(given.value, InitializerValue::Nested(_)) => {
                    self.report(errors::required_member_not_assigned(given.span, symbols.display(member)));
                }
                Some(_) => {}
            }
        }
    }
}

/// For an index from the end, a receiver stores itself in the variable that the length is taken from. This leaves only
/// the variable, and gives the store, which must come before the index.
fn take_store(receiver: &mut Expr) -> Option<Expr> {
    let ExprKind::Assign { target, .. } = &receiver.kind else { return None };
    let variable = Expr::clone(target);
    Some(std::mem::replace(receiver, variable))
}
