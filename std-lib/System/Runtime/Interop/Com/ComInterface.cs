using System.Reflection;

namespace System.Runtime.Interop;

/// <summary>How a managed interface is laid out as a COM interface.</summary>
internal static class ComInterface
{
    internal const int UnknownSlots = 3;

    private const string GapPrefix = "_VtblGap";

    internal static Guid UnknownId { get; } = new("00000000-0000-0000-c000-000000000046");

    internal static bool IsImported(Type type) => type.IsInterface && (type.Attributes & TypeAttributes.Import) != 0;

    /// <summary>Null for an interface that COM cannot see.</summary>
    internal static Guid? IdOf(Type type) =>
        type.IsInterface && !type.IsGenericType && type.GetCustomAttribute<GuidAttribute>() is { } id
        && (IsImported(type) || type.GetCustomAttribute<ComVisibleAttribute>()?.Value != false)
            ? new Guid(id.Value)
            : null;

    internal static int FirstSlot(Type type) =>
        (type.GetCustomAttribute<InterfaceTypeAttribute>()?.Value ?? ComInterfaceType.InterfaceIsDual) switch
        {
            ComInterfaceType.InterfaceIsIUnknown => UnknownSlots,
            ComInterfaceType.InterfaceIsIInspectable => UnknownSlots + 3,
            ComInterfaceType.InterfaceIsDual => UnknownSlots + 4,
            _ => throw new NotSupportedException($"'{type}' needs IDispatch, which is not supported."),
        };

    /// <summary>
    /// The method in each slot of the table, or null where the interface declares none. As on .NET, a base interface
    /// adds no slots: its methods must be declared again.
    /// </summary>
    internal static List<MethodInfo> Slots(RuntimeType type)
    {
        var slots = new List<MethodInfo>(new MethodInfo[FirstSlot(type)]);
        foreach (int id in Members.Methods(type._id))
        {
            if (MethodBase.FromId(id) is not MethodInfo { IsVirtual: true, IsStatic: false } method)
                continue;
            if (method.Name.StartsWith(GapPrefix, StringComparison.Ordinal))
                slots.AddRange(new MethodInfo[GapSize(method.Name)]);
            else
                slots.Add(method);
        }
        return slots;
    }

    /// <summary>A method named <c>_VtblGap1_3</c> stands for three slots that the interface leaves out.</summary>
    private static int GapSize(string name) => name.Split('_') is [_, _, var count] ? int.Parse(count) : 1;
}
