//! What declarations promise and accept, by their types and by the attributes of `System.Diagnostics.CodeAnalysis`.

use clr_lite_symbols::{
    AttributeValue, Constant, Member, MemberRef, MethodId, MethodKind, Parameter, Signature, Symbol, Symbols, TypeId,
    WellKnownType,
};

use crate::values::{Nullness, Value, can_be_null};

/// The rules for null in a variable, a parameter or a result.
#[derive(Clone, Copy)]
pub struct Contract {
    pub ty: TypeId,
    /// What `[AllowNull]` or `[DisallowNull]` says of the values that go in.
    pub input: Option<Nullness>,
    /// What attributes say of the values that come out, when the function returns `false` and when `true`.
    output: [Option<Nullness>; 2],
}

impl Contract {
    pub fn plain(ty: TypeId) -> Contract {
        Contract { ty, input: None, output: [None; 2] }
    }

    fn marked(symbols: &Symbols, ty: TypeId, declarations: impl IntoIterator<Item = Symbol>) -> Contract {
        use WellKnownType::*;
        let mut contract = Contract::plain(ty);
        for symbol in declarations.into_iter().filter(|_| can_be_null(symbols, ty)) {
            for (input, output, conditional, nullness) in [
                (AllowNullAttribute, MaybeNullAttribute, MaybeNullWhenAttribute, Nullness::MaybeNull),
                (DisallowNullAttribute, NotNullAttribute, NotNullWhenAttribute, Nullness::NotNull),
            ] {
                if symbols.has_attribute(symbol, input) {
                    contract.input = Some(nullness);
                }
                if symbols.has_attribute(symbol, output) {
                    contract.output = [Some(nullness); 2];
                }
                if let Some(result) = condition_of(symbols, symbol, conditional) {
                    contract.output[usize::from(result)] = Some(nullness);
                }
            }
        }
        contract
    }

    pub fn of_parameter(symbols: &Symbols, method: MethodId, parameter: &Parameter) -> Contract {
        let is_value = symbols[method].kind == MethodKind::Setter
            && symbols.definition_signature(method).parameters.last().is_some_and(|last| last.id == parameter.id);
        let own = Contract::marked(symbols, parameter.ty, [parameter.id.into()]);
        match symbols[method].associated().filter(|_| is_value) {
            Some(property) => {
                Contract { input: own.input.or(Contract::marked(symbols, own.ty, [property.into()]).input), ..own }
            }
            None => own,
        }
    }

    pub fn of_result(symbols: &Symbols, method: MethodId, signature: &Signature) -> Contract {
        let property = symbols[method].associated().map(Symbol::from);
        Contract::marked(symbols, signature.return_type, property.into_iter().chain([signature.return_value.into()]))
    }

    /// That of a field or a property. In metadata, a property's attributes are on its accessors.
    pub fn of_member(symbols: &Symbols, member: MemberRef) -> Contract {
        let of_accessors = symbols.accessors_of(member.definition).filter_map(|accessor| {
            let signature = symbols.definition_signature(accessor);
            match symbols[accessor].kind {
                MethodKind::Getter => Some(signature.return_value.into()),
                _ => Some(signature.parameters.last()?.id.into()),
            }
        });
        Contract::marked(symbols, symbols.member_type(member), of_accessors.chain([member.definition.into()]))
    }

    /// The most that may be put in.
    pub fn accepts(&self, symbols: &Symbols) -> Nullness {
        self.input.unwrap_or_else(|| Nullness::allowed_by(symbols, self.ty))
    }

    /// What a function must expect to be given.
    pub fn receives(&self, symbols: &Symbols) -> Nullness {
        self.input.unwrap_or_else(|| Nullness::given_by(symbols, self.ty))
    }

    /// What attributes say of the value that comes out when a function has this result.
    pub fn stated_when(&self, result: bool) -> Option<Nullness> {
        self.output[usize::from(result)]
    }

    pub fn is_conditional(&self) -> bool {
        self.output[0] != self.output[1]
    }

    pub fn gives_when(&self, symbols: &Symbols, result: bool) -> Nullness {
        self.stated_when(result).unwrap_or_else(|| Nullness::given_by(symbols, self.ty))
    }

    /// What comes out, whatever the function's result.
    pub fn gives(&self, symbols: &Symbols) -> Value {
        Value { ty: self.ty, nullness: self.gives_when(symbols, false).max(self.gives_when(symbols, true)) }
    }

    /// The most that a function may give out when it has this result.
    pub fn may_give_when(&self, symbols: &Symbols, result: bool) -> Nullness {
        self.stated_when(result).unwrap_or_else(|| Nullness::allowed_by(symbols, self.ty))
    }

    /// The rules for what a function stores in this, its own parameter.
    pub fn within_function(&self) -> Contract {
        let allows_null = [self.input, self.output[0], self.output[1]].contains(&Some(Nullness::MaybeNull));
        Contract { input: allows_null.then_some(Nullness::MaybeNull), ..*self }
    }

    /// The rules for what a function returns as this, its result.
    pub fn returned(&self) -> Contract {
        Contract { input: self.output[1], ..Contract::plain(self.ty) }
    }
}

/// The `bool` that an attribute such as `[NotNullWhen(true)]` is given.
pub fn condition_of(symbols: &Symbols, symbol: impl Into<Symbol>, attribute: WellKnownType) -> Option<bool> {
    Some(symbols.find_attributes(symbol, attribute).first()?.argument(0) == Some(&Constant::Bool(true)))
}

/// The positions of the parameters that `[NotNullIfNotNull]` on a result or a parameter names.
pub fn not_null_if(symbols: &Symbols, symbol: impl Into<Symbol>, signature: &Signature) -> Vec<usize> {
    let attributes = symbols.find_attributes(symbol, WellKnownType::NotNullIfNotNullAttribute);
    let names = attributes.iter().filter_map(|attribute| attribute.argument(0)?.to_text());
    names.filter_map(|name| signature.parameters.iter().position(|it| symbols.text(it.name) == name)).collect()
}

/// The members that a method says it leaves not null: always, or when it returns the given value.
pub fn members_not_null(symbols: &Symbols, method: MethodId) -> Vec<(Option<bool>, Member)> {
    let declarations = std::iter::once(method.into()).chain(symbols[method].associated());
    let classes = [WellKnownType::MemberNotNullAttribute, WellKnownType::MemberNotNullWhenAttribute];
    let attributes = declarations.flat_map(|it: Member| classes.map(|class| symbols.find_attributes(it, class)));
    let mut members = Vec::new();
    for attribute in attributes.flatten() {
        let when = if let Some(&Constant::Bool(result)) = attribute.argument(0) { Some(result) } else { None };
        let values = attribute.arguments.iter().flat_map(|argument| match argument {
            AttributeValue::Array { values, .. } => values.as_slice(),
            single => std::slice::from_ref(single),
        });
        for name in values.filter_map(|value| value.constant()?.to_text()) {
            let named = symbols.members_named(symbols[method].owner, symbols.name(&name));
            members.extend(named.iter().map(|&member| (when, member)));
        }
    }
    members
}
