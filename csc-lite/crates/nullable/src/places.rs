//! Variables, members and elements: the slot that follows each, and the rules for what it holds.

use clr_lite_bound::{Expr, ExprKind, LocalId, PlaceholderId, PropertyAccess, Visitor};
use clr_lite_symbols::{Member, MemberRef, TypeId};
use clr_lite_syntax::Name;

use crate::contracts::Contract;
use crate::slots::{MAX_DEPTH, Root, Slot};
use crate::values::{Nullness, Value};
use crate::{Walk, types};

impl Walk<'_> {
    /// The slot that holds an expression's value, if one does.
    pub(crate) fn slot(&mut self, expr: &Expr) -> Option<Slot> {
        Some(self.place(expr, 4 * MAX_DEPTH)?.0)
    }

    fn place(&mut self, expr: &Expr, budget: usize) -> Option<(Slot, TypeId)> {
        use ExprKind::*;
        let budget = budget.checked_sub(1)?;
        let (receiver, member) = match &expr.kind {
            Local(local) => return Some((self.slots.root(Root::Local(*local)), self.local_contract(*local).ty)),
            This | Base => return Some((self.slots.root(Root::This), expr.ty)),
            Placeholder(placeholder) | Initialize { placeholder, .. } => return self.aliases.get(placeholder).copied(),
            New { .. } if self.symbols.tuple_elements(expr.ty).is_some() => {
                return Some((self.slots.root(Root::Operand(expr.span)), types::oblivious(self.symbols, expr.ty)));
            }
            Default if self.has_known_fields(expr.ty) => {
                return Some((self.slots.root(Root::Operand(expr.span)), types::oblivious(self.symbols, expr.ty)));
            }
            Convert { operand: inner, .. }
            | WrapNullable(inner)
            | UnwrapNullable(inner)
            | Ref(_, inner)
            | Assign { target: inner, .. }
            | Sequence { value: inner, .. } => return self.place(inner, budget),
            Property(access) if let Some(nullable) = self.unwrapped_by(access) => return self.place(nullable, budget),
            Field { receiver, field } => (receiver.as_deref(), (*field).into()),
            Property(access) if access.arguments.values.is_empty() => {
                (access.receiver.as_ref(), access.property.into())
            }
            _ => return None,
        };
        let (parent, through) = match receiver {
            Some(receiver) => {
                let (slot, ty) = self.place(receiver, budget)?;
                (slot, Some(types::view(self.symbols, ty, receiver.ty)))
            }
            None => (self.slots.root(Root::Static), None),
        };
        self.member_place(parent, self.member_of(member, through))
    }

    /// An automatic property shares the slot of its field, so that a constructor may assign either.
    pub(crate) fn member_place(&mut self, parent: Slot, member: MemberRef) -> Option<(Slot, TypeId)> {
        let declared = Contract::of_member(self.symbols, member).gives(self.symbols);
        let storage = self.symbols.backing_field(member.definition).map_or(member.definition, Member::Field);
        Some((self.slots.member(parent, storage, declared.nullness)?, declared.ty))
    }

    /// A member as it is in the type of its receiver. An override may promise more, as most of `ToString` do.
    pub(crate) fn member_of(&self, member: MemberRef, through: Option<TypeId>) -> MemberRef {
        let Some(through) = through else { return member };
        let member = MemberRef { owner: types::view(self.symbols, through, member.owner), ..member };
        self.symbols.most_derived_override(member, through)
    }

    /// The `x` of `x.Value`, if that is a nullable value.
    fn unwrapped_by<'e>(&self, access: &'e PropertyAccess) -> Option<&'e Expr> {
        let is_value = self.symbols[access.property.definition].name == Name::VALUE_PROPERTY;
        access.receiver.as_ref().filter(|receiver| is_value && self.symbols.is_nullable(receiver.ty))
    }

    pub(crate) fn local_contract(&self, id: LocalId) -> Contract {
        self.variables.get(&id).copied().unwrap_or_else(|| {
            let ty = self.tables[id].ty;
            Contract::plain(if self.is_inferred(id) { types::oblivious(self.symbols, ty) } else { ty })
        })
    }

    /// Whether a variable's type is not written. That is so of the binder's temporaries too.
    pub(crate) fn is_inferred(&self, id: LocalId) -> bool {
        self.tables[id].is_implicitly_typed || self.tables[id].name.is_none()
    }

    /// Evaluates what it takes to find a variable or a property, and gives the rules for what it holds.
    pub(crate) fn locate(&mut self, variable: &Expr) -> Contract {
        let symbols = self.symbols;
        let unknown = || types::oblivious(symbols, variable.ty);
        match &variable.kind {
            ExprKind::Local(local) => self.local_contract(*local),
            ExprKind::Placeholder(id) => Contract::plain(self.aliases.get(id).map_or_else(unknown, |alias| alias.1)),
            ExprKind::Field { receiver, field } => {
                let through = receiver.as_deref().map(|receiver| self.receiver(receiver));
                Contract::of_member(symbols, self.member_of((*field).into(), through))
            }
            ExprKind::Property(access) => self.locate_property(variable, access),
            ExprKind::ArrayElement { array, indices } => {
                let array = self.receiver(array);
                self.visit_exprs(indices);
                Contract::plain(symbols.array_element(array).unwrap_or_else(unknown))
            }
            _ => {
                let mut contract = Contract::plain(self.value(variable).ty);
                contract.input = Some(Nullness::MaybeNull);
                contract
            }
        }
    }

    fn locate_property(&mut self, whole: &Expr, access: &PropertyAccess) -> Contract {
        let symbols = self.symbols;
        if let Some(nullable) = self.unwrapped_by(access) {
            return Contract::plain(types::view(symbols, self.dereference(nullable), whole.ty));
        }
        let through = access.receiver.as_ref().map(|receiver| self.receiver(receiver));
        let mut contract = Contract::of_member(symbols, self.member_of(access.property.into(), through));
        let Some(accessor) = access.getter.or(access.setter) else { return contract };
        let is_generic_extension = !accessor.arguments.is_empty();
        if is_generic_extension || !access.arguments.values.is_empty() {
            let callee = self.callee(accessor, through, whole.span);
            let signature = symbols.signature(self.pass_arguments(callee, &access.arguments).method);
            if is_generic_extension {
                let value = signature.parameters.last().filter(|_| access.getter.is_none());
                contract.ty = value.map_or(signature.return_type, |value| value.ty);
            }
        }
        self.apply_member_contracts(accessor.definition, access.receiver.as_ref(), None);
        contract
    }

    /// What a variable that has been located holds now.
    pub(crate) fn read(&mut self, variable: &Expr, contract: &Contract) -> Value {
        match self.slot(variable) {
            Some(slot) => Value { ty: contract.ty, nullness: self.slots.get(&self.state, slot) },
            None => contract.gives(self.symbols),
        }
    }

    pub(crate) fn set(&mut self, slot: Slot, nullness: Nullness) {
        self.state.set(slot, nullness);
        self.nulled.extend((nullness != Nullness::NotNull).then_some((slot, nullness)));
    }

    /// Makes a placeholder stand for an expression's value, which has been evaluated.
    pub(crate) fn alias(&mut self, placeholder: PlaceholderId, expr: Option<&Expr>, value: Value) {
        let slot = expr.and_then(|expr| self.slot(expr)).unwrap_or_else(|| {
            let own = self.slots.root(Root::Placeholder(placeholder));
            self.slots.inherit(&mut self.state, own, None);
            own
        });
        self.aliases.insert(placeholder, (slot, value.ty));
        self.state.set(slot, value.nullness);
    }
}
