//! Finding the library types and methods that the compiler relies on, by name and only when they are needed.

use std::sync::OnceLock;

use crate::*;

macro_rules! well_known_types {
    ($($namespace:literal { $($variant:ident $(= $name:literal / $arity:literal)?,)* })*) => {
        /// A library type that the compiler refers to. A variant is its type's name unless the table says otherwise.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum WellKnownType {
            $($($variant,)*)*
        }

        impl WellKnownType {
            const COUNT: usize = [$($(Self::$variant,)*)*].len();

            /// The namespace, the name and the number of type parameters.
            pub fn path(self) -> (&'static str, &'static str, usize) {
                match self {
                    $($(Self::$variant => {
                        let (name, arity) = [$(($name, $arity),)? (stringify!($variant), 0)][0];
                        ($namespace, name, arity)
                    })*)*
                }
            }
        }
    };
}

well_known_types! {
    "System" {
        Activator, ArgIterator, ArgumentNullException, AsyncCallback, Attribute, AttributeUsageAttribute,
        CLSCompliantAttribute, DateTime, Exception, FormattableString, IAsyncDisposable, IAsyncResult, IDisposable,
        IFormattable, Index, MemoryExtensions, ObsoleteAttribute, ParamArrayAttribute, Range, Type,
        IEquatableT = "IEquatable" / 1,
        Nullable = "Nullable" / 1,
        ReadOnlySpan = "ReadOnlySpan" / 1,
        Span = "Span" / 1,
    }
    "System.Collections" {
        IEnumerable, IEnumerator,
    }
    "System.Collections.Generic" {
        EqualityComparerT = "EqualityComparer" / 1,
        IAsyncEnumerableT = "IAsyncEnumerable" / 1,
        IAsyncEnumeratorT = "IAsyncEnumerator" / 1,
        ICollectionT = "ICollection" / 1,
        IEnumerableT = "IEnumerable" / 1,
        IEnumeratorT = "IEnumerator" / 1,
        IListT = "IList" / 1,
        IReadOnlyCollectionT = "IReadOnlyCollection" / 1,
        IReadOnlyListT = "IReadOnlyList" / 1,
        ListT = "List" / 1,
    }
    "System.Diagnostics" {
        ConditionalAttribute,
    }
    "System.Diagnostics.CodeAnalysis" {
        AllowNullAttribute, DisallowNullAttribute, DoesNotReturnAttribute, DoesNotReturnIfAttribute,
        ExperimentalAttribute, MaybeNullAttribute, MaybeNullWhenAttribute, MemberNotNullAttribute,
        MemberNotNullWhenAttribute, NotNullAttribute, NotNullIfNotNullAttribute, NotNullWhenAttribute,
        SetsRequiredMembersAttribute, UnscopedRefAttribute,
    }
    "System.Linq.Expressions" {
        Expression, LambdaExpression,
        ExpressionT = "Expression" / 1,
    }
    "System.Numerics" {
        INumberBaseT = "INumberBase" / 1,
    }
    "System.Reflection" {
        AssemblyDelaySignAttribute, AssemblyKeyFileAttribute,
        AssemblyVersionAttribute, DefaultMemberAttribute,
    }
    "System.Runtime.CompilerServices" {
        AsyncMethodBuilderAttribute, CallerArgumentExpressionAttribute, CallerFilePathAttribute,
        CallerLineNumberAttribute, CallerMemberNameAttribute, CollectionBuilderAttribute,
        CompilerFeatureRequiredAttribute, DateTimeConstantAttribute, DecimalConstantAttribute,
        DefaultInterpolatedStringHandler, DynamicAttribute, EnumeratorCancellationAttribute,
        ExtensionAttribute, ExtensionMarkerAttribute, FixedBufferAttribute, FormattableStringFactory, INotifyCompletion,
        ITuple, IndexerNameAttribute, InlineArrayAttribute, InternalsVisibleToAttribute,
        InterpolatedStringHandlerArgumentAttribute, InterpolatedStringHandlerAttribute, IsByRefLikeAttribute,
        IsExternalInit, IsReadOnlyAttribute, IsUnmanagedAttribute, IsVolatile, MethodImplAttribute,
        ModuleInitializerAttribute, NullableAttribute, NullableContextAttribute, OverloadResolutionPriorityAttribute,
        ParamCollectionAttribute, PreserveBaseOverridesAttribute, RequiredMemberAttribute, RequiresLocationAttribute,
        RuntimeCompatibilityAttribute, RuntimeHelpers, ScopedRefAttribute, SpecialNameAttribute,
        TupleElementNamesAttribute, TypeForwardedToAttribute,
    }
    "System.Runtime.InteropServices" {
        ComImportAttribute,
        DefaultCharSetAttribute, DefaultParameterValueAttribute, DllImportAttribute, FieldOffsetAttribute, GuidAttribute,
        InAttribute,
        LibraryImportAttribute, MarshalAsAttribute,
        OptionalAttribute, OutAttribute, StructLayoutAttribute, UnmanagedCallersOnlyAttribute,
        UnmanagedType,
    }
    "System.Security" {
        SecurityCriticalAttribute,
        SecuritySafeCriticalAttribute,
    }
    "System.Security.Permissions" {
        SecurityAction,
        SecurityAttribute,
    }
    "System.Text" {
        StringBuilder,
    }
    "System.Text.RegularExpressions" {
        GeneratedRegexAttribute, Regex,
    }
    "System.Threading" {
        CancellationToken,
        Interlocked, Lock, Monitor,
    }
    "System.Threading.Tasks" {
        Task, ValueTask,
        TaskT = "Task" / 1,
        ValueTaskT = "ValueTask" / 1,
    }
}

pub(crate) struct KnownTypes {
    special: [OnceLock<TypeKind>; SpecialType::ALL.len()],
    well_known: [OnceLock<Option<TypeDefId>>; WellKnownType::COUNT],
}

impl Default for KnownTypes {
    fn default() -> Self {
        Self { special: std::array::from_fn(|_| OnceLock::new()), well_known: std::array::from_fn(|_| OnceLock::new()) }
    }
}

impl Symbols {
    pub(crate) fn special_kind(&self, special: SpecialType) -> &TypeKind {
        self.known.special[special as usize].get_or_init(|| {
            let definition = self.find_types("System", special.name()).find(|&it| self[it].special == Some(special));
            let Some(definition) = definition else {
                self.report_late(errors::predefined_type_missing(None, format_args!("System.{}", special.name())));
                return TypeKind::Error;
            };
            TypeKind::Named { definition, arguments: Types::new() }
        })
    }

    pub fn well_known(&self, known: WellKnownType) -> Option<TypeDefId> {
        *self.known.well_known[known as usize].get_or_init(|| {
            let (namespace, name, arity) = known.path();
            self.find_type(namespace, name, arity)
        })
    }

    /// The error type if the library lacks the definition.
    pub fn well_known_type(&self, known: WellKnownType, arguments: &[TypeId]) -> TypeId {
        self.well_known(known).map_or(TypeId::ERROR, |definition| self.construct(definition, arguments))
    }

    /// Whether a type is, or is constructed from, a well-known one. It compares names, and so loads nothing.
    pub fn is_well_known(&self, ty: TypeId, known: WellKnownType) -> bool {
        let TypeKind::Named { definition, .. } = self.types.entry(ty).kind else { return false };
        let (definition, (namespace, name, arity)) = (&self[definition], known.path());
        definition.arity == arity
            && definition.enclosing.is_none()
            && self.text(definition.name) == name
            && self.namespace_name(definition.namespace) == namespace
    }

    /// An accessible top-level type. The core library's is preferred, then the source's.
    pub fn find_type(&self, namespace: &str, name: &str, arity: usize) -> Option<TypeDefId> {
        let is_usable = |&ty: &TypeDefId| self[ty].arity == arity && self.is_accessible(ty, None, None);
        self.find_types(namespace, name)
            .filter(is_usable)
            .min_by_key(|&definition| !self.is_in_core_library(self[definition].origin))
    }

    /// The top-level types of a name, of any arity.
    pub(crate) fn find_types(&self, namespace: &str, name: &str) -> impl Iterator<Item = TypeDefId> + use<'_> {
        let (namespace, name) = (self.namespaces.find(&self.names, NamespaceId::GLOBAL, namespace), self.name(name));
        namespace.into_iter().flat_map(move |namespace| self.types_named(namespace, name))
    }

    /// The method of a type or of its base classes that takes exactly these types; a generic one only if there is no other.
    pub fn find_method(&self, ty: TypeId, name: &str, parameter_types: &[TypeId]) -> Option<MethodRef> {
        let name = self.name(name);
        let methods = || {
            self.base_types(ty).flat_map(|owner| self.methods_named(owner, name)).filter(|&method| {
                self.signature(method)
                    .parameters
                    .iter()
                    .map(|parameter| parameter.ty)
                    .eq(parameter_types.iter().copied())
            })
        };
        methods().find(|method| self[method.definition].type_parameters.is_empty()).or_else(|| methods().next())
    }
}
