//! Flags as the keywords of ILAsm. Each result is empty or ends in a space.

use clr_lite_metadata::*;

/// The words of those flags that are wholly set.
macro_rules! words {
    ($flags:expr, $kind:ident: $($flag:ident $word:literal),*) => {
        [$(if $flags.contains($kind::$flag) { concat!($word, " ") } else { "" }),*].concat()
    };
}

pub(crate) fn visibility(flags: TypeFlags) -> &'static str {
    match flags.visibility() {
        TypeVisibility::NotPublic => "private ",
        TypeVisibility::Public => "public ",
        TypeVisibility::NestedPublic => "nested public ",
        TypeVisibility::NestedPrivate => "nested private ",
        TypeVisibility::NestedFamily => "nested family ",
        TypeVisibility::NestedAssembly => "nested assembly ",
        TypeVisibility::NestedFamilyAndAssembly => "nested famandassem ",
        TypeVisibility::NestedFamilyOrAssembly => "nested famorassem ",
    }
}

pub(crate) fn class(flags: TypeFlags) -> String {
    let or = |words: String, default: &str| if words.is_empty() { default.to_owned() } else { words };
    words!(flags, TypeFlags: INTERFACE "interface")
        + visibility(flags)
        + &or(words!(flags, TypeFlags: SEQUENTIAL_LAYOUT "sequential", EXPLICIT_LAYOUT "explicit"), "auto ")
        + &or(words!(flags, TypeFlags: UNICODE_CLASS "unicode", AUTO_CLASS "autochar"), "ansi ")
        + &words!(flags, TypeFlags: ABSTRACT "abstract", SEALED "sealed", SPECIAL_NAME "specialname",
            RT_SPECIAL_NAME "rtspecialname", IMPORT "import", SERIALIZABLE "serializable",
            BEFORE_FIELD_INIT "beforefieldinit")
}

fn access(access: MemberAccess) -> String {
    let word = match access {
        MemberAccess::CompilerControlled => "privatescope ",
        MemberAccess::Private => "private ",
        MemberAccess::FamilyAndAssembly => "famandassem ",
        MemberAccess::Assembly => "assembly ",
        MemberAccess::Family => "family ",
        MemberAccess::FamilyOrAssembly => "famorassem ",
        MemberAccess::Public => "public ",
    };
    word.to_owned()
}

pub(crate) fn field(flags: FieldFlags) -> String {
    access(flags.access())
        + &words!(flags, FieldFlags: STATIC "static", INIT_ONLY "initonly", LITERAL "literal",
            NOT_SERIALIZED "notserialized", SPECIAL_NAME "specialname", RT_SPECIAL_NAME "rtspecialname")
}

pub(crate) fn method(flags: MethodFlags) -> String {
    access(flags.access())
        + &words!(flags, MethodFlags: HIDE_BY_SIG "hidebysig", SPECIAL_NAME "specialname",
            RT_SPECIAL_NAME "rtspecialname", NEW_SLOT "newslot", STRICT "strict", ABSTRACT "abstract",
            VIRTUAL "virtual", FINAL "final", STATIC "static", UNMANAGED_EXPORT "unmanagedexp",
            REQUIRE_SEC_OBJECT "reqsecobj")
}

pub(crate) fn implementation(flags: MethodImplFlags) -> String {
    let code = ["cil ", "native ", "optil ", "runtime "][usize::from((flags & MethodImplFlags::RUNTIME).bits())];
    // Mono's assembler lacks this hint, which changes nothing that a program can see.
    let hint = words!(flags, MethodImplFlags: AGGRESSIVE_OPTIMIZATION "/* aggressiveoptimization */");
    code.to_owned()
        + if flags.contains(MethodImplFlags::UNMANAGED) { "unmanaged " } else { "managed " }
        + &words!(flags, MethodImplFlags: FORWARD_REF "forwardref", PRESERVE_SIG "preservesig",
            INTERNAL_CALL "internalcall", SYNCHRONIZED "synchronized", NO_INLINING "noinlining",
            NO_OPTIMIZATION "nooptimization", AGGRESSIVE_INLINING "aggressiveinlining")
        + &hint
}

pub(crate) fn platform_invoke(flags: PInvokeFlags) -> String {
    let character_set = ["", "ansi ", "unicode ", "autochar "];
    let convention = ["", "winapi ", "cdecl ", "stdcall ", "thiscall ", "fastcall ", "", ""];
    let best_fit = ["", "bestfit:on ", "bestfit:off ", ""];
    let unmappable = ["", "charmaperror:on ", "charmaperror:off ", ""];
    let bits = usize::from(flags.bits());
    words!(flags, PInvokeFlags: NO_MANGLE "nomangle", SUPPORTS_LAST_ERROR "lasterr")
        + character_set[bits >> 1 & 3]
        + convention[bits >> 8 & 7]
        + best_fit[bits >> 4 & 3]
        + unmappable[bits >> 12 & 3]
}

pub(crate) fn parameter(flags: ParamFlags) -> String {
    words!(flags, ParamFlags: IN "[in]", OUT "[out]", OPTIONAL "[opt]")
}

pub(crate) fn association(flags: AssociationFlags) -> String {
    words!(flags, AssociationFlags: SPECIAL_NAME "specialname", RT_SPECIAL_NAME "rtspecialname")
}

pub(crate) fn generic_parameter(flags: GenericParamFlags) -> String {
    words!(flags, GenericParamFlags: COVARIANT "+", CONTRAVARIANT "-", REFERENCE_TYPE "class",
        NOT_NULLABLE_VALUE_TYPE "valuetype", DEFAULT_CONSTRUCTOR ".ctor", ALLOW_BY_REF_LIKE "byreflike")
}

/// The directive that names an accessor.
pub(crate) fn accessor(flags: SemanticsFlags) -> String {
    words!(flags, SemanticsFlags: GETTER ".get", SETTER ".set", ADD_ON ".addon", REMOVE_ON ".removeon", FIRE ".fire",
        OTHER ".other")
}

pub(crate) fn calling_convention(signature: &MethodSig) -> String {
    let convention = match signature.convention {
        CallingConvention::Managed => "",
        CallingConvention::C => "unmanaged cdecl ",
        CallingConvention::StdCall => "unmanaged stdcall ",
        CallingConvention::ThisCall => "unmanaged thiscall ",
        CallingConvention::FastCall => "unmanaged fastcall ",
        CallingConvention::VarArg => "vararg ",
        CallingConvention::Unmanaged => "unmanaged ",
    };
    let instance = if signature.has_this { "instance " } else { "" };
    [instance, if signature.explicit_this { "explicit " } else { "" }, convention].concat()
}
