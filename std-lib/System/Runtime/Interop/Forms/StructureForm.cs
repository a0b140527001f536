using System.Reflection;

namespace System.Runtime.Interop;

/// <summary>
/// The fields of a struct or of a class with a layout, each in its own form. For a class, the managed variable is the
/// object's contents.
/// </summary>
internal sealed unsafe class StructureForm : NativeForm
{
    /// <summary>Null for a type that has no form, or whose form is being worked out.</summary>
    private static readonly Dictionary<RuntimeType, StructureForm> s_known = new();

    private readonly RuntimeType _type;
    private readonly Field[] _fields;

    private StructureForm(RuntimeType type, Field[] fields, int size, int alignment) : base(size, alignment)
    {
        _type = type;
        _fields = fields;
        IsBlittable = Array.TrueForAll(fields, field => field.Form.IsBlittable && field.Offset == field.ManagedOffset);
    }

    internal override bool IsBlittable { get; }

    internal override Type Carrier => Carriers.For(this);

    /// <summary>Null for a type with automatic layout, or with a field that has no form.</summary>
    internal static StructureForm Of(RuntimeType type)
    {
        lock (s_known)
        {
            return s_known.TryAdd(type, null) ? s_known[type] = LayOut(type) : s_known[type];
        }
    }

    /// <summary>Negative if there is no such field.</summary>
    internal int OffsetOf(string name) => Array.FindLast(_fields, field => field.Name == name)?.Offset ?? -1;

    internal override void Write(ref byte managed, byte* native)
    {
        foreach (Field field in _fields)
            field.Form.Write(ref Unsafe.Add(ref managed, field.ManagedOffset), native + field.Offset);
    }

    internal override void Read(byte* native, ref byte managed)
    {
        foreach (Field field in _fields)
            field.Form.Read(native + field.Offset, ref Unsafe.Add(ref managed, field.ManagedOffset));
    }

    internal override void Release(byte* native)
    {
        foreach (Field field in _fields)
            field.Form.Release(native + field.Offset);
    }

    /// <summary>A copy keeps alive the delegates and handles that C is given.</summary>
    internal override object Lend(ref byte managed, byte* native)
    {
        Write(ref managed, native);
        return _type.Box(ref managed);
    }

    internal override void AddScalars(List<(int Offset, Type Type)> scalars, int offset)
    {
        foreach (Field field in _fields)
            field.Form.AddScalars(scalars, offset + field.Offset);
    }

    private static StructureForm LayOut(RuntimeType type)
    {
        bool inherits = !type.IsValueType && type.BaseType != typeof(object);
        StructureForm inherited = inherits && !type.IsAutoLayout ? Of((RuntimeType)type.BaseType) : null;
        if (type.IsAutoLayout || (inherits && inherited is null))
            return null;
        var fields = new List<Field>(inherited?._fields ?? []);
        int start = fields.Count > 0 ? inherited.Size : 0, end = start, alignment = inherited?.Alignment ?? 1;
        int packing = Declarations.Packing(type._id) is int declared and > 0 ? declared : int.MaxValue;
        int copies = type.GetCustomAttribute<InlineArrayAttribute>()?.Length ?? 1;
        foreach (int id in Members.InstanceFields(type._id))
        {
            var field = new FieldInfo(id);
            if (FormOf(field) is not { } form)
                return null;
            int boundary = Math.Min(form.Alignment, packing);
            alignment = Math.Max(alignment, boundary);
            for (int copy = 0; copy < copies; copy++)
            {
                int offset = type.IsExplicitLayout ? start + Declarations.ExplicitOffset(id) : RoundUp(end, boundary);
                int managedOffset = BoxedData.OffsetOf(id) + copy * ((RuntimeType)field.FieldType).Size;
                fields.Add(new Field(field.Name, form, offset, managedOffset));
                end = Math.Max(end, checked(offset + form.Size));
            }
        }
        int size = Declarations.ClassSize(type._id) is int least and > 0
            ? Math.Max(end, start + least)
            : Math.Max(RoundUp(end, alignment), 1);
        return new StructureForm(type, fields.ToArray(), size, alignment);
    }

    private static NativeForm FormOf(FieldInfo field)
    {
        var site = new MarshalSite
        {
            Kind = MarshalSite.SiteKind.Field,
            Directive = MarshalDirective.Of(field.Module, field.MetadataToken),
            IsWide = (field.DeclaringType.Attributes & TypeAttributes.StringFormatMask) == TypeAttributes.UnicodeClass,
        };
        return NativeForms.Choose((RuntimeType)field.FieldType, site);
    }

    private static int RoundUp(int offset, int boundary) => checked(offset + boundary - 1) & -boundary;

    private sealed record Field(string Name, NativeForm Form, int Offset, int ManagedOffset);
}
