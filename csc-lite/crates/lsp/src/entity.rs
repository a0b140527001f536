//! The things that a name can stand for.

use clr_lite_bind::Variable;
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{
    Lookup, Member, MemberRef, MethodRef, NamespaceId, NamespaceOrType, SimpleName, Symbols, TypeId,
};
use clr_lite_syntax::Name;

#[derive(Clone, Copy)]
pub enum Entity {
    Namespace(NamespaceId),
    Type(TypeId),
    /// A field, a property or an event.
    Member(MemberRef),
    /// `is_extension` says that its first argument is written before the dot.
    Method {
        method: MethodRef,
        is_extension: bool,
    },
    Variable(Variable),
    TupleElement(Name, TypeId),
}

impl Entity {
    pub fn of_member(symbols: &Symbols, member: MemberRef) -> Entity {
        match (member.definition, member.method()) {
            (Member::Type(definition), _) => Entity::Type(symbols.instance_type(definition)),
            (_, Some(method)) => Entity::Method { method, is_extension: false },
            _ => Entity::Member(member),
        }
    }

    /// A name is still being typed, so what lacks its type arguments counts as found.
    pub fn of_lookup(symbols: &Symbols, lookup: Lookup) -> Vec<Entity> {
        match lookup {
            Lookup::Methods(methods) => methods.into_iter().map(|it| Entity::of_member(symbols, it.into())).collect(),
            Lookup::Member(member) | Lookup::Ambiguous(member, _) | Lookup::WrongArity(member) => {
                vec![Entity::of_member(symbols, member)]
            }
            _ => Vec::new(),
        }
    }

    pub fn of_simple_name(symbols: &Symbols, found: SimpleName) -> Vec<Entity> {
        vec![match found {
            SimpleName::Members { lookup, .. } | SimpleName::Imported(lookup) => {
                return Entity::of_lookup(symbols, lookup);
            }
            SimpleName::TypeParameter(parameter) => Entity::Type(symbols.parameter_type(parameter)),
            SimpleName::Namespace(namespace) | SimpleName::Alias(NamespaceOrType::Namespace(namespace)) => {
                Entity::Namespace(namespace)
            }
            SimpleName::Alias(NamespaceOrType::Type(ty)) => Entity::Type(ty),
            SimpleName::Type(ty) | SimpleName::AmbiguousTypes(ty, _) | SimpleName::WrongArityType(ty) => {
                Entity::Type(symbols.instance_type(ty))
            }
            _ => return Vec::new(),
        }]
    }

    pub fn member(self) -> Option<Member> {
        match self {
            Entity::Member(member) => Some(member.definition),
            Entity::Method { method, .. } => Some(method.definition.into()),
            _ => None,
        }
    }

    pub fn is_type_or_namespace(self) -> bool {
        matches!(self, Entity::Type(_) | Entity::Namespace(_))
    }

    /// Where its name is declared, if that is in source.
    pub fn declaration(self, symbols: &Symbols) -> Option<Span> {
        match self {
            Entity::Variable(variable) => Some(variable.span),
            Entity::Type(ty) if let Some(parameter) = symbols.as_type_parameter(ty) => symbols[parameter].origin.span(),
            Entity::Type(ty) => symbols[symbols.definition(ty)?].origin.span(),
            _ => symbols.header(self.member()?).origin.span(),
        }
    }
}
