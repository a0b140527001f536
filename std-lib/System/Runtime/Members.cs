using System.Reflection;

namespace System.Runtime;

/// <summary>The runtime's answers about fields and methods, which are passed by their ids.</summary>
internal static unsafe class Members
{
    /// <summary>The id of the type or member that a token means in the declarations of a type.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Resolve(int type, int token);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Fields(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] InstanceFields(int type);

    /// <summary>The constants of an enum, by ascending unsigned value.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] EnumMembers(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string FieldName(int field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int FieldOwner(int field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int FieldToken(int field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int FieldType(int field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int FieldOffset(int field);

    /// <summary>The bits of an enum's member, zero-extended.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern ulong FieldConstant(int field);

    /// <summary>The storage of a static field, once its class constructor has run.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern byte* StaticAddress(int field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Methods(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int DefaultConstructor(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ArrayMethod(int arrayType, string name, int parameterCount);

    /// <summary>The nearest caller outside this library, after skipping that many if there are enough.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int CallingMethod(int skipped);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string MethodName(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string MethodDisplayName(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int MethodOwner(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int MethodToken(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern MethodAttributes MethodFlags(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] MethodArguments(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] ParameterTypes(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ResultType(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int MethodDefinition(int method);

    /// <summary>The instantiation, or <see cref="TypeSystem.None"/> if an argument breaks a constraint.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int InstantiateMethod(int definition, int[] arguments);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Overridden(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ResolveVirtual(int receiverType, int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern IntPtr Entry(int method);

    /// <summary>The entry that takes <c>this</c> as an object, even for a method of a value type.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern IntPtr BoxedEntry(int method);

    /// <summary>The entry that goes on to the override for the type of <c>this</c>.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern IntPtr VirtualEntry(int method);

    /// <summary>
    /// Code that calls an entry with this method's signature, given the addresses of its arguments and result.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern IntPtr InvokeEntry(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern IntPtr OpenDelegateEntry(int delegateType);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern IntPtr MulticastEntry(int delegateType);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int MethodAt(IntPtr entry);

    /// <summary>Makes a static method. Its tokens are ids plus one; each clause is six words.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int DefineMethod(
        int owner, int result, int[] parameters, int[] locals, byte[] code, int[] clauses);

    /// <summary>Throws in safe mode, unless the library may call the method on a program's behalf.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void PermitMethod(int method, bool isInExpression = false);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void PermitField(int field, bool isInExpression = false);
}
