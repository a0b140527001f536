//! The members that a record gets unless it declares them itself.

use clr_lite_syntax::Name;

use super::members::{Declarer, Heading};
use crate::*;

const CLONE: &str = "<Clone>$";

impl Symbols {
    /// The method by which a `with` expression copies a record class.
    pub fn clone_method(&self, ty: TypeId) -> Option<MethodRef> {
        self.methods_named(ty, self.name(CLONE)).next()
    }

    /// Whether a type is a record class. A referenced one is known by its method for copying.
    pub fn is_record_class(&self, ty: TypeId) -> bool {
        self.is_class(ty)
            && ty.special().is_none()
            && self.definition(ty).is_some_and(|definition| match self[definition].origin {
                Origin::Imported { .. } => self.clone_method(ty).is_some(),
                _ => self[definition].modifiers.contains(Modifiers::RECORD),
            })
    }

    /// The constructor of a record class that takes another of its kind.
    pub fn copy_constructor(&self, ty: TypeId) -> Option<MethodRef> {
        self.constructors(ty).into_iter().find(|&constructor| self.takes(constructor, &[ty]))
    }

    /// Whether a method is a `Deconstruct` whose outputs are the parameters of its record's primary constructor.
    pub(crate) fn is_positional_deconstructor(&self, method: MethodId) -> bool {
        let parameters = |method| self.definition_signature(method).parameters.iter();
        self[method].name == Name::DECONSTRUCT
            && self.primary_constructor(self[method].owner).is_some_and(|primary| {
                parameters(method)
                    .map(|it| (it.ref_kind, it.ty))
                    .eq(parameters(primary.method).map(|it| (RefKind::Out, it.ty)))
            })
    }

    /// Whether a method that is not generic takes exactly these types, by value.
    pub(crate) fn takes(&self, method: MethodRef, types: &[TypeId]) -> bool {
        let signature = self.signature(method);
        self[method.definition].type_parameters.is_empty()
            && signature
                .parameters
                .iter()
                .map(|parameter| (parameter.ref_kind, parameter.ty))
                .eq(types.iter().map(|&ty| (RefKind::None, ty)))
    }
}

/// How a member that derived records override is declared here.
#[derive(Clone, Copy)]
pub(crate) struct Overridable {
    pub accessibility: Accessibility,
    pub modifiers: Modifiers,
}

impl Symbols {
    /// The declaration that `PrintMembers` and `EqualityContract` must have in a record.
    pub(crate) fn record_hook(&self, record: TypeDefId) -> Overridable {
        let has_base = self.base_type(self.instance_type(record)).is_some_and(|base| self.is_record_class(base));
        let (accessibility, modifiers) = match self[record].modifiers.contains(Modifiers::SEALED) {
            _ if has_base => (Accessibility::Protected, Modifiers::OVERRIDE),
            true => (Accessibility::Private, Modifiers::empty()),
            false => (Accessibility::Protected, Modifiers::VIRTUAL),
        };
        Overridable { accessibility, modifiers }
    }
}

impl Declarer<'_> {
    pub fn record_members(&mut self) {
        let (symbols, this) = (self.symbols, self.symbols.instance_type(self.owner));
        let base = self.base_classes().first().copied().filter(|&base| symbols.is_record_class(base));
        let public = |modifiers| Overridable { accessibility: Accessibility::Public, modifiers };
        let is_sealed = symbols[self.owner].modifiers.contains(Modifiers::SEALED);
        let own = public(if is_sealed { Modifiers::empty() } else { Modifiers::VIRTUAL });
        let (hook, overriding) = (symbols.record_hook(self.owner), public(Modifiers::OVERRIDE));

        let builder = self.library_type(WellKnownType::StringBuilder, &[], self.owner_span());
        let inherited = base.and_then(|base| symbols.find_method(base, "ToString", &[]));
        if !inherited.is_some_and(|inherited| symbols[inherited.definition].modifiers.contains(Modifiers::SEALED)) {
            self.supply(RecordMember::ToString, "ToString", overriding, TypeId::STRING, &[]);
        }
        self.supply(RecordMember::PrintMembers, "PrintMembers", hook, TypeId::BOOL, &[("builder", builder)]);
        let or_null = |ty| symbols.with_nullability(ty, Nullability::Annotated);
        let operands = [("left", or_null(this)), ("right", or_null(this))];
        self.supply(RecordMember::Inequality, "op_Inequality", public(Modifiers::STATIC), TypeId::BOOL, &operands);
        self.supply(RecordMember::Equality, "op_Equality", public(Modifiers::STATIC), TypeId::BOOL, &operands);
        self.supply(RecordMember::GetHashCode, "GetHashCode", overriding, TypeId::INT, &[]);
        self.supply(
            RecordMember::EqualsObject,
            "Equals",
            overriding,
            TypeId::BOOL,
            &[("obj", or_null(TypeId::OBJECT))],
        );
        if let Some(base) = base {
            let sealed = public(Modifiers::OVERRIDE | Modifiers::SEALED);
            self.supply(RecordMember::EqualsBase, "Equals", sealed, TypeId::BOOL, &[("other", or_null(base))]);
        }
        self.supply(RecordMember::Equals, "Equals", own, TypeId::BOOL, &[("other", or_null(this))]);
        if self.owner_kind() == TypeDefKind::Class {
            self.equality_contract(hook);
            self.copying(if base.is_some() { overriding } else { own });
        }
        self.deconstructor();
    }

    fn copying(&mut self, mut clone: Overridable) {
        let (symbols, this) = (self.symbols, self.symbols.instance_type(self.owner));
        if symbols.is_abstract(this) {
            clone.modifiers = (clone.modifiers - Modifiers::VIRTUAL) | Modifiers::ABSTRACT;
        }
        self.supply(RecordMember::Clone, CLONE, clone, this, &[]);
        let accessibility = if symbols.is_sealed(this) { Accessibility::Private } else { Accessibility::Protected };
        let constructor = Overridable { accessibility, modifiers: Modifiers::empty() };
        self.supply(RecordMember::CopyConstructor, ".ctor", constructor, TypeId::VOID, &[("original", this)]);
    }

    /// Adds a method unless the record declares it, which is an error for those that only forward to another.
    fn supply(
        &mut self,
        role: RecordMember,
        name: &str,
        how: Overridable,
        result: TypeId,
        parameters: &[(&str, TypeId)],
    ) {
        let (symbols, name) = (self.symbols, self.symbols.name(name));
        let types: Types = parameters.iter().map(|&(_, ty)| ty).collect();
        let written = self
            .methods()
            .find(|&method| symbols[method].name == name && symbols.takes(symbols.method_ref(method), &types));
        let only_forwards = matches!(
            role,
            RecordMember::Equality | RecordMember::Inequality | RecordMember::EqualsObject | RecordMember::EqualsBase
        );
        if let Some(written) = written {
            self.diagnostics.extend(
                only_forwards
                    .then(|| errors::record_supplies_member(symbols[written].origin.span(), symbols.display(written))),
            );
            return;
        }
        let parameters = parameters.iter().map(|&(name, ty)| self.implicit_parameter(name, ty)).collect();
        self.record_method(role, name, how, symbols.new_signature(result, RefKind::None, parameters));
    }

    fn record_method(&mut self, role: RecordMember, name: Name, how: Overridable, signature: Signature) -> MethodId {
        let kind = match role {
            RecordMember::Equality | RecordMember::Inequality => MethodKind::Operator,
            RecordMember::CopyConstructor => MethodKind::Constructor,
            RecordMember::EqualityContract => MethodKind::Getter,
            _ => MethodKind::Ordinary,
        };
        let mut modifiers = how.modifiers;
        // A getter in source may change the struct, so only members that read no properties are `readonly`.
        let reads_only_fields =
            matches!(role, RecordMember::Equals | RecordMember::EqualsObject | RecordMember::GetHashCode);
        modifiers.set(Modifiers::READONLY, self.owner_kind() == TypeDefKind::Struct && reads_only_fields);
        let method = self.implicit_method(name, kind, how.accessibility, modifiers, signature);
        self.symbols[method].syntax.get_or_init(|| MethodSyntax::Record(role));
        method
    }

    fn equality_contract(&mut self, hook: Overridable) {
        let (symbols, name) = (self.symbols, self.symbols.name("EqualityContract"));
        if self.members.iter().any(|&member| symbols.header(member).name == name) {
            return;
        }
        let signature = symbols.new_signature(
            self.library_type(WellKnownType::Type, &[], self.owner_span()),
            RefKind::None,
            Vec::new(),
        );
        let getter = self.record_method(
            RecordMember::EqualityContract,
            symbols.name("get_EqualityContract"),
            hook,
            signature.clone(),
        );
        let heading = Heading::new(self.owner_span(), hook.accessibility, hook.modifiers | Modifiers::IMPLICIT);
        self.add_property(name, &heading, signature, [Some(getter), None], None, None);
    }

    fn deconstructor(&mut self) {
        let symbols = self.symbols;
        let Some(primary) = symbols.primary_constructor(self.owner) else { return };
        let positional = &symbols.definition_signature(primary.method).parameters;
        let output = |parameter: &Parameter| {
            symbols.new_parameter(parameter.name, parameter.ty, RefKind::Out, symbols[parameter.id].origin)
        };
        let parameters: Vec<_> = positional.iter().map(output).collect();
        let is_written = self.methods().any(|method| symbols.is_positional_deconstructor(method));
        if !parameters.is_empty() && !is_written {
            let how = Overridable { accessibility: Accessibility::Public, modifiers: Modifiers::empty() };
            self.record_method(RecordMember::Deconstruct, Name::DECONSTRUCT, how, self.returning_void(parameters));
        }
    }
}
