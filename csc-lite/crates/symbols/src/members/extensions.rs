//! The members of extension blocks, in one form for source and references.

use clr_lite_syntax::Name;

use crate::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtensionMember {
    pub name: Name,
    pub is_static: bool,
    pub kind: ExtensionKind,
    /// A method that exists only for overload resolution to choose among extension members, and to infer their type
    /// arguments. It takes the receiver, even for a static member, and then a method's own parameters. Its type
    /// parameters correspond to those of the implementation.
    pub probe: MethodId,
}

/// Each method here is an implementation: a static method of the class that holds the block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtensionKind {
    Method(MethodId),
    Operator(MethodId),
    Property { property: PropertyId, getter: Option<MethodId>, setter: Option<MethodId> },
}

impl ExtensionMember {
    /// The symbol that has the member's place in the source.
    pub fn written(&self) -> Member {
        match self.kind {
            ExtensionKind::Method(method) | ExtensionKind::Operator(method) => method.into(),
            ExtensionKind::Property { property, .. } => property.into(),
        }
    }
}

impl Symbols {
    pub fn extension_receiver(&self, member: &ExtensionMember) -> Parameter {
        self.definition_signature(member.probe).parameters[0]
    }

    pub(crate) fn declared_extension_members(&self, class: TypeDefId) -> &[ExtensionMember] {
        let members = &self[class].lazy.extension_members;
        match self[class].origin {
            Origin::Imported { .. } => members.get_or_init(|| self.import_extension_members(class)),
            _ => members.get().map_or(&[], Vec::as_slice),
        }
    }

    /// Whether a method is what a member of an extension block has become.
    pub fn is_extension_implementation(&self, method: MethodId) -> bool {
        self.declared_extension_members(self[method].owner).iter().any(|member| match member.kind {
            ExtensionKind::Method(own) | ExtensionKind::Operator(own) => own == method,
            ExtensionKind::Property { getter, setter, .. } => [getter, setter].contains(&Some(method)),
        })
    }

    /// The type of `receiver` is in terms of `block`, the block's type parameters.
    pub(crate) fn extension_member(
        &self,
        class: TypeDefId,
        kind: ExtensionKind,
        is_static: bool,
        block: &[TypeParameterId],
        mut receiver: Parameter,
    ) -> ExtensionMember {
        let (member, type_parameters, mut signature) = match kind {
            ExtensionKind::Method(method) | ExtensionKind::Operator(method) => {
                (Member::Method(method), &self[method].type_parameters[..], self.definition_signature(method).clone())
            }
            ExtensionKind::Property { property, .. } => {
                (property.into(), block, self.property_definition_signature(property).clone())
            }
        };
        if is_static || member.as_method().is_none() {
            receiver.ty =
                self.substitute(receiver.ty, &Substitution::new(block, &self.parameter_types(type_parameters)));
            receiver.ref_kind = if is_static { RefKind::None } else { receiver.ref_kind };
            receiver.flags |= ParameterFlags::THIS;
            signature.parameters.insert(0, receiver);
        }
        let MemberHeader { name, accessibility, .. } = self.header(member);
        let probe = self.add_method(NewMethod {
            name,
            owner: class,
            kind: MethodKind::Ordinary,
            accessibility,
            modifiers: Modifiers::STATIC | Modifiers::EXTENSION | Modifiers::IMPLICIT,
            type_parameters: type_parameters.to_vec(),
            signature,
            origin: Origin::Synthesized,
        });
        ExtensionMember { name, is_static, kind, probe }
    }
}
