//! The rows of methods: those in source, and the functions made up for them.

use clr_lite_lower::tree::{Function, FunctionId, Role};
use clr_lite_metadata::{
    MemberAccess, MethodDefId, MethodDefRow, MethodFlags, MethodImplFlags, MethodImplRow, MethodSig, OpCode,
    ParamFlags, Rva, TypeSig,
};
use clr_lite_symbols::{MethodBody, MethodId, MethodKind, MethodRef, Modifiers, Origin, SpecialType, TypeDefKind};

use super::attributes::{AccessorPart, Pseudo, integer};
use super::implied::Implied;
use super::layout::{MethodKey, TypeKey};
use super::signatures::Context;
use super::{Writer, member_access};
use crate::assembler::Assembler;
use crate::reference::Reference;
use crate::{CompiledMethod, Emitted};

/// A method that only exists to fill an interface's slot.
pub(super) fn explicit_implementation() -> MethodFlags {
    MethodFlags::from(MemberAccess::Private) | MethodFlags::VIRTUAL | MethodFlags::FINAL | MethodFlags::NEW_SLOT
}

fn function_flags(function: &Function) -> MethodFlags {
    let internal = MethodFlags::from(MemberAccess::Assembly);
    let mut flags = match function.role {
        _ if function.class.is_none() => MemberAccess::Private.into(),
        Role::Constructor => internal | MethodFlags::SPECIAL_NAME | MethodFlags::RT_SPECIAL_NAME,
        Role::Implements(_) => explicit_implementation(),
        Role::Member | Role::LocalFunction(_) | Role::Lambda(_) | Role::BaseForwarder | Role::EntryPoint => internal,
    };
    flags.set(MethodFlags::STATIC, function.this.is_none());
    flags
}

impl Writer<'_> {
    pub(super) fn write_method(&mut self, key: MethodKey) -> Emitted<()> {
        match key {
            MethodKey::Symbol(method) => self.write_declared_method(method),
            MethodKey::Function(method, function) => self.write_function(&self.compiled[&method], function),
            MethodKey::Bridge(definition, position) => self.write_bridge(definition, position),
            MethodKey::ModuleInitializer => self.write_module_initializer(),
        }
    }

    fn write_module_initializer(&mut self) -> Emitted<()> {
        let mut il = Assembler::default();
        for method in self.symbols.module_initializers() {
            il.call(OpCode::Call, Reference::Method(self.symbols.method_ref(method).into()), 0, false);
        }
        let rva = self.write_straight_code(il)?;
        let flags = MethodFlags::from(MemberAccess::Private)
            | MethodFlags::STATIC
            | MethodFlags::SPECIAL_NAME
            | MethodFlags::RT_SPECIAL_NAME;
        self.add_method(
            flags,
            MethodImplFlags::empty(),
            ".cctor",
            &MethodSig::new(false, TypeSig::VOID, Vec::new()),
            rva,
        );
        Ok(())
    }

    pub(super) fn add_method(
        &mut self,
        flags: MethodFlags,
        impl_flags: MethodImplFlags,
        name: &str,
        signature: &MethodSig,
        rva: Rva,
    ) -> MethodDefId {
        let (name, signature) = (self.builder.string(name), self.builder.signature(signature));
        let (flags, param_list) = (flags | MethodFlags::HIDE_BY_SIG, self.builder.next_id());
        self.builder.add(MethodDefRow { rva, impl_flags, flags, name, signature, param_list })
    }

    fn write_declared_method(&mut self, id: MethodId) -> Emitted<()> {
        let symbols = self.symbols;
        let implied = self.implied_code(id)?;
        let rva = match self.compiled.get(&id).or(implied.as_ref()) {
            Some(compiled) => self.write_function_code(compiled, FunctionId::MEMBER)?,
            None if self.options.is_reference && !matches!(symbols.method_body(id), MethodBody::None) => {
                self.write_throwing_code()?
            }
            None => Rva::default(),
        };
        let signature = self.method_signature(id);
        let row = self.add_method(
            self.method_flags(id),
            self.implementation_flags(id),
            self.symbols.text(symbols[id].name),
            &signature,
            rva,
        );
        self.write_parameters(id, self.site(id));
        self.write_type_parameters(row.token(), &symbols[id].type_parameters, Context::default(), self.site(id));
        self.write_import(row, id);
        self.write_attributes(row, id);
        AccessorPart::Whole.attributes(symbols, id).into_iter().for_each(|it| self.write_attribute(row.token(), it));
        self.imply_for_method(row, id);
        if let Some(compiled) = self.compiled.get(&id) {
            self.imply_state_machine(row, compiled, FunctionId::MEMBER);
        }
        if implied.is_some() && symbols[symbols[id].owner].origin != Origin::Synthesized {
            self.imply(row, Implied::CompilerGenerated);
        }
        if let Some(overridden) = self.narrowed_override(id) {
            let (class, declaration) =
                (self.layout.ty(TypeKey::Symbol(symbols[id].owner)), self.method_token(overridden, Context::default()));
            self.builder.add(MethodImplRow { class, body: row.token(), declaration });
            self.imply(row, Implied::PreserveBaseOverrides);
        }
        Ok(())
    }

    /// The code of a method that has no body in source, if the language gives it any.
    fn implied_code(&self, id: MethodId) -> Emitted<Option<CompiledMethod>> {
        if self.compiled.contains_key(&id) || self.options.is_reference {
            return Ok(None);
        }
        clr_lite_lower::synthesize(self.symbols, id)?
            .map(|unit| CompiledMethod::new(self.symbols, id, unit))
            .transpose()
    }

    /// What a method overrides, if it returns a more derived type and so cannot be matched by its signature.
    fn narrowed_override(&self, id: MethodId) -> Option<MethodRef> {
        let method = &self.symbols[id];
        let may_narrow = method.modifiers.is_override() && method.kind != MethodKind::Destructor;
        may_narrow.then(|| self.symbols.explicit_overrides(id).pop()).flatten()
    }

    fn method_flags(&self, id: MethodId) -> MethodFlags {
        let (method, modifiers) = (&self.symbols[id], self.symbols[id].modifiers);
        let is_constructor = matches!(method.kind, MethodKind::Constructor | MethodKind::StaticConstructor);
        let is_operator = matches!(method.kind, MethodKind::Operator | MethodKind::Conversion);
        let mut flags = MethodFlags::from(member_access(method.accessibility));
        flags.set(MethodFlags::STATIC, modifiers.is_static());
        flags.set(MethodFlags::ABSTRACT, modifiers.is_abstract());
        flags.set(MethodFlags::RT_SPECIAL_NAME, is_constructor);
        flags.set(
            MethodFlags::SPECIAL_NAME,
            is_constructor
                || is_operator
                || method.kind.is_accessor()
                || self.pseudo(id, Pseudo::SpecialName).is_some(),
        );
        flags.set(MethodFlags::PINVOKE_IMPL, self.import(id).is_some());
        flags | self.slot_flags(id)
    }

    /// Whether a method is virtual in metadata, whether it starts a slot, and whether it is the last to fill it.
    fn slot_flags(&self, id: MethodId) -> MethodFlags {
        let (method, owner) = (&self.symbols[id], &self.symbols[self.symbols[id].owner]);
        let (modifiers, is_explicit) = (method.modifiers, method.modifiers.contains(Modifiers::EXPLICIT));
        let (slot, new_slot) = (MethodFlags::VIRTUAL, MethodFlags::VIRTUAL | MethodFlags::NEW_SLOT);
        match method.kind {
            _ if modifiers.is_static() && modifiers.is_virtual() => slot,
            _ if modifiers.is_static() => MethodFlags::empty(),
            MethodKind::Destructor if owner.special == Some(SpecialType::Object) => new_slot,
            MethodKind::Destructor => slot,
            MethodKind::Ordinary if owner.kind == TypeDefKind::Delegate => new_slot,
            _ if is_explicit && owner.kind == TypeDefKind::Interface => slot | MethodFlags::FINAL,
            _ if modifiers.is_override() => {
                let slot = if self.narrowed_override(id).is_some() { new_slot } else { slot };
                if modifiers.contains(Modifiers::SEALED) { slot | MethodFlags::FINAL } else { slot }
            }
            _ if modifiers.is_virtual() && !is_explicit => new_slot,
            _ if is_explicit || self.layout.implementing.contains(&id) => new_slot | MethodFlags::FINAL,
            _ => MethodFlags::empty(),
        }
    }

    fn implementation_flags(&self, id: MethodId) -> MethodImplFlags {
        let mut flags = MethodImplFlags::empty();
        if let Some(attribute) = self.pseudo(id, Pseudo::MethodImpl) {
            let bits = integer(attribute.argument(0)).unwrap_or(0)
                | integer(attribute.named(self.symbols.name("MethodCodeType"))).unwrap_or(0);
            flags = MethodImplFlags::from_bits_retain(bits as u16);
        }
        if self.symbols[self.symbols[id].owner].kind == TypeDefKind::Delegate {
            flags |= MethodImplFlags::RUNTIME;
        }
        let import = self.import(id);
        let keeps_signature =
            import.is_some_and(|import| integer(import.named(self.symbols.name("PreserveSig"))) != Some(0));
        if keeps_signature || self.pseudo(id, Pseudo::PreserveSig).is_some() {
            flags |= MethodImplFlags::PRESERVE_SIG;
        }
        flags
    }

    fn write_function(&mut self, compiled: &CompiledMethod, id: FunctionId) -> Emitted<()> {
        let function = &compiled.unit[id];
        let (context, symbol) = (Context::in_function(compiled, function), function.role.symbol());
        let mut flags = function_flags(function);
        let rva = match symbol.filter(|&symbol| self.symbols[symbol].modifiers.contains(Modifiers::EXTERN)) {
            Some(symbol) => {
                flags.set(MethodFlags::PINVOKE_IMPL, self.import(symbol).is_some());
                Rva::default()
            }
            None => self.write_function_code(compiled, id)?,
        };
        let impl_flags = symbol.map_or(MethodImplFlags::empty(), |symbol| self.implementation_flags(symbol));
        let signature = self.function_signature(compiled, function);
        let name = self.layout.made_up_name(compiled.method, &function.name, id.index());
        let row = self.add_method(flags, impl_flags, &name, &signature, rva);
        let site = self.site(self.symbols[compiled.method].owner);
        self.write_type_parameters(row.token(), &function.type_parameters, context, site);
        if let Some(symbol) = symbol {
            self.write_parameters(symbol, site);
            self.write_import(row, symbol);
            self.write_attributes(row, symbol);
        } else {
            for (sequence, &parameter) in (1..=u16::MAX).zip(&function.parameters) {
                let name = compiled.unit[parameter].name.map_or("", |name| self.symbols.text(name));
                self.add_parameter(ParamFlags::empty(), sequence, name);
            }
        }
        self.imply_state_machine(row, compiled, id);
        match (function.role, function.class) {
            (Role::Implements(method), Some(class)) => {
                let (class, declaration) =
                    (self.layout.ty(TypeKey::Class(compiled.method, class)), self.method_token(method, context));
                self.builder.add(MethodImplRow { class, body: row.token(), declaration });
            }
            (_, None) => {
                let is_read_only = function.this.is_some() && self.says_read_only(compiled.method);
                self.imply_each(row, [(Implied::CompilerGenerated, true), (Implied::IsReadOnly, is_read_only)]);
            }
            _ => {}
        }
        Ok(())
    }
}
