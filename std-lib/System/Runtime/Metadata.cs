namespace System.Runtime;

/// <summary>Reads the rows of a module's tables, which are passed by their tokens. The token 0 is no row.</summary>
internal static class Metadata
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string Name(int module, int token);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Flags(int module, int token);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Properties(int module, int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Events(int module, int type);

    /// <summary>The method that plays a part (ECMA-335 II.23.1.12) in a property or event.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Accessor(int module, int association, int semantics);

    /// <summary>Sequence 0 is the return value.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Parameter(int module, int method, int sequence);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Modifiers(int module, int member, int sequence, bool required);

    /// <summary>The element type of a field's or parameter's constant, or 0 if it has none.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern byte ConstantType(int module, int owner);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern byte[] ConstantBytes(int module, int owner);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] Attributes(int module, int owner);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int AttributeConstructor(int module, int attribute);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern byte[] AttributeBytes(int module, int attribute);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern Reflection.MethodImplAttributes ImplementationFlags(int module, int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string RuntimeVersion(int module);
}
