namespace System.Runtime.CompilerServices;

/// <summary>Services that compilers' generated code calls.</summary>
public static unsafe class RuntimeHelpers
{
    public static int OffsetToStringData => 12;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int GetHashCode(object? o);

    [Intrinsic]
    public static extern bool IsReferenceOrContainsReferences<T>();

    public static void InitializeArray(Array array, RuntimeFieldHandle fldHandle)
    {
        Require.NotNull(array, nameof(array));
        InitializeArrayCore(array, fldHandle.Value);
    }

    public static ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle fldHandle)
    {
        void* data = GetFieldData(fldHandle.Value, out int size);
        return new ReadOnlySpan<T>(data, size / Unsafe.SizeOf<T>());
    }

    public static T[] GetSubArray<T>(T[] array, Range range)
    {
        Require.NotNull(array, nameof(array));
        (int Offset, int Length) part = range.GetOffsetAndLength(array.Length);
        if (typeof(T).IsValueType || array.GetType() == typeof(T[]))
            return new ReadOnlySpan<T>(array, part.Offset, part.Length).ToArray();

        // The part has the array's own type, which here is a more derived one.
        Array copy = Array.CreateInstance(array.GetType().GetElementType(), part.Length);
        Array.Copy(array, part.Offset, copy, 0, part.Length);
        return (T[])copy;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool TryEnsureSufficientExecutionStack();

    public static void EnsureSufficientExecutionStack()
    {
        if (!TryEnsureSufficientExecutionStack())
            throw new InsufficientExecutionStackException();
    }

    public static object GetUninitializedObject(Type type)
    {
        Require.NotNull(type, nameof(type));
        if (type.IsArray || type == typeof(string))
            Throw.Argument("Strings and arrays have no fixed size.", nameof(type));
        if (type == typeof(void))
            Throw.Argument("There are no values of type void.", nameof(type));
        if (type.IsSubclassOf(typeof(MulticastDelegate)))
            Throw.Argument("A delegate cannot be without a method.", nameof(type));
        if (type.IsAbstract || type.ContainsGenericParameters)
            throw new MemberAccessException("The type " + type + " has no instances.");

        return ((RuntimeType)(Nullable.GetUnderlyingType(type) ?? type)).Allocate();
    }

    [return: NotNullIfNotNull(nameof(obj))]
    public static object? GetObjectValue(object? obj) => obj is ValueType ? Clone(obj) : obj;

    public static void RunClassConstructor(RuntimeTypeHandle type) =>
        InitializeType(
            Type.GetTypeFromHandle(type) ?? throw new ArgumentException("The handle is empty.", nameof(type)));

    /// <summary>Identifies the exact type of an object more cheaply than <see cref="object.GetType"/>.</summary>
    [Intrinsic]
    internal static extern uint TypeIdOf(object value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern object Clone(object value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void InitializeType(Type type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void InitializeArrayCore(Array array, IntPtr field);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void* GetFieldData(IntPtr field, out int size);
}
