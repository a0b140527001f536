//! Tells the runtime which methods implement a type's interfaces, where it would not find them by name and signature.

use clr_lite_metadata::{MemberAccess, MethodFlags, MethodImplFlags, MethodImplRow, OpCode};
use clr_lite_symbols::{Implementation, MethodId, Symbols, TypeDefId, TypeId};

use super::Writer;
use super::layout::{MethodKey, TypeKey};
use super::methods::explicit_implementation;
use super::signatures::Context;
use crate::Emitted;
use crate::assembler::Assembler;
use crate::reference::Reference;

/// How a method comes to fill the slot of an interface's method.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Binding {
    /// The runtime finds it.
    ByName,
    /// A MethodImpl row names it.
    Declared,
    /// It cannot, so a private method does and calls it: it is imported and not virtual, has another name or
    /// other modifiers, is static and inherited, or would be passed over.
    Bridged,
}

pub(super) fn binding(symbols: &Symbols, implementer: TypeDefId, implementation: &Implementation) -> Binding {
    let (method, required) = (implementation.method.definition, implementation.interface_method.definition);
    let modifiers = |method: MethodId| {
        let signature = symbols.definition_signature(method);
        signature
            .parameters
            .iter()
            .map(|parameter| parameter.id)
            .chain([signature.return_value])
            .map(|id| &symbols[id].modifiers)
    };
    let definition = &symbols[method];
    // For an interface that the base class has too, the runtime does not look at inherited methods.
    let is_passed_over = || {
        let base = symbols.base_type(symbols.instance_type(implementer)).filter(|_| definition.owner != implementer);
        base.is_some_and(|base| symbols.all_interfaces(base).contains(&implementation.interface_method.owner))
    };
    let is_static = definition.modifiers.is_static();
    if implementation.is_explicit || is_static && definition.owner == implementer {
        Binding::Declared
    } else if is_static
        || definition.name != symbols[required].name
        || definition.origin.is_imported() && !definition.modifiers.is_virtual()
        || modifiers(method).ne(modifiers(required))
        || is_passed_over()
    {
        Binding::Bridged
    } else {
        Binding::ByName
    }
}

impl Writer<'_> {
    pub(super) fn write_implementations(&mut self, definition: TypeDefId) {
        let symbols = self.symbols;
        for (position, implementation) in symbols.interface_implementations(definition).iter().enumerate() {
            let method = implementation.method.definition;
            let body = match binding(symbols, definition, implementation) {
                Binding::Bridged => self.layout.method(MethodKey::Bridge(definition, position)).token(),
                Binding::Declared if symbols[method].owner == definition => {
                    self.layout.method(MethodKey::Symbol(method)).token()
                }
                Binding::Declared | Binding::ByName => continue,
            };
            let declaration = self.method_token(implementation.interface_method, Context::default());
            self.builder.add(MethodImplRow { class: self.layout.ty(TypeKey::Symbol(definition)), body, declaration });
        }
    }

    pub(super) fn write_bridge(&mut self, definition: TypeDefId, position: usize) -> Emitted<()> {
        let symbols = self.symbols;
        let Implementation { interface_method, method, .. } = symbols.interface_implementations(definition)[position];
        let (required, signature) = (&symbols[interface_method.definition], symbols.signature(interface_method));
        let type_parameters = &symbols[method.definition].type_parameters;
        let own: Vec<_> = type_parameters.iter().map(|&parameter| symbols.parameter_type(parameter)).collect();

        let is_static = required.modifiers.is_static();
        let mut il = Assembler::default();
        let argument_count = signature.parameters.len() + usize::from(!is_static);
        (0..argument_count).for_each(|argument| il.immediate(OpCode::Ldarg, argument as i64));
        let opcode = if symbols[method.definition].modifiers.is_virtual() && symbols.is_reference_type(method.owner) {
            OpCode::Callvirt
        } else {
            OpCode::Call
        };
        let target = Reference::Method(symbols.construct_method(method, &own).into());
        il.call(opcode, target, argument_count, signature.return_type != TypeId::VOID);
        let rva = self.write_straight_code(il)?;

        let name = format!("{}.{}", symbols.display(interface_method.owner), self.symbols.text(required.name));
        let signature = self.member_signature(&signature, required.modifiers, own.len());
        let flags = if is_static {
            MethodFlags::from(MemberAccess::Private) | MethodFlags::STATIC
        } else {
            explicit_implementation()
        };
        let row = self.add_method(flags, MethodImplFlags::empty(), &name, &signature, rva);
        self.write_type_parameters(row.token(), type_parameters, Context::default(), self.site(definition));
        Ok(())
    }
}
