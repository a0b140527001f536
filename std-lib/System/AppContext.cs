using System.Collections.Concurrent;
using System.Reflection;

namespace System;

/// <summary>Named settings of the running program.</summary>
public static class AppContext
{
    private static readonly ConcurrentDictionary<string, object> s_data = new();
    private static readonly ConcurrentDictionary<string, bool> s_switches = new();

    public static string BaseDirectory => AppDomain.CurrentDomain.BaseDirectory;

    public static string? TargetFrameworkName =>
        Assembly.GetEntryAssembly()?.GetCustomAttribute<Runtime.Versioning.TargetFrameworkAttribute>()?.FrameworkName;

    public static object? GetData(string name) => s_data.GetValueOrDefault(name);

    public static void SetData(string name, object? data) => s_data[name] = data;

    public static void SetSwitch(string switchName, bool isEnabled)
    {
        s_switches[switchName] = isEnabled;

        // The collator does not ask, or every program that sorts would pay for making these dictionaries.
        if (switchName == "System.Globalization.Invariant")
            Globalization.Collator.IsInvariantMode = isEnabled;
    }

    public static bool TryGetSwitch(string switchName, out bool isEnabled) =>
        s_switches.TryGetValue(switchName, out isEnabled)
        || bool.TryParse(GetData(switchName) as string, out isEnabled);
}
