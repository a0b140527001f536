using System.Reflection;

namespace System.Runtime.Interop;

/// <summary>A decoded <c>[MarshalAs]</c> (ECMA-335 II.23.4). The default value stands for none.</summary>
internal readonly struct MarshalDirective
{
    internal const UnmanagedType Unspecified = 0;

    private const int AnyElement = 0x50;

    internal MarshalDirective(UnmanagedType type) => Type = type;

    private MarshalDirective(BlobReader blob)
    {
        int? Next() => blob.Remaining > 0 ? blob.ReadCompressed() : null;
        UnmanagedType NextType() => Next() is int type and not AnyElement ? (UnmanagedType)type : Unspecified;

        Type = NextType();
        switch (Type)
        {
            case UnmanagedType.ByValTStr or UnmanagedType.ByValArray:
                SizeConst = Next();
                ElementType = NextType();
                break;
            case UnmanagedType.LPArray:
                ElementType = NextType();
                int? parameter = Next();
                SizeConst = Next();
                // A size has to follow a parameter's index, so a last number says whether that index is meant.
                SizeParameter = Next() == 0 ? null : parameter;
                break;
            case UnmanagedType.CustomMarshaler:
                // The first two of the four strings are unused.
                blob.ReadString();
                blob.ReadString();
                Marshaler = blob.ReadString();
                Cookie = blob.ReadString();
                break;
        }
    }

    internal UnmanagedType Type { get; }

    internal UnmanagedType ElementType { get; }

    internal int? SizeConst { get; }

    internal int? SizeParameter { get; }

    internal string Marshaler { get; }

    internal string Cookie { get; }

    /// <summary>That of the field or parameter with this token.</summary>
    internal static MarshalDirective Of(Module module, int token) =>
        token != 0 && Declarations.NativeType(module.Id, token) is { } blob ? new(new BlobReader(blob)) : default;

    /// <summary>As reflection shows it, or null if there is none.</summary>
    internal MarshalAsAttribute ToAttribute(Module module) => Type == Unspecified ? null : new(Type)
    {
        ArraySubType =
            Type == UnmanagedType.LPArray && ElementType == Unspecified ? (UnmanagedType)AnyElement : ElementType,
        SizeParamIndex = (short)(SizeParameter ?? 0),
        SizeConst = SizeConst ?? 0,
        MarshalType = Marshaler,
        MarshalTypeRef = Marshaler is null ? null : TypeNameParser.Resolve(
            Marshaler, AssemblyLoader.AssemblyOf(module.Id), searchesCore: true, throwOnError: false),
        MarshalCookie = Cookie,
    };
}
