using System.Reflection;

namespace System.Runtime.Interop;

/// <summary>An object that the program's own <see cref="ICustomMarshaler"/> converts.</summary>
internal sealed unsafe class CustomForm(MarshalSite site) : PointerForm
{
    private readonly ICustomMarshaler _marshaler = Create(site.Module, site.Directive.Marshaler, site.Directive.Cookie);

    internal override byte* ToNative(object value) => (byte*)_marshaler.MarshalManagedToNative(value);

    internal override object ToManaged(byte* pointer) => _marshaler.MarshalNativeToManaged((nint)pointer);

    internal override void Free(byte* pointer) => _marshaler.CleanUpNativeData((nint)pointer);

    protected override void UpdateManaged(byte* pointer, object value, object loan) => ToManaged(pointer);

    private static ICustomMarshaler Create(Module module, string name, string cookie)
    {
        const BindingFlags Static = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
        Type type = module.Assembly.GetType(name) ?? Type.GetType(name, throwOnError: true);
        MethodInfo factory = type.GetMethod("GetInstance", Static, null, [typeof(string)], null);
        return factory?.Invoke(null, BindingFlags.DoNotWrapExceptions, null, [cookie], null) as ICustomMarshaler
            ?? throw new ApplicationException($"'{type}' needs a static GetInstance(string) that gives a marshaler.");
    }
}
