namespace System;

/// <summary>The process and its surroundings.</summary>
public static class Environment
{
    public static string NewLine => "\n";

    public static int CurrentManagedThreadId => 1;

    public static bool Is64BitProcess => true;

    public static bool Is64BitOperatingSystem => true;

    public static int ExitCode
    {
        get => GetExitCode();
        set => SetExitCode(value);
    }

    public static int ProcessorCount => CountProcessors();

    public static int ProcessId => GetProcessId();

    public static long TickCount64 => Clock.Monotonic() / 1_000_000;

    public static int TickCount => (int)TickCount64;

    public static string CommandLine => string.Join(' ', GetCommandLineArgs());

    public static string CurrentDirectory => GetCurrentDirectory();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Exit(int exitCode);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string[] GetCommandLineArgs();

    public static void FailFast(string message)
    {
        Console.Error.WriteLine("Process terminated. " + message);
        Exit(134);
    }

    public static string GetEnvironmentVariable(string variable)
    {
        Require.NotNull(variable, nameof(variable));
        return Overrides.Values.TryGetValue(variable, out string value) ? value : ReadVariable(variable);
    }

    public static void SetEnvironmentVariable(string variable, string value)
    {
        ArgumentException.ThrowIfNullOrEmpty(variable, nameof(variable));
        Overrides.Values[variable] = value;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int GetExitCode();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void SetExitCode(int value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int CountProcessors();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int GetProcessId();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string GetCurrentDirectory();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string ReadVariable(string name);

    // The real environment belongs to the process, which may hold other runtimes.
    private static class Overrides
    {
        public static readonly Dictionary<string, string> Values = new();
    }
}
