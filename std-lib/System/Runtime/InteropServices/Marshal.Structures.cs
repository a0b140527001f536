using System.Runtime.Interop;

namespace System.Runtime.InteropServices;

public static unsafe partial class Marshal
{
    public static int SizeOf<T>() => FormOf<T>.Form.Size;

    public static int SizeOf<T>(T structure) => SizeOf((object)structure);

    public static int SizeOf(object structure)
    {
        Require.NotNull(structure, nameof(structure));
        return (structure.GetType().IsGenericType ? StructureForm.Of(RuntimeType.Of(structure)) : null)?.Size
            ?? Contents(structure.GetType(), nameof(structure)).Size;
    }

    public static int SizeOf(Type t) => t == typeof(void) ? 1 : Contents(t, nameof(t)).Size;

    public static IntPtr OffsetOf<T>(string fieldName) => OffsetOf(typeof(T), fieldName);

    public static IntPtr OffsetOf(Type t, string fieldName)
    {
        Require.NotNull(t, nameof(t));
        Require.NotNull(fieldName, nameof(fieldName));
        int offset = (StructureForm.Of((RuntimeType)t) ?? throw NoLayout(t, nameof(t))).OffsetOf(fieldName);
        return offset >= 0
            ? offset
            : throw new ArgumentException($"'{t}' has no instance field '{fieldName}'.", nameof(fieldName));
    }

    public static T? PtrToStructure<T>(IntPtr ptr)
    {
        if (!typeof(T).IsValueType || ptr == 0)
            return (T)PtrToStructure(ptr, typeof(T));
        T structure = default;
        FormOf<T>.Form.Read((byte*)ptr, ref Unsafe.As<T, byte>(ref structure));
        return structure;
    }

    public static object? PtrToStructure(IntPtr ptr, Type structureType)
    {
        if (ptr == 0)
            return null;
        NativeForm form = Contents(structureType, nameof(structureType));
        object structure = Activator.CreateInstance(structureType, nonPublic: true);
        form.Read((byte*)ptr, ref BoxedData.Of(structure));
        return structure;
    }

    public static void PtrToStructure<T>(IntPtr ptr, [DisallowNull] T structure) =>
        PtrToStructure(ptr, (object)structure);

    public static void PtrToStructure(IntPtr ptr, object structure)
    {
        RequireAddress(ptr, nameof(ptr));
        Require.NotNull(structure, nameof(structure));
        if (structure is ValueType)
            Throw.Argument("Only an instance of a class can be filled in place.", nameof(structure));
        Contents(structure.GetType(), nameof(structure)).Read((byte*)ptr, ref BoxedData.Of(structure));
    }

    public static void StructureToPtr<T>([DisallowNull] T structure, IntPtr ptr, bool fDeleteOld)
    {
        if (typeof(T).IsValueType)
            Write(FormOf<T>.Form, ref Unsafe.As<T, byte>(ref structure), ptr, fDeleteOld);
        else
            StructureToPtr((object)structure, ptr, fDeleteOld);
    }

    public static void StructureToPtr(object structure, IntPtr ptr, bool fDeleteOld)
    {
        Require.NotNull(structure, nameof(structure));
        Write(Contents(structure.GetType(), nameof(structure)), ref BoxedData.Of(structure), ptr, fDeleteOld);
    }

    public static void DestroyStructure<T>(IntPtr ptr) => DestroyStructure(ptr, typeof(T));

    public static void DestroyStructure(IntPtr ptr, Type structuretype)
    {
        RequireAddress(ptr, nameof(ptr));
        Contents(structuretype, nameof(structuretype)).Release((byte*)ptr);
    }

    private static void Write(NativeForm form, ref byte structure, IntPtr ptr, bool releasesOld)
    {
        RequireAddress(ptr, nameof(ptr));
        if (releasesOld)
            form.Release((byte*)ptr);
        form.Write(ref structure, (byte*)ptr);
    }

    /// <summary>The form of a value, or of the fields of an instance of a class.</summary>
    private static NativeForm Contents(Type type, string name)
    {
        Require.NotNull(type, name);
        RequireNotGeneric(type, name);
        var exact = (RuntimeType)type;
        NativeForm form = type.IsEnum ? null
            : type.IsPrimitive || type.IsPointer || type.IsFunctionPointer ? NativeForms.Choose(exact, default)
            : StructureForm.Of(exact);
        return form is StructureForm { IsBlittable: true } && type.IsValueType && exact.Size == form.Size
            ? new BlittableForm(exact)
            : form ?? throw NoLayout(type, name);
    }

    private static ArgumentException NoLayout(Type type, string name) =>
        new($"'{type}' cannot be marshalled as a structure.", name);

    private static class FormOf<T>
    {
        private static NativeForm s_form;

        internal static NativeForm Form => s_form ??= Contents(typeof(T), nameof(T));
    }
}
