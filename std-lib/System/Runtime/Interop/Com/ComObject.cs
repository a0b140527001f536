using System.Reflection;
using System.Runtime.Emit;

namespace System.Runtime.Interop;

/// <summary>
/// The managed wrapper of a native COM object. The runtime asks <see cref="Supports"/> when one is cast to a
/// <c>[ComImport]</c> interface, and <see cref="StubFor"/> when it is called. The class is not sealed, so that the JIT
/// never decides a cast of it.
/// </summary>
internal unsafe class ComObject
{
    /// <summary>The shared wrappers, by identity. Its lock guards every change to any wrapper.</summary>
    private static readonly Dictionary<nint, WeakReference<ComObject>> s_wrappers = new();
    private static readonly Dictionary<int, int> s_stubs = new();

    private readonly nint _identity;

    /// <summary>
    /// Each holds one reference to the native object, as the identity does. Null once they are released.
    /// </summary>
    private (int Type, nint Pointer)[] _interfaces = [];

    /// <summary>
    /// How many times the native object has come into managed code, less the calls of <see cref="Release"/>.
    /// </summary>
    private int _arrivals = 1;

    /// <summary>Takes over a reference to the object's <c>IUnknown</c>.</summary>
    internal ComObject(nint identity)
    {
        _identity = identity;
        Announce(this);
    }

    ~ComObject() => Release(int.MaxValue);

    internal nint Identity => _interfaces is null ? throw Released() : _identity;

    /// <summary>Like the constructor, but gives the wrapper that the object already has if there is one.</summary>
    internal static ComObject Shared(nint identity)
    {
        ComObject wrapper;
        lock (s_wrappers)
        {
            if (!s_wrappers.TryGetValue(identity, out var known) || !known.TryGetTarget(out wrapper))
            {
                wrapper = new ComObject(identity);
                s_wrappers[identity] = new WeakReference<ComObject>(wrapper);
                return wrapper;
            }
            wrapper._arrivals++;
        }
        Marshal.Release(identity);
        return wrapper;
    }

    /// <summary>Forgets so many arrivals, and returns how many are left. With the last, the object is let go.</summary>
    internal int Release(int arrivals)
    {
        (int Type, nint Pointer)[] held;
        lock (s_wrappers)
        {
            _arrivals = Math.Max(_arrivals - arrivals, 0);
            if (_arrivals > 0 || _interfaces is null)
                return _arrivals;
            (held, _interfaces) = (_interfaces, null);
            if (s_wrappers.TryGetValue(_identity, out var known)
                && (!known.TryGetTarget(out var other) || other == this))
                s_wrappers.Remove(_identity);
        }
        foreach (var (_, pointer) in held)
            Marshal.Release(pointer);
        Marshal.Release(_identity);
        return 0;
    }

    /// <summary>A pointer that the wrapper goes on owning.</summary>
    internal nint Interface(int type) =>
        Find(type) is not 0 and var pointer
            ? pointer
            : throw new InvalidCastException($"The COM object has no interface '{RuntimeType.FromId(type)}'.");

    private static bool Supports(ComObject wrapper, int type) => wrapper.Find(type) != 0;

    /// <summary>
    /// The id of a static method that takes a wrapper, and calls the interface's method on its object.
    /// </summary>
    private static int StubFor(int methodId)
    {
        lock (s_stubs)
        {
            if (s_stubs.TryGetValue(methodId, out int known))
                return known;
            var method = (MethodInfo)MethodBase.FromId(methodId);
            var owner = (RuntimeType)method.DeclaringType;
            int offset = ComInterface.Slots(owner).IndexOf(method) * sizeof(nint);
            MethodInfo getInterface = StubWriter.MethodOf(typeof(ComObject), nameof(Interface));
            void PushTarget(MethodWriter code) => code
                .Argument(0).Int32(owner._id).Emit(Op.Call, getInterface)
                .Emit(Op.Dup).Emit(Op.Ldobj, typeof(nint)).Int32(offset).Emit(Op.Add).Emit(Op.Ldobj, typeof(nint));
            NativeSignature signature = NativeSignature.OfComMethod(method);
            return s_stubs[methodId] = CallWriter.Write(signature, [typeof(ComObject)], PushTarget);
        }
    }

    private static InvalidComObjectException Released() =>
        new("The COM object has been released, so it cannot be used.");

    private nint Find(int type)
    {
        foreach (var (known, pointer) in _interfaces ?? throw Released())
        {
            if (known == type)
                return pointer;
        }
        return Query(type);
    }

    private nint Query(int type)
    {
        if (ComInterface.IdOf(RuntimeType.FromId(type)) is not Guid id
            || Marshal.QueryInterface(Identity, id, out nint pointer) < 0)
            return 0;
        lock (s_wrappers)
        {
            if (_interfaces is not null)
            {
                _interfaces = [.. _interfaces, (type, pointer)];
                return pointer;
            }
        }
        Marshal.Release(pointer);
        throw Released();
    }

    /// <summary>Tells the runtime the type of wrappers.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Announce(ComObject wrapper);
}
