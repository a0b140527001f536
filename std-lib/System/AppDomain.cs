namespace System;

/// <summary>The running program. There is only ever one domain.</summary>
public sealed partial class AppDomain
{
    private EventHandler _processExit;

    private AppDomain() => Runtime.Lifetime.Domain = this;

    public event UnhandledExceptionEventHandler? UnhandledException;

    public event EventHandler? ProcessExit
    {
        add
        {
            Runtime.Lifetime.RequestNotice();
            _processExit += value;
        }
        remove => _processExit -= value;
    }

    public static AppDomain CurrentDomain { get; } = new();

    public int Id => 1;

    public string BaseDirectory => IO.Path.GetDirectoryName(ProgramPath) + "/";

    public string FriendlyName => IO.Path.GetFileNameWithoutExtension(ProgramPath);

    private static string ProgramPath => Environment.GetCommandLineArgs()[0];

    public string? DynamicDirectory => null;

    public string? RelativeSearchPath => null;

    public bool ShadowCopyFiles => false;

    public bool IsFullyTrusted => true;

    public bool IsHomogenous => true;

    public static bool MonitoringIsEnabled
    {
        get => true;
        set
        {
            if (!value)
                Throw.Argument("Monitoring cannot be turned off.", nameof(value));
        }
    }

    public static long MonitoringSurvivedProcessMemorySize => GC.GetGCMemoryInfo().HeapSizeBytes;

    public long MonitoringSurvivedMemorySize => MonitoringSurvivedProcessMemorySize;

    public long MonitoringTotalAllocatedMemorySize => GC.GetTotalAllocatedBytes();

    public TimeSpan MonitoringTotalProcessorTime => Environment.CpuUsage.UserTime;

    public object? GetData(string name) => AppContext.GetData(name);

    public void SetData(string name, object? data) => AppContext.SetData(name, data);

    public bool? IsCompatibilitySwitchSet(string value) =>
        AppContext.TryGetSwitch(value, out bool isSet) ? isSet : null;

    public bool IsDefaultAppDomain() => true;

    public bool IsFinalizingForUnload() => false;

    public override string ToString() => $"Name:{FriendlyName}\nThere are no context policies.";

    internal void OnProcessExit() =>
        Threading.Interlocked.Exchange(ref _processExit, null)?.Invoke(this, EventArgs.Empty);

    internal void OnUnhandled(object thrown) =>
        UnhandledException?.Invoke(this, new UnhandledExceptionEventArgs(thrown, true));
}
