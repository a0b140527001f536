using System.Reflection;

namespace System.Runtime;

/// <summary>The runtime's answers about types, which are passed by their ids.</summary>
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
    internal static extern int[] NestedTypes(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Constraints(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int DeclaringMethod(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ModuleOf(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int TokenOf(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern bool IsAssignable(int from, int to);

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
}
