//! Object and collection initialisers (ECMA-334 12.8.17.3 and 12.8.17.4), and the `required` members that they must
//! set.

use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{Initializer, InitializerTarget, InitializerValue};

use super::{Access, Receiver, is_extension_call};
use crate::binder::Context;
use crate::evaluation::Evaluation;
use crate::overloads::Argument;
use crate::prelude::*;

const WRONG_ARGUMENT_TYPE: clr_lite_diagnostics::Code = clr_lite_diagnostics::Code::Cs(1503);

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

    fn call_add(&mut self, collection: &Expr, arguments: Vec<Argument<'a>>, span: Span) -> Expr {
        let reported = self.diagnostics.len();
        let call = self.call_named(Receiver::Value(collection.clone()), Name::ADD_METHOD, arguments, span);
        if is_extension_call(&call) {
            self.refuse_in_tree(super::trees::extension_add, span);
        }
        if self.diagnostics[reported..].iter().any(|diagnostic| diagnostic.code == WRONG_ARGUMENT_TYPE) {
            self.report(errors::add_has_wrong_arguments(span, self.symbols.display(collection.ty)));
        }
        call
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
        let (receiver, indices) = match &mut target.kind {
            ExprKind::Property(access) => (access.receiver.as_mut(), &mut access.arguments.values),
            ExprKind::ArrayElement { array, indices } => (Some(&mut **array), indices),
            _ => return,
        };
        // An index from the end takes the length from a variable that the receiver stores itself in.
        if let Some(receiver) = receiver
            && let ExprKind::Assign { target: variable, .. } = &receiver.kind
        {
            let variable = Expr::clone(variable);
            evaluation.effects.push(std::mem::replace(receiver, variable));
        }
        for index in indices {
            let index = if let ExprKind::Ref(_, variable) = &mut index.kind { &mut **variable } else { index };
            self.keep_in_place(evaluation, index);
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
