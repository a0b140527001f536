//! What a function may assume when it starts, and what it must ensure when it returns.

use clr_lite_bound::{Block, Expr, FunctionId, FunctionKind, LocalId, LocalKind, Visitor};
use clr_lite_symbols::{
    FieldId, Member, MethodBody, MethodId, MethodKind, Modifiers, Parameter, RefKind, TypeId, WellKnownType,
};

use crate::slots::{Nullness, Root, Slot, State};
use crate::{Point, Walk, errors};

impl<'a> Walk<'a> {
    pub(crate) fn member(&mut self, body: &Block) {
        self.state = State::reachable();
        self.set_members(Nullness::MaybeNull);
        self.state = self.nested_function(FunctionId::MEMBER, body);
        let symbols = self.symbols;
        let constructor = &symbols[self.method];
        let is_written = !constructor.modifiers.contains(Modifiers::IMPLICIT)
            && constructor.origin.span() != symbols[constructor.owner].origin.span();
        for (member, slot) in self.members_to_initialize() {
            if self.slots.get(&self.state, slot) == Nullness::MaybeNull {
                let header = symbols.header(member);
                let span = if is_written { constructor.origin.span() } else { header.origin.span() };
                self.warn(errors::uninitialized_member(span, symbols.text(header.name)));
            }
        }
    }

    /// Sets the state of the members that the current constructor is responsible for.
    pub(crate) fn set_members(&mut self, nullness: Nullness) {
        self.members_to_initialize().into_iter().for_each(|(_, slot)| self.set(slot, nullness));
    }

    fn members_to_initialize(&mut self) -> Vec<(Member, Slot)> {
        let symbols = self.symbols;
        let (root, is_static) = match symbols[self.method].kind {
            MethodKind::Constructor => (Root::This, false),
            MethodKind::StaticConstructor => (Root::Static, true),
            _ => return Vec::new(),
        };
        let parent = self.slots.root(root);
        let mut members = Vec::new();
        for &member in symbols.members(symbols[self.method].owner) {
            let modifiers = symbols.header(member).modifiers;
            let is_for_caller = modifiers.contains(Modifiers::REQUIRED) && !symbols.sets_required_members(self.method);
            let Some(field) = self.storage(member).filter(|_| modifiers.is_static() == is_static && !is_for_caller)
            else {
                continue;
            };
            let ty = symbols.field_signature(field).ty;
            let excuses = [WellKnownType::MaybeNullAttribute, WellKnownType::AllowNullAttribute];
            if self.refuses(ty, Nullness::MaybeNull)
                && self.is_member_annotated(member)
                && !excuses.iter().any(|&it| symbols.has_attribute(member, it))
            {
                members.extend(self.member_slot(parent, member, self.of_type(ty)).map(|slot| (member, slot)));
            }
        }
        members
    }

    fn storage(&self, member: Member) -> Option<FieldId> {
        match member {
            Member::Field(field) => {
                (!self.symbols[field].modifiers.intersects(Modifiers::CONST | Modifiers::IMPLICIT)).then_some(field)
            }
            // An accessor that is written over `field` may well cope with null.
            _ => self.symbols.accessors_of(member).next().and_then(|getter| match self.symbols.method_body(getter) {
                MethodBody::Automatic(field) => Some(field),
                _ => None,
            }),
        }
    }

    /// Walks a function from the current state, which it leaves as it was, and gives the state in which it returns.
    pub(crate) fn nested_function(&mut self, id: FunctionId, body: &Block) -> State {
        let outer = (
            self.state.clone(),
            self.function,
            std::mem::replace(&mut self.exit, State::UNREACHABLE),
            self.nulled.len(),
        );
        self.function = id;
        for &parameter in &self.tables[id].parameters {
            let slot = self.slots.root(Root::Local(parameter));
            self.slots.inherit(&mut self.state, slot, None);
            self.set(slot, self.on_entry(parameter));
        }
        self.visit_block(body);
        self.return_statement(None);
        self.nulled.truncate(outer.3);
        (self.state, self.function) = (outer.0, outer.1);
        std::mem::replace(&mut self.exit, outer.2)
    }

    /// A local function starts in the states of all its uses.
    pub(crate) fn local_function(&mut self, id: FunctionId, body: &Block) {
        let FunctionKind::Local(method) = self.tables[id].kind else { return };
        let outer = std::mem::replace(&mut self.state, State::UNREACHABLE);
        self.pass(Point::LocalFunction(method));
        self.nested_function(id, body);
        self.state = outer;
    }

    fn on_entry(&self, parameter: LocalId) -> Nullness {
        let has =
            |attribute| self.declaration(parameter).is_some_and(|it| self.symbols.has_attribute(it.id, attribute));
        let local = &self.tables[parameter];
        if local.is_implicitly_typed || local.ref_kind == RefKind::Out || has(WellKnownType::DisallowNullAttribute) {
            Nullness::NotNull
        } else if has(WellKnownType::AllowNullAttribute) {
            Nullness::MaybeNull
        } else {
            self.of_type(local.ty)
        }
    }

    /// Whether an attribute lets a parameter be given null although its type does not.
    pub(crate) fn may_hold_null(&self, local: LocalId) -> bool {
        use WellKnownType::*;
        let attributes = [AllowNullAttribute, MaybeNullAttribute, MaybeNullWhenAttribute];
        self.declaration(local)
            .is_some_and(|parameter| attributes.iter().any(|&it| self.symbols.has_attribute(parameter.id, it)))
    }

    fn declaration(&self, local: LocalId) -> Option<&'a Parameter> {
        let LocalKind::Parameter(position) = self.tables[local].kind else { return None };
        self.symbols
            .definition_signature(self.method_of(self.tables[local].function)?)
            .parameters
            .get(usize::from(position))
    }

    fn method_of(&self, function: FunctionId) -> Option<MethodId> {
        match self.tables[function].kind {
            FunctionKind::Member => Some(self.method),
            FunctionKind::Local(method) => Some(method),
            FunctionKind::Lambda => None,
        }
    }

    pub(crate) fn return_statement(&mut self, value: Option<&Expr>) {
        if let Some(value) = value {
            let function = &self.tables[self.function];
            self.give(value, Some(function.async_result.unwrap_or(function.return_type)));
        }
        self.slots.join(&mut self.exit, &self.state);
        self.state = State::UNREACHABLE;
    }

    /// Evaluates what is returned or yielded as a `ty`. A lambda's result type may have been inferred, and is not
    /// checked.
    pub(crate) fn give(&mut self, value: &Expr, ty: Option<TypeId>) {
        let nullness = self.value(value);
        let Some((ty, method)) = ty.zip(self.method_of(self.function)) else { return };
        let member = self.symbols[method].associated().unwrap_or(method.into());
        if self.refuses(ty, nullness)
            && self.is_member_annotated(member)
            && !self.result_has(member, WellKnownType::MaybeNullAttribute)
        {
            self.warn(errors::null_return(value.span));
        }
    }
}
