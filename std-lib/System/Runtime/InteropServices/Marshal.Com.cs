using System.Runtime.Interop;

namespace System.Runtime.InteropServices;

public static unsafe partial class Marshal
{
    public static int QueryInterface(IntPtr pUnk, in Guid iid, out IntPtr ppv)
    {
        ppv = 0;
        return ((delegate* unmanaged<nint, in Guid, out nint, int>)TableOf(pUnk)[0])(pUnk, in iid, out ppv);
    }

    public static int AddRef(IntPtr pUnk) => ((delegate* unmanaged<nint, int>)TableOf(pUnk)[1])(pUnk);

    public static int Release(IntPtr pUnk) => ((delegate* unmanaged<nint, int>)TableOf(pUnk)[2])(pUnk);

    public static object GetObjectForIUnknown(IntPtr pUnk)
    {
        RequireAddress(pUnk, nameof(pUnk));
        return ComCallable.Unwrap(pUnk) ?? ComObject.Shared(Query(pUnk, ComInterface.UnknownId));
    }

    public static object GetUniqueObjectForIUnknown(IntPtr unknown)
    {
        RequireAddress(unknown, nameof(unknown));
        return ComCallable.Unwrap(unknown) ?? new ComObject(Query(unknown, ComInterface.UnknownId));
    }

    public static object GetTypedObjectForIUnknown(IntPtr pUnk, Type t)
    {
        Require.NotNull(t, nameof(t));
        object found = GetObjectForIUnknown(pUnk);
        if (found is ComObject wrapper && ComInterface.IsImported(t))
            wrapper.Interface(((RuntimeType)t)._id);
        else if (!t.IsInstanceOfType(found))
            throw new InvalidCastException($"The COM object is not a '{t}'.");
        return found;
    }

    public static IntPtr GetIUnknownForObject(object o)
    {
        Require.NotNull(o, nameof(o));
        return o is ComObject wrapper ? Share(wrapper, wrapper.Identity) : ComCallable.InterfaceOf(o, typeof(object));
    }

    public static IntPtr GetComInterfaceForObject<T, TInterface>([DisallowNull] T o) =>
        GetComInterfaceForObject(o, typeof(TInterface));

    public static IntPtr GetComInterfaceForObject(object o, Type T)
    {
        Require.NotNull(o, nameof(o));
        Require.NotNull(T, nameof(T));
        if (!T.IsInterface || T.IsGenericType)
            Throw.Argument($"'{T}' is not an interface that COM can have.", nameof(T));
        return o is ComObject wrapper ? Share(wrapper, wrapper.Interface(((RuntimeType)T)._id))
            : T.IsInstanceOfType(o) ? ComCallable.InterfaceOf(o, T)
            : throw new InvalidCastException($"'{o.GetType()}' does not implement '{T}'.");
    }

    public static bool IsComObject(object o)
    {
        Require.NotNull(o, nameof(o));
        return o is ComObject;
    }

    public static int ReleaseComObject(object o) => WrapperOf(o).Release(1);

    public static int FinalReleaseComObject(object o) => WrapperOf(o).Release(int.MaxValue);

    public static int GetStartComSlot(Type t) =>
        ComInterface.FirstSlot(t ?? throw new ArgumentNullException(nameof(t)));

    public static int GetEndComSlot(Type t) =>
        ComInterface.Slots((RuntimeType)t ?? throw new ArgumentNullException(nameof(t))).Count - 1;

    private static nint* TableOf(IntPtr pUnk)
    {
        RequireAddress(pUnk, nameof(pUnk));
        return *(nint**)pUnk;
    }

    private static nint Query(nint pointer, Guid id)
    {
        HResults.Check(QueryInterface(pointer, id, out nint found));
        return found;
    }

    private static nint Share(ComObject owner, nint pointer)
    {
        AddRef(pointer);
        GC.KeepAlive(owner);
        return pointer;
    }

    private static ComObject WrapperOf(object o) =>
        IsComObject(o)
            ? (ComObject)o
            : throw new ArgumentException($"A '{o.GetType()}' is not a COM object.", nameof(o));
}
