namespace System.Runtime.Interop;

/// <summary>
/// The C functions that call the delegates of one type. Code is never freed, so a function whose delegate has been
/// collected is used again for another.
/// </summary>
internal sealed class Callbacks(int stub)
{
    private const int FirstSweep = 64;

    private static readonly Dictionary<RuntimeType, Callbacks> s_byType = new();
    private static readonly Dictionary<nint, Function> s_byAddress = new();
    private static readonly ConditionalWeakTable<Delegate, Function> s_byDelegate = new();

    private readonly List<Function> _functions = new();
    private readonly Stack<Function> _vacant = new();
    private int _givenUntilSweep = FirstSweep;

    internal static nint PointerFor(Delegate callback)
    {
        if (callback is { HasSingleTarget: true, _target: NativeFunction native })
            return native.Address();
        lock (s_byType)
        {
            return s_byDelegate.GetValue(callback, Assign).Address;
        }
    }

    /// <summary>Null unless the function is one of these, and its delegate is alive.</summary>
    internal static Delegate DelegateAt(nint address)
    {
        lock (s_byType)
        {
            return s_byAddress.GetValueOrDefault(address)?.Target;
        }
    }

    /// <summary>A new C function that calls a stub, with the cookie before its own arguments.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern nint NewEntry(int stub, nint cookie);

    private static Function Assign(Delegate callback)
    {
        RuntimeType type = RuntimeType.Of(callback);
        if (!s_byType.TryGetValue(type, out Callbacks functions))
        {
            int stub = CallbackWriter.Write(
                NativeSignature.OfDelegate(type),
                type.GetMethod("Invoke"),
                StubWriter.MethodOf(typeof(Callbacks), nameof(TargetOf)));
            s_byType[type] = functions = new Callbacks(stub);
        }
        Function function = functions.Vacancy();
        Handles.SetTarget(function.Handle, callback);
        return function;
    }

    private static object TargetOf(nint handle) =>
        Handles.GetTarget(handle)
            ?? throw new InvalidOperationException("Native code has called a delegate that has been collected.");

    private Function Vacancy()
    {
        if (_vacant.Count == 0 && _givenUntilSweep <= 0)
        {
            _functions.FindAll(function => function.Target is null).ForEach(_vacant.Push);
            _givenUntilSweep = _functions.Count / 2;
        }
        _givenUntilSweep--;
        if (_vacant.TryPop(out Function vacant))
            return vacant;
        nint handle = Handles.Allocate(GCHandleType.WeakTrackResurrection, null, null);
        var made = new Function(NewEntry(stub, handle), handle);
        _functions.Add(s_byAddress[made.Address] = made);
        return made;
    }

    /// <summary>The handle, which is the function's cookie, holds the delegate weakly.</summary>
    private sealed record Function(nint Address, nint Handle)
    {
        internal Delegate Target => (Delegate)Handles.GetTarget(Handle);
    }
}
