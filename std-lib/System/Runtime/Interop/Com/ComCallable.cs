using System.Reflection;

namespace System.Runtime.Interop;

/// <summary>
/// The COM object that stands for a managed one, which it keeps alive while native code holds references. Objects do
/// not move, so its tables and interface pointers are ordinary arrays, and leave nothing to free.
/// </summary>
internal sealed unsafe class ComCallable(object target)
{
    private static readonly ConditionalWeakTable<object, ComCallable> s_byTarget = new();

    /// <summary>Its lock guards everything here.</summary>
    private static readonly HashSet<ComCallable> s_referenced = new();

    /// <summary>The table of functions of each interface. <c>object</c> stands for <c>IUnknown</c>.</summary>
    private static readonly Dictionary<Type, nint[]> s_tables = new();

    /// <summary>What each interface pointer points at: the address of a table, and then that of this object.</summary>
    private readonly Dictionary<Type, nint[]> _interfaces = new();
    private uint _references;

    private object Target => target;

    private static nint QueryInterfaceAddress => (nint)(delegate* unmanaged<nint, Guid*, nint*, int>)&QueryInterface;

    /// <summary>A new reference, to an interface of the target or with <c>object</c> to <c>IUnknown</c>.</summary>
    internal static nint InterfaceOf(object target, Type type) =>
        s_byTarget.GetValue(target, target => new ComCallable(target)).NewReference(type);

    /// <summary>The managed object behind an interface pointer, or null if the object is native.</summary>
    internal static object Unwrap(nint pointer) =>
        **(nint**)pointer == QueryInterfaceAddress ? TargetOf(pointer) : null;

    private static ComCallable At(nint pointer) => Unsafe.AsRef<ComCallable>((nint*)pointer + 1);

    private static object TargetOf(nint pointer) => At(pointer).Target;

    private static nint AddressOf(nint[] words) => (nint)Unsafe.AsPointer(ref words[0]);

    private nint NewReference(Type type)
    {
        lock (s_referenced)
        {
            ComCallable self = this;
            if (!_interfaces.TryGetValue(type, out nint[] words))
                _interfaces[type] = words = [AddressOf(TableOf(type)), Unsafe.As<ComCallable, nint>(ref self)];
            Count(+1);
            return AddressOf(words);
        }
    }

    private uint Count(int change)
    {
        lock (s_referenced)
        {
            _references = (uint)Math.Max(_references + change, 0);
            if (_references > 0)
                s_referenced.Add(this);
            else
                s_referenced.Remove(this);
            return _references;
        }
    }

    private static nint[] TableOf(Type type)
    {
        if (s_tables.TryGetValue(type, out nint[] table))
            return table;
        table = type.IsInterface
            ? [.. ComInterface.Slots((RuntimeType)type).ConvertAll(EntryFor)]
            : new nint[ComInterface.UnknownSlots];
        table[0] = QueryInterfaceAddress;
        table[1] = (nint)(delegate* unmanaged<nint, uint>)&AddRef;
        table[2] = (nint)(delegate* unmanaged<nint, uint>)&Release;
        return s_tables[type] = table;
    }

    private static nint EntryFor(MethodInfo method)
    {
        if (method is null)
            return (nint)(delegate* unmanaged<int>)&NotImplemented;
        MethodInfo findTarget = StubWriter.MethodOf(typeof(ComCallable), nameof(TargetOf));
        return Callbacks.NewEntry(
            CallbackWriter.Write(NativeSignature.OfComMethod(method), method, findTarget), cookie: 0);
    }

    [UnmanagedCallersOnly]
    private static int QueryInterface(nint self, Guid* id, nint* result)
    {
        if (result == null || id == null)
            return HResults.InvalidPointer;
        *result = 0;
        try
        {
            Guid wanted = *id;
            Type type = wanted == ComInterface.UnknownId
                ? typeof(object)
                : Array.Find(TargetOf(self).GetType().GetInterfaces(), type => ComInterface.IdOf(type) == wanted);
            if (type is null)
                return HResults.NoInterface;
            *result = At(self).NewReference(type);
            return 0;
        }
        catch (Exception failure)
        {
            return failure.HResult;
        }
    }

    [UnmanagedCallersOnly]
    private static uint AddRef(nint self) => At(self).Count(+1);

    [UnmanagedCallersOnly]
    private static uint Release(nint self) => At(self).Count(-1);

    [UnmanagedCallersOnly]
    private static int NotImplemented() => HResults.NotImplemented;
}
