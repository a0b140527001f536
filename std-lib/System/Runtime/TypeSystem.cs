using System.Reflection;

namespace System.Runtime;

/// <summary>The runtime's answers about types, methods and fields, which are passed by their ids.</summary>
internal static class TypeSystem
{
    /// <summary>The id that stands for no type or member.</summary>
    internal const int None = -1;

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern RuntimeType TypeObject(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern RuntimeType TypeObjectOf(object instance);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern TypeTraits Traits(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern TypeAttributes AttributesOfType(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern TypeCode Code(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string SimpleName(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string Namespace(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string FullName(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string DisplayName(int type);

    /// <summary>The name of a type as a member's signature shows it.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string SignatureName(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int BaseType(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ElementType(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int DeclaringType(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int GenericDefinition(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int EnumUnderlying(int type);

    /// <summary>The rank of an array, or the position of a generic parameter.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int RankOrPosition(int type);

    /// <summary>The size of a variable of the type.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Size(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] TypeArguments(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Interfaces(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] InstanceFields(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern bool IsAssignable(int from, int to);

    /// <summary>The constants of an enum, by ascending unsigned value.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] EnumMembers(int type);

    /// <summary>An array of the given rank, or a vector for rank 0.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ArrayOf(int element, int rank);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int PointerTo(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ByRefTo(int type);

    /// <summary>The instantiation, or <see cref="None"/> if an argument breaks a constraint.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Instantiate(int definition, int[] arguments);

    /// <summary>A zeroed instance or box, on which no constructor has run.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern object Allocate(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern Array AllocateArray(int type, int[] lengths, int[] lowerBounds);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern object Box(int type, ref byte variable);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int DefaultConstructor(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string FieldName(int field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int FieldType(int field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int FieldOffset(int field);

    /// <summary>The bits of an integer constant, zero-extended.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern ulong FieldConstant(int field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string MethodName(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string MethodDisplayName(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string ParameterName(int method, int position);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int MethodOwner(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern MethodAttributes AttributesOfMethod(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] MethodArguments(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] ParameterTypes(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ResultType(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern IntPtr EntryPoint(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int MethodAt(IntPtr entryPoint);

    /// <summary>The code that invokes each delegate of a multicast delegate of this type.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern IntPtr MulticastEntry(int delegateType);
}
