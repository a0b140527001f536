//! The errors for a name of a namespace or a type that has no meaning, or more than one.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::{self as syntax, Identifier, Name};

use super::qualified::Resolver;
use crate::*;

impl Resolver<'_> {
    /// `left` is what the name is qualified with.
    pub fn failure(&self, left: Option<NamespaceOrType>, name: &syntax::SimpleName, failure: SimpleName) -> Diagnostic {
        let (symbols, span) = (self.symbols, name.identifier.span);
        let text = symbols.text(name.identifier.name);
        let wrong_arity = |member: Member| match symbols.arity(member) {
            0 => errors::type_is_not_generic(span, symbols.display(member)),
            arity => errors::wrong_type_argument_count(span, symbols.display(member), arity),
        };
        match failure {
            SimpleName::AmbiguousAlias => errors::alias_conflicts_with_member(span, text),
            SimpleName::AmbiguousTypes(first, second) => {
                let [first_name, second_name] = [first, second].map(|ty| symbols.qualified_name(ty));
                let [first_home, second_home] = [first, second].map(|ty| symbols.assembly_name_of(symbols[ty].origin));
                match first_name == second_name {
                    true => errors::type_in_two_assemblies(span, first_name, first_home, second_home),
                    false => errors::ambiguous_name(span, text, first_name, second_name),
                }
            }
            SimpleName::InaccessibleType(ty) => errors::inaccessible(span, symbols.display(ty)),
            SimpleName::WrongArityType(ty) => wrong_arity(ty.into()),
            SimpleName::Members { lookup, .. } | SimpleName::Imported(lookup) => match lookup {
                Lookup::Ambiguous(first, second) => {
                    errors::ambiguous_name(span, text, symbols.display(first), symbols.display(second))
                }
                Lookup::Inaccessible(member) => errors::inaccessible(span, symbols.display(member)),
                Lookup::WrongArity(member) => wrong_arity(member.definition),
                _ => self.not_found(left, name),
            },
            _ => self.not_found(left, name),
        }
    }

    fn not_found(&self, left: Option<NamespaceOrType>, written: &syntax::SimpleName) -> Diagnostic {
        let (symbols, Identifier { name, span }) = (self.symbols, written.identifier);
        let (text, arity) = (symbols.text(name), written.type_arguments.len());
        let error = match left {
            None if name == Name::VAR && arity == 0 => errors::var_out_of_place(span),
            None if name == Name::DYNAMIC && arity == 0 => errors::unsupported(span, "the type 'dynamic'"),
            None => {
                return symbols.suggest_in_scope(
                    errors::name_not_found(span, text),
                    self.scope,
                    written,
                    [].into_iter(),
                );
            }
            Some(NamespaceOrType::Namespace(NamespaceId::GLOBAL)) => errors::not_in_global_namespace(span, text),
            Some(NamespaceOrType::Namespace(namespace)) => {
                let error = errors::not_in_namespace(span, text, symbols.display(namespace));
                symbols.note_absence_from_library(error, Some(namespace), written)
            }
            Some(NamespaceOrType::Type(ty)) if symbols.is_type_parameter(ty) => {
                errors::lookup_in_type_parameter(span, symbols.display(ty))
            }
            Some(NamespaceOrType::Type(ty)) if symbols.is_resolving_bases(ty) => {
                errors::circular_base_class(span, symbols.display(ty), text)
            }
            Some(NamespaceOrType::Type(ty)) => errors::nested_type_not_found(span, text, symbols.display(ty)),
        };
        symbols.suggest(error, name, left.into_iter().flat_map(|left| symbols.type_names(left)))
    }
}
