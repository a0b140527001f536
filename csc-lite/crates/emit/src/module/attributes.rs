//! Attributes written in source. Most become custom attributes; a few stand for flags and rows (ECMA-335 II.21.2.1).

use clr_lite_metadata::Token;
use clr_lite_symbols::{Attribute, Constant, MethodId, MethodKind, Symbol, Symbols};

use super::Writer;
use super::signatures::Context;

macro_rules! pseudo_attributes {
    ($($namespace:literal { $($name:ident),* })*) => {
        /// An attribute that is not stored as one.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Pseudo {
            $($($name,)*)*
        }

        impl Pseudo {
            pub fn of(symbols: &Symbols, attribute: &Attribute) -> Option<Pseudo> {
                match path(symbols, attribute)? {
                    $($(($namespace, stringify!($name)) => Some(Pseudo::$name),)*)*
                    _ => None,
                }
            }
        }
    };
}

pseudo_attributes! {
    "System" { NonSerialized, Serializable }
    "System.Reflection" { AssemblyCulture, AssemblyFlags, AssemblyVersion }
    "System.Runtime.CompilerServices" { IndexerName, MethodImpl, SpecialName, TypeForwardedTo }
    "System.Runtime.InteropServices" {
        ComImport, DefaultParameterValue, DllImport, FieldOffset, In, MarshalAs, Optional, Out,
        PreserveSig, StructLayout
    }
}

/// The namespace of an attribute's class, and its name without the usual suffix.
fn path<'a>(symbols: &'a Symbols, attribute: &Attribute) -> Option<(&'a str, &'a str)> {
    let class = &symbols[symbols[attribute.constructor.definition].owner];
    let name = symbols.text(class.name).strip_suffix("Attribute").filter(|_| class.enclosing.is_none())?;
    Some((symbols.namespace_name(class.namespace), name))
}

pub(super) fn is_named(symbols: &Symbols, attribute: &Attribute, namespace: &str, name: &str) -> bool {
    path(symbols, attribute) == Some((namespace, name))
}

/// The part of an accessor on which other compilers look for an attribute that is written on its property.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AccessorPart {
    Value,
    Result,
    Whole,
}

impl AccessorPart {
    fn of(symbols: &Symbols, attribute: &Attribute) -> Option<AccessorPart> {
        match path(symbols, attribute).filter(|path| path.0 == "System.Diagnostics.CodeAnalysis")?.1 {
            "AllowNull" | "DisallowNull" => Some(AccessorPart::Value),
            "MaybeNull" | "NotNull" | "NotNullIfNotNull" => Some(AccessorPart::Result),
            "MemberNotNull" | "MemberNotNullWhen" => Some(AccessorPart::Whole),
            _ => None,
        }
    }

    /// The attributes that this part of a method takes from its property, if it has one.
    pub fn attributes(self, symbols: &Symbols, method: MethodId) -> Vec<&Attribute> {
        let has_part = match self {
            AccessorPart::Value => symbols[method].kind == MethodKind::Setter,
            AccessorPart::Result => symbols[method].kind == MethodKind::Getter,
            AccessorPart::Whole => true,
        };
        let written = symbols[method].associated().filter(|_| has_part).map_or(&[][..], |it| symbols.attributes(it));
        written.iter().filter(|attribute| AccessorPart::of(symbols, attribute) == Some(self)).collect()
    }
}

pub(super) fn stays_on_property(symbols: &Symbols, attribute: &Attribute) -> bool {
    Pseudo::of(symbols, attribute).is_none()
        && AccessorPart::of(symbols, attribute).is_none_or(|it| it == AccessorPart::Whole)
}

/// An argument that is an integer, an enum or a `bool`.
pub(super) fn integer(argument: Option<&Constant>) -> Option<i128> {
    match argument? {
        Constant::Bool(value) => Some((*value).into()),
        other => other.to_integer(),
    }
}

impl<'a> Writer<'a> {
    pub(super) fn pseudo(&self, symbol: impl Into<Symbol>, kind: Pseudo) -> Option<&'a Attribute> {
        self.symbols.attributes(symbol).iter().find(|attribute| Pseudo::of(self.symbols, attribute) == Some(kind))
    }

    pub(super) fn write_attributes(&mut self, parent: impl Into<Token>, symbol: impl Into<Symbol>) {
        let (symbols, parent) = (self.symbols, parent.into());
        for attribute in symbols.attributes(symbol).iter().filter(|attribute| Pseudo::of(symbols, attribute).is_none())
        {
            self.write_attribute(parent, attribute);
        }
    }

    pub(super) fn write_attribute(&mut self, parent: Token, attribute: &Attribute) {
        let constructor = self.method_token(attribute.constructor, Context::default());
        self.builder.add_attribute(parent, constructor, &self.attribute_arguments(attribute));
    }
}
