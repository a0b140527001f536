namespace System;

/// <summary>The running program. There is only ever one domain.</summary>
public sealed partial class AppDomain
{
    private EventHandler _processExit;

    private AppDomain() => Runtime.Lifetime.Domain = this;

    public event UnhandledExceptionEventHandler UnhandledException;

    public event EventHandler ProcessExit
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

    internal void OnProcessExit() =>
        Threading.Interlocked.Exchange(ref _processExit, null)?.Invoke(this, EventArgs.Empty);

    internal void OnUnhandled(object thrown) =>
        UnhandledException?.Invoke(this, new UnhandledExceptionEventArgs(thrown, true));
}
