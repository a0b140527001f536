namespace System.Runtime.Interop;

/// <summary>What metadata says about how types, fields and methods look to C. Each is passed by its id.</summary>
internal static class Declarations
{
    /// <summary>The attribute that an imported method was declared with, by the flags of ECMA-335 II.23.1.8.</summary>
    internal static DllImportAttribute ImportOf(int method)
    {
        int flags = ImportFlags(method);
        return new(ImportLibrary(method))
        {
            EntryPoint = ImportName(method),
            ExactSpelling = (flags & 0x1) != 0,
            CharSet = CharSet.None + (flags >> 1 & 0x3),
            BestFitMapping = (flags & 0x30) == 0x10,
            SetLastError = (flags & 0x40) != 0,
            CallingConvention = (CallingConvention)(flags >> 8 & 0x7),
            ThrowOnUnmappableChar = (flags & 0x3000) == 0x1000,
            PreserveSig = PreservesSignature(method),
        };
    }

    /// <summary>The blob of a field's or parameter's <c>[MarshalAs]</c>, or null.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern byte[] NativeType(int module, int token);

    /// <summary>Zero if the type declares none, as for <see cref="ClassSize"/>.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Packing(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ClassSize(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ExplicitOffset(int field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Alignment(int type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern bool IsBlittable(int type, bool isMarshalled);

    /// <summary>False in an assembly that has <c>[DisableRuntimeMarshalling]</c>.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern bool IsMarshalled(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern bool PreservesSignature(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string ImportLibrary(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string ImportName(int method);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int ImportFlags(int method);

    /// <summary>The type of unmanaged function pointers that have this signature.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int PointerTypeFor(int result, int[] parameters);

    /// <summary>The result of a function pointer type, and then its parameters.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] SignatureOfPointer(int type);

    /// <summary>The folder in which a module's native libraries are looked for.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string FolderOf(int module);
}
