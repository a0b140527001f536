using System.Collections.Concurrent;
using System.Security.Principal;

namespace System.Threading;

// What a thread carries for the program, and what it says of its surroundings.
public sealed partial class Thread
{
    public static IPrincipal? CurrentPrincipal
    {
        get => Shared.Principal.Value;
        set => Shared.Principal.Value = value;
    }

    public ExecutionContext? ExecutionContext => ExecutionContext.Capture();

    public static LocalDataStoreSlot AllocateDataSlot() => new();

    public static LocalDataStoreSlot AllocateNamedDataSlot(string name) =>
        Shared.Slots.TryAdd(name, new())
            ? GetNamedDataSlot(name)
            : throw new ArgumentException($"A slot is already named '{name}'.");

    public static LocalDataStoreSlot GetNamedDataSlot(string name) => Shared.Slots.GetOrAdd(name, _ => new());

    public static void FreeNamedDataSlot(string name) => Shared.Slots.TryRemove(name, out _);

    public static object? GetData(LocalDataStoreSlot slot) => slot.Values.Value;

    public static void SetData(LocalDataStoreSlot slot, object? data) => slot.Values.Value = data;

    public static AppDomain GetDomain() => AppDomain.CurrentDomain;

    public static int GetDomainID() => GetDomain().Id;

    /// <summary>A number for spreading threads over per-processor data, which need not be a real processor's.</summary>
    public static int GetCurrentProcessorId() => Environment.CurrentManagedThreadId % Environment.ProcessorCount;

    public ApartmentState GetApartmentState() => ApartmentState.Unknown;

    public bool TrySetApartmentState(ApartmentState state) => state == ApartmentState.Unknown;

    public void SetApartmentState(ApartmentState state)
    {
        if (!TrySetApartmentState(state))
            throw new PlatformNotSupportedException("Only Windows has COM apartments.");
    }

    // A managed thread is always one thread of the system and is never aborted, so these promises hold unasked.
    public static void BeginThreadAffinity()
    {
    }

    public static void EndThreadAffinity()
    {
    }

    public static void BeginCriticalRegion()
    {
    }

    public static void EndCriticalRegion()
    {
    }

    private static class Shared
    {
        public static readonly AsyncLocal<IPrincipal> Principal = new();
        public static readonly ConcurrentDictionary<string, LocalDataStoreSlot> Slots = new();
    }
}
