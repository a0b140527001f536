using static System.Runtime.InteropServices.UnmanagedType;
using SiteKind = System.Runtime.Interop.MarshalSite.SiteKind;

namespace System.Runtime.Interop;

/// <summary>The rules that choose the form of a value from its type and its site.</summary>
internal static class NativeForms
{
    private const UnmanagedType Unspecified = MarshalDirective.Unspecified;

    /// <summary>Null if the type has no form there.</summary>
    internal static NativeForm Choose(RuntimeType type, in MarshalSite site)
    {
        if (site.IsMarshallingDisabled)
            return Declarations.IsBlittable(type._id, isMarshalled: false) ? new BlittableForm(type) : null;
        return type.IsObject ? OfReference(type, site) : OfValue(type, site);
    }

    private static NativeForm OfValue(RuntimeType type, in MarshalSite site)
    {
        UnmanagedType native = site.Directive.Type;
        if (type == typeof(bool))
            return OfBoolean(native == Unspecified && site.IsCom ? VariantBool : native);
        if (type == typeof(char))
        {
            bool isWide = native is I2 or U2 || (native == Unspecified && site.IsWide);
            return isWide ? new BlittableForm(type) : native is I1 or U1 or Unspecified ? new NarrowCharForm() : null;
        }
        if (type.IsPrimitive || type.IsEnum || !type.IsValueType)
            return !type.IsByRef && Suits(type, native) ? new BlittableForm(type) : null;
        if (type == typeof(HandleRef))
            return site is { Kind: SiteKind.Parameter, IsOut: false } ? new HandleRefForm() : null;
        if (type == typeof(Guid) && native == LPStruct)
            return site.Kind is SiteKind.Parameter or SiteKind.Result ? new GuidPointerForm() : null;
        if (type == typeof(decimal) && native == Currency)
            return new CurrencyForm();
        if (native is not (Unspecified or Struct))
            return null;
        if (type == typeof(DateTime))
            return new DateForm();
        if (Declarations.IsBlittable(type._id, isMarshalled: true))
            return new BlittableForm(type);
        return type.IsGenericType && site.Kind != SiteKind.Field ? null : StructureForm.Of(type);
    }

    private static BooleanForm OfBoolean(UnmanagedType native) => native switch
    {
        Unspecified or Bool => new(size: 4, truth: 1),
        I1 or U1 => new(size: 1, truth: 1),
        VariantBool => new(size: 2, truth: -1),
        _ => null,
    };

    /// <summary>A directive on a number can change nothing but its sign.</summary>
    private static bool Suits(RuntimeType type, UnmanagedType native) => native == Unspecified || type.Code switch
    {
        TypeCode.SByte or TypeCode.Byte => native is I1 or U1,
        TypeCode.Int16 or TypeCode.UInt16 => native is I2 or U2,
        TypeCode.Int32 or TypeCode.UInt32 => native is I4 or U4 or Error,
        TypeCode.Int64 or TypeCode.UInt64 => native is I8 or U8,
        TypeCode.Single => native == R4,
        TypeCode.Double => native == R8,
        _ => native is SysInt or SysUInt || (native == FunctionPtr && type.IsFunctionPointer),
    };

    private static NativeForm OfReference(RuntimeType type, in MarshalSite site)
    {
        UnmanagedType native = site.Directive.Type;
        bool isField = site.Kind == SiteKind.Field, isInCall = site.Kind is SiteKind.Parameter or SiteKind.Result;
        if (native == CustomMarshaler)
            return isInCall ? new CustomForm(site) : null;
        if (type == typeof(string))
            return OfString(site);
        if (type == typeof(StringBuilder))
            return isInCall && TextEncoding.At(site) is { } encoding
                ? new StringBuilderForm(encoding, site.IsIn)
                : null;
        if (type.IsArray)
            return OfArray(type, site);
        if (native is IUnknown or Interface || (native == Unspecified && type.IsInterface))
            return type.IsGenericType ? null : new InterfaceForm(type, native == IUnknown || !type.IsInterface);
        if (type.IsAssignableTo(typeof(Delegate)))
            return native is Unspecified or FunctionPtr && !type.IsGenericType ? new DelegateForm(type) : null;
        if (type.IsAssignableTo(typeof(SafeHandle)) || type.IsAssignableTo(typeof(CriticalHandle)))
        {
            bool mustCreate = site.Kind == SiteKind.Result || site.IsOut;
            bool isAllowed = native == Unspecified && (isInCall || isField) && !(mustCreate && type.IsAbstract);
            return isAllowed ? new HandleForm(type, isField) : null;
        }
        if (type.IsGenericType || !(isInCall || isField) || StructureForm.Of(type) is not { } fields)
            return null;
        if (isField)
            return native is Unspecified or Struct ? new InlineClassForm(type, fields) : null;
        return native is Unspecified or LPStruct ? new ClassPointerForm(type, fields, site.IsIn) : null;
    }

    private static NativeForm OfString(in MarshalSite site) => site.Directive switch
    {
        { Type: ByValTStr, SizeConst: int length and > 0 } when site.Kind == SiteKind.Field =>
            new InlineStringForm(site.IsWide ? TextEncoding.Utf16 : TextEncoding.Utf8, length),
        { Type: BStr or TBStr } => new BinaryStringForm(TextEncoding.Utf16),
        { Type: AnsiBStr } => new BinaryStringForm(TextEncoding.Utf8),
        { Type: Unspecified } when site.IsCom => new BinaryStringForm(TextEncoding.Utf16),
        _ => TextEncoding.At(site) is { } encoding ? new StringForm(encoding) : null,
    };

    private static NativeForm OfArray(RuntimeType type, in MarshalSite site) => (site.Kind, site.Directive) switch
    {
        (SiteKind.Field, { Type: ByValArray, SizeConst: int length and > 0 })
            when type.IsSZArray && NativeElements.Of(type, site) is { } elements =>
            new InlineArrayForm(elements, length),
        (SiteKind.Parameter, { Type: Unspecified or LPArray }) when NativeElements.Of(type, site) is { } elements =>
            new ArrayForm(elements, site.IsIn),
        _ => null,
    };
}
