//! Checks the names in `<param>`, `<typeparam>` and their references against what is declared.

use std::collections::HashSet;

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::{Member, MethodId, Parameter, Symbols, TypeParameterId};

use crate::errors;

/// The elements of a comment that have a `name`.
#[derive(Default)]
pub(crate) struct Mentions(Vec<Mention>);

struct Mention {
    element: String,
    name: String,
    at: Span,
}

/// The names of one kind that a member declares, and the warnings about them.
struct Declared<'a> {
    element: &'static str,
    own: Vec<(&'a str, Option<Span>)>,
    /// What may be referred to besides.
    outer: Vec<&'a str>,
    repeated: fn(Span, &str) -> Diagnostic,
    unknown: fn(Span, &str) -> Diagnostic,
    unknown_reference: fn(Span, &str) -> Diagnostic,
    undescribed: fn(Option<Span>, &str, &str) -> Diagnostic,
}

impl Mentions {
    pub fn add(&mut self, element: &str, name: &str, at: Span) {
        self.0.push(Mention { element: element.to_owned(), name: name.trim().trim_start_matches('@').to_owned(), at });
    }

    pub fn check(&self, symbols: &Symbols, member: Member) -> Vec<Diagnostic> {
        let name = symbols.display(member);
        let mut found = parameters(symbols, member).check(&self.0, &name);
        found.extend(type_parameters(symbols, member).check(&self.0, &name));
        found
    }
}

impl Declared<'_> {
    fn check(&self, mentions: &[Mention], member: &str) -> Vec<Diagnostic> {
        let own: HashSet<_> = self.own.iter().map(|&(name, _)| name).collect();
        let (mut found, mut described) = (Vec::new(), HashSet::new());
        for Mention { element, name, at } in mentions {
            let (name, suffix) = (name.as_str(), element.strip_prefix(self.element));
            let is_repeated = suffix == Some("") && !described.insert(name);
            found.push(match suffix {
                Some("") if !own.contains(name) => (self.unknown)(*at, name),
                Some("") if is_repeated => (self.repeated)(*at, name),
                Some("ref") if !own.contains(name) && !self.outer.contains(&name) => {
                    (self.unknown_reference)(*at, name)
                }
                _ => continue,
            });
        }
        // What an extension member takes from its block is described there.
        let is_missed = |name| !described.is_empty() && !described.contains(name) && !self.outer.contains(&name);
        let missed = self.own.iter().filter(|&&(name, _)| is_missed(name));
        found.extend(missed.map(|&(name, at)| (self.undescribed)(at, name, member)));
        found
    }
}

/// Whether something of a method is declared outside it, by its extension block.
fn is_of_block(symbols: &Symbols, member: Member, at: Option<Span>) -> bool {
    let is_outside = |at| !symbols.declarations_of(member).iter().any(|(_, declaration)| declaration.span.contains(at));
    at.is_some_and(is_outside)
}

fn parameters(symbols: &Symbols, member: Member) -> Declared<'_> {
    let of_method = |method: MethodId| &symbols.definition_signature(method).parameters[..];
    let list: &[Parameter] = match member {
        Member::Method(method) => of_method(method),
        Member::Property(property) => &symbols.property_definition_signature(property).parameters,
        Member::Type(ty) => {
            let invoke = symbols.delegate_invoke(symbols.instance_type(ty)).map(|invoke| invoke.definition);
            invoke.or(symbols.primary_constructor(ty).map(|primary| primary.method)).map_or(&[], of_method)
        }
        Member::Field(_) | Member::Event(_) => &[],
    };
    let own: Vec<_> = list.iter().map(|it| (symbols.text(it.name), symbols[it.id].origin.span())).collect();
    let mut outer: Vec<_> =
        own.iter().filter(|(_, at)| is_of_block(symbols, member, *at)).map(|(name, _)| *name).collect();
    outer.extend(matches!(member, Member::Property(_) | Member::Event(_)).then_some("value"));
    Declared {
        element: "param",
        own,
        outer,
        repeated: |at, name| errors::repeated_parameter(at, name),
        unknown: |at, name| errors::described_parameter_is_missing(at, name),
        unknown_reference: |at, name| errors::mentioned_parameter_is_missing(at, name),
        undescribed: |at, name, member| errors::undescribed_parameter(at, name, member),
    }
}

fn type_parameters(symbols: &Symbols, member: Member) -> Declared<'_> {
    let list: &[TypeParameterId] = match member {
        Member::Method(method) => &symbols[method].type_parameters,
        Member::Type(ty) => symbols[ty].own_type_parameters(),
        _ => &[],
    };
    let own: Vec<_> = list.iter().map(|&it| (symbols.text(symbols[it].name), symbols[it].origin.span())).collect();
    let of_block = own.iter().filter(|(_, at)| is_of_block(symbols, member, *at)).map(|(name, _)| *name);
    let of_owner = symbols.header(member).owner.into_iter().flat_map(|owner| &symbols[owner].type_parameters);
    Declared {
        element: "typeparam",
        outer: of_owner.map(|&it| symbols.text(symbols[it].name)).chain(of_block).collect(),
        own,
        repeated: |at, name| errors::repeated_type_parameter(at, name),
        unknown: |at, name| errors::described_type_parameter_is_missing(at, name),
        unknown_reference: |at, name| errors::mentioned_type_parameter_is_missing(at, name),
        undescribed: |at, name, member| errors::undescribed_type_parameter(at, name, member),
    }
}
