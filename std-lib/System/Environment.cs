namespace System;

/// <summary>The process and its surroundings.</summary>
public static partial class Environment
{
    public static string NewLine => "\n";

    public static int CurrentManagedThreadId => Threading.Thread.CurrentThread.ManagedThreadId;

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

    public static string CurrentDirectory
    {
        get => GetCurrentDirectory();
        set => IO.Directory.SetCurrentDirectory(value);
    }

    public static Version Version => new(10, 0, 0);

    public static string StackTrace => new Diagnostics.StackTrace(true).ToString().TrimEnd('\n');

    public static bool HasShutdownStarted => false;

    [DoesNotReturn]
    public static void Exit(int exitCode)
    {
        ExitCode = exitCode;
        Runtime.Lifetime.Domain?.OnProcessExit();
        Runtime.Lifetime.End(ExitCode);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string[] GetCommandLineArgs();

    [DoesNotReturn]
    public static void FailFast(string? message)
    {
        Console.Error.WriteLine("Process terminated. " + message);
        Runtime.Lifetime.End(134);
    }

    [DoesNotReturn]
    public static void FailFast(string? message, Exception? exception) => FailFast($"{message}\n{exception}".TrimEnd());

    public static string? GetEnvironmentVariable(string variable)
    {
        Require.NotNull(variable, nameof(variable));
        lock (Variables.Values)
            return Variables.Values.GetValueOrDefault(variable);
    }

    public static string? GetEnvironmentVariable(string variable, EnvironmentVariableTarget target) =>
        target == EnvironmentVariableTarget.Process ? GetEnvironmentVariable(variable) : null;

    public static IDictionary GetEnvironmentVariables()
    {
        var copy = new Hashtable();
        lock (Variables.Values)
        {
            foreach (KeyValuePair<string, string> pair in Variables.Values)
                copy[pair.Key] = pair.Value;
        }

        return copy;
    }

    public static IDictionary GetEnvironmentVariables(EnvironmentVariableTarget target) =>
        target == EnvironmentVariableTarget.Process ? GetEnvironmentVariables() : new Hashtable();

    public static void SetEnvironmentVariable(string variable, string? value)
    {
        ArgumentException.ThrowIfNullOrEmpty(variable, nameof(variable));
        if (variable.Contains('='))
            Throw.Argument("The name of a variable cannot hold '='.", nameof(variable));

        lock (Variables.Values)
        {
            if (value == null)
                Variables.Values.Remove(variable);
            else
                Variables.Values[variable] = value;
        }
    }

    public static void SetEnvironmentVariable(string variable, string? value, EnvironmentVariableTarget target)
    {
        if (target == EnvironmentVariableTarget.Process)
            SetEnvironmentVariable(variable, value);
    }

    public static string ExpandEnvironmentVariables(string name)
    {
        Require.NotNull(name, nameof(name));
        string[] parts = name.Split('%');
        var text = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.Length; i++)
        {
            string value = i < parts.Length - 1 ? GetEnvironmentVariable(parts[i]) : null;
            text.Append(value ?? "%").Append(parts[value == null ? i : ++i]);
        }

        return text.ToString();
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
    private static extern string[] ReadVariables();

    /// <summary>
    /// A copy of the variables, since the real ones belong to a process that may hold other runtimes.
    /// </summary>
    private static class Variables
    {
        public static readonly Dictionary<string, string> Values = new();

        static Variables()
        {
            string[] namesAndValues = ReadVariables();
            for (int i = 0; i < namesAndValues.Length; i += 2)
                Values[namesAndValues[i]] = namesAndValues[i + 1];
        }
    }
}
