using System.Runtime.Interop;

namespace System;

// How a type looks to native code, to COM, and to the security rules of older runtimes.
public abstract partial class Type
{
    public virtual Guid GUID =>
        Reflection.CustomAttributeExtensions.GetCustomAttribute<GuidAttribute>(this, inherit: false) is { } stated
            ? new Guid(stated.Value)
            : new Guid(Security.Cryptography.MD5.HashData(Encoding.UTF8.GetBytes(AssemblyQualifiedName ?? Name)));

    public bool IsAnsiClass => !IsUnicodeClass && !IsAutoClass;

    public bool IsUnicodeClass => (Attributes & Reflection.TypeAttributes.UnicodeClass) != 0;

    public bool IsAutoClass => (Attributes & Reflection.TypeAttributes.AutoClass) != 0;

    public bool IsImport => (Attributes & Reflection.TypeAttributes.Import) != 0;

    public bool IsCOMObject => IsCOMObjectImpl();

    public bool IsContextful => IsContextfulImpl();

    public bool IsMarshalByRef => IsMarshalByRefImpl();

    public virtual bool IsSignatureType => false;

    public virtual bool IsSecurityCritical => true;

    public virtual bool IsSecuritySafeCritical => false;

    public virtual bool IsSecurityTransparent => false;

    public virtual StructLayoutAttribute? StructLayoutAttribute
    {
        get
        {
            if (IsInterface || HasElementType || IsGenericParameter)
                return null;

            int id = ((RuntimeType)UnderlyingSystemType)._id;
            return new(
                IsExplicitLayout ? LayoutKind.Explicit : IsLayoutSequential ? LayoutKind.Sequential : LayoutKind.Auto)
            {
                Pack = Declarations.Packing(id),
                Size = Declarations.ClassSize(id),
                CharSet = IsUnicodeClass ? CharSet.Unicode : IsAutoClass ? CharSet.Auto : CharSet.Ansi,
            };
        }
    }

    public static Type? GetTypeFromCLSID(Guid clsid) => GetTypeFromCLSID(clsid, null, false);

    public static Type? GetTypeFromCLSID(Guid clsid, bool throwOnError) => GetTypeFromCLSID(clsid, null, throwOnError);

    public static Type? GetTypeFromCLSID(Guid clsid, string? server) => GetTypeFromCLSID(clsid, server, false);

    public static Type? GetTypeFromCLSID(Guid clsid, string? server, bool throwOnError) => Unregistered(throwOnError);

    public static Type? GetTypeFromProgID(string progID) => GetTypeFromProgID(progID, null, false);

    public static Type? GetTypeFromProgID(string progID, bool throwOnError) =>
        GetTypeFromProgID(progID, null, throwOnError);

    public static Type? GetTypeFromProgID(string progID, string? server) => GetTypeFromProgID(progID, server, false);

    public static Type? GetTypeFromProgID(string progID, string? server, bool throwOnError) =>
        Unregistered(throwOnError);

    public virtual bool IsEquivalentTo([NotNullWhen(true)] Type? other) => this == other;

    // Modifiers belong to a use of a type, and a plain type has none.
    public virtual Type[] GetRequiredCustomModifiers() => EmptyTypes;

    public virtual Type[] GetOptionalCustomModifiers() => EmptyTypes;

    protected virtual bool IsCOMObjectImpl() => false;

    protected virtual bool IsContextfulImpl() => false;

    protected virtual bool IsMarshalByRefImpl() => false;

    private static Type Unregistered(bool throwOnError) =>
        throwOnError ? throw new PlatformNotSupportedException("Only Windows has a registry of COM classes.") : null;
}
