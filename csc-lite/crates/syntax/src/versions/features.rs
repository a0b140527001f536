//! What each version of C# brought, as far as the compiler checks it.

use super::LanguageVersion;

macro_rules! features {
    ($($tenths:literal { $($variant:ident = $name:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($($variant,)*)*
        }

        impl Feature {
            /// What messages call it, and the first version that has it.
            pub(super) fn description(self) -> (&'static str, LanguageVersion) {
                match self {
                    $($(Self::$variant => ($name, LanguageVersion($tenths)),)*)*
                }
            }
        }
    };
}

features! {
    20 {
        AliasQualifiers = "'::'",
        AnonymousMethods = "anonymous methods",
        DefaultOfType = "'default(T)'",
        Generics = "generics",
        Iterators = "iterators",
        NullableTypes = "nullable types",
        PartialTypes = "partial types",
        Pragmas = "'#pragma'",
        StaticClasses = "static classes",
    }
    30 {
        AnonymousTypes = "anonymous types",
        ExtensionMethods = "extension methods",
        ImplicitlyTypedArrays = "implicitly typed arrays",
        Initializers = "object or collection initializers",
        Lambdas = "lambdas",
        PartialMethods = "partial methods",
        Queries = "queries",
    }
    40 {
        NamedArguments = "named arguments",
        OptionalParameters = "optional parameters",
        Variance = "'in' or 'out' type parameters",
    }
    50 {
        AsyncFunctions = "async functions",
    }
    60 {
        ConditionalAccess = "'?.'",
        ExceptionFilters = "exception filters",
        ExpressionBodies = "expression bodies",
        IndexInitializers = "index initializers",
        InterpolatedStrings = "interpolated strings",
        PropertyInitializers = "initializers of properties",
        StaticUsings = "'using static'",
    }
    70 {
        BinaryLiterals = "binary literals",
        DeclarationExpressions = "declarations in expressions",
        DigitSeparators = "digit separators",
        LocalFunctions = "local functions",
        MoreExpressionBodies = "expression bodies for accessors, constructors or finalizers",
        Patterns = "patterns",
        RefLocals = "ref locals",
        RefReturns = "ref returns",
        ThrowExpressions = "throw expressions",
        Tuples = "tuples",
    }
    71 {
        DefaultLiteral = "'default' without a type",
    }
    72 {
        LeadingDigitSeparators = "digit separators before the first digit",
        PrivateProtected = "'private protected'",
        ReadonlyOrRefStructs = "readonly or ref structs",
        ReadonlyReferences = "readonly references",
        RefConditionals = "conditionals of references",
    }
    73 {
        RefReassignment = "reassignment of references",
        StackAllocInitializers = "initializers for 'stackalloc'",
        UnmanagedConstraint = "'unmanaged' constraint",
    }
    80 {
        AsyncStreams = "async streams",
        CoalescingAssignment = "'??='",
        IndicesAndRanges = "indices and ranges",
        InterfaceBodies = "bodies in interfaces",
        NotNullConstraint = "'notnull' constraint",
        NullableReferences = "nullable reference types",
        ReadonlyMembers = "readonly members",
        RecursivePatterns = "recursive patterns",
        StaticLocalFunctions = "static local functions",
        SwitchExpressions = "switch expressions",
        UsingDeclarations = "using declarations",
        VerbatimBeforeInterpolated = "'@$' strings",
    }
    90 {
        DefaultConstraint = "'default' constraint",
        ExtendedPartialMethods = "partial methods with an accessibility",
        FunctionPointers = "function pointers",
        InitAccessors = "'init' accessors",
        LambdaDiscards = "discards as parameters of lambdas",
        LocalFunctionAttributes = "attributes on local functions",
        NativeIntegers = "'nint' or 'nuint'",
        PatternCombinators = "'not', 'and' or 'or' in patterns",
        Records = "records",
        RelationalPatterns = "relational patterns",
        StaticLambdas = "static lambdas",
        TargetTypedNew = "'new' without a type",
        TopLevelStatements = "top-level statements",
        TypePatterns = "type patterns without a variable",
        WithExpressions = "'with'",
    }
    100 {
        FileScopedNamespaces = "file-scoped namespaces",
        GlobalUsings = "global usings",
        LambdaSignatures = "return types or attributes of lambdas",
        PropertyPatternPaths = "paths in property patterns",
        RecordStructs = "record structs",
        StructDefaultConstructors = "parameterless constructors of structs",
        StructFieldInitializers = "field initializers in structs",
    }
    110 {
        CheckedOperators = "checked operators",
        FileTypes = "file-local types",
        GenericAttributes = "generic attributes",
        ListPatterns = "list patterns",
        RawStrings = "raw strings",
        RefFields = "ref fields",
        RequiredMembers = "required members",
        Scoped = "'scoped'",
        StaticAbstractMembers = "static abstract members",
        UnsignedShift = "'>>>'",
        Utf8Literals = "UTF-8 literals",
    }
    120 {
        AliasesForAnyType = "aliases for any type",
        CollectionExpressions = "collection expressions",
        OptionalLambdaParameters = "optional parameters of lambdas",
        PrimaryConstructors = "primary constructors",
        RefReadonlyParameters = "'ref readonly' parameters",
    }
    130 {
        AllowsRefStruct = "'allows ref struct'",
        EscapeCharacter = "'\\e'",
        ParamsCollections = "'params' collections",
        PartialProperties = "partial properties",
    }
    140 {
        CompoundOperators = "compound assignment operators",
        ConditionalAssignment = "assignment through '?.'",
        ExtensionBlocks = "extension blocks",
        HalfAutomaticProperties = "properties with one automatic accessor of two",
        PartialEventsAndConstructors = "partial events or constructors",
        UnboundNameof = "unbound generic types in 'nameof'",
        UntypedLambdaModifiers = "modifiers on untyped lambda parameters",
    }
}
