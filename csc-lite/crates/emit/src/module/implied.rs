//! The attributes by which metadata says what it has no flags for. If the library lacks the class of one, the
//! module has its own, or else goes without.

use clr_lite_metadata::{AttributeArguments, AttributeValue, Token};
use clr_lite_symbols::{Symbol, TypeId, WellKnownType};

use super::Writer;
use super::attributes::is_named;
use super::signatures::Context;

macro_rules! implied_attributes {
    ($($namespace:literal { $($name:ident),* })*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub(super) enum Implied {
            $($($name,)*)*
        }

        impl Implied {
            fn path(self) -> (&'static str, &'static str) {
                match self {
                    $($(Implied::$name => ($namespace, concat!(stringify!($name), "Attribute")),)*)*
                }
            }
        }
    };
}

implied_attributes! {
    "System" { Obsolete, ParamArray }
    "System.Diagnostics" { Debuggable }
    "System.Reflection" { DefaultMember }
    "System.Runtime.CompilerServices" {
        AsyncIteratorStateMachine, AsyncStateMachine, IteratorStateMachine,
        CompilationRelaxations, CompilerFeatureRequired, ReferenceAssembly, RefSafetyRules, RuntimeCompatibility,
        Nullable, NullableContext, NullableParts, TupleElementNames,
        CompilerGenerated, DecimalConstant, Extension, FixedBuffer, IsByRefLike, IsReadOnly, IsUnmanaged,
        ParamCollection, PreserveBaseOverrides, RequiredMember, RequiresLocation, ScopedRef, UnsafeValueType
    }
}

impl Writer<'_> {
    fn implied_constructor(&mut self, attribute: Implied) -> Option<Token> {
        let symbols = self.symbols;
        // That is the other constructor of the same class.
        let (namespace, name) = if attribute == Implied::NullableParts { Implied::Nullable } else { attribute }.path();
        let definition = symbols.find_type(namespace, name, 0).or_else(|| {
            // Two modules of one assembly could not each have a type of that name.
            self.options.assembly_name.and_then(|_| symbols.marker_attribute(name))
        })?;
        let parameters: &[TypeId] = match attribute {
            Implied::Debuggable => &[symbols.instance_type(symbols.nested_types(definition).next()?)],
            Implied::CompilerFeatureRequired | Implied::DefaultMember => &[TypeId::STRING],
            Implied::Obsolete => &[TypeId::STRING, TypeId::BOOL],
            Implied::TupleElementNames => &[symbols.vector(TypeId::STRING)],
            Implied::Nullable | Implied::NullableContext => &[TypeId::BYTE],
            Implied::NullableParts => &[symbols.vector(TypeId::BYTE)],
            Implied::CompilationRelaxations | Implied::RefSafetyRules => &[TypeId::INT],
            Implied::AsyncIteratorStateMachine | Implied::AsyncStateMachine | Implied::IteratorStateMachine => {
                &[symbols.well_known_type(WellKnownType::Type, &[])]
            }
            Implied::FixedBuffer => &[symbols.well_known_type(WellKnownType::Type, &[]), TypeId::INT],
            Implied::DecimalConstant => &[TypeId::BYTE, TypeId::BYTE, TypeId::UINT, TypeId::UINT, TypeId::UINT],
            _ => &[],
        };
        let class = symbols.instance_type(definition);
        let constructor = symbols.find_method(class, ".ctor", parameters).filter(|found| found.owner == class)?;
        Some(self.method_token(constructor, Context::default()))
    }

    pub(super) fn imply_with(&mut self, parent: impl Into<Token>, attribute: Implied, fixed: Vec<AttributeValue>) {
        self.imply_with_named(parent.into(), attribute, &AttributeArguments { fixed, named: Vec::new() });
    }

    pub(super) fn imply_with_named(&mut self, parent: Token, attribute: Implied, arguments: &AttributeArguments) {
        let constructor =
            self.implied_constructors.get(&attribute).copied().unwrap_or_else(|| self.implied_constructor(attribute));
        self.implied_constructors.insert(attribute, constructor);
        if let Some(constructor) = constructor {
            self.builder.add_attribute(parent, constructor, arguments);
        }
    }

    pub(super) fn imply(&mut self, parent: impl Into<Token>, attribute: Implied) {
        self.imply_with(parent, attribute, Vec::new());
    }

    /// Adds each attribute whose condition holds.
    pub(super) fn imply_each(
        &mut self,
        parent: impl Into<Token>,
        attributes: impl IntoIterator<Item = (Implied, bool)>,
    ) {
        let parent = parent.into();
        attributes.into_iter().filter(|&(_, applies)| applies).for_each(|(attribute, _)| self.imply(parent, attribute));
    }

    /// Whether the source has already put the attribute on a symbol.
    pub(super) fn is_written(&self, symbol: impl Into<Symbol>, attribute: Implied) -> bool {
        let (namespace, name) = attribute.path();
        let name = name.trim_end_matches("Attribute");
        self.symbols.attributes(symbol).iter().any(|written| is_named(self.symbols, written, namespace, name))
    }
}
