using System.Threading;

namespace System.Globalization;

/// <summary>The current cultures, which flow with the work that a thread starts.</summary>
public partial class CultureInfo
{
    // These stay null until a program first sets a culture, so that one which never does pays for two loads.
    private static AsyncLocal<CultureInfo> s_current;
    private static AsyncLocal<CultureInfo> s_currentUI;

    public static CultureInfo CurrentCulture
    {
        get => Chosen ?? InvariantCulture;
        set => Choose(ref s_current, value);
    }

    public static CultureInfo CurrentUICulture
    {
        get => s_currentUI?.Value ?? DefaultThreadCurrentUICulture ?? InvariantCulture;
        set => Choose(ref s_currentUI, value);
    }

    public static CultureInfo? DefaultThreadCurrentCulture { get; set; }

    public static CultureInfo? DefaultThreadCurrentUICulture { get; set; }

    /// <summary>The current culture, or null if the program has left it alone.</summary>
    internal static CultureInfo Chosen => s_current == null ? DefaultThreadCurrentCulture : ChosenHere();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static CultureInfo ChosenHere() => s_current.Value ?? DefaultThreadCurrentCulture;

    private static void Choose(ref AsyncLocal<CultureInfo> variable, CultureInfo value)
    {
        Require.NotNull(value, nameof(value));
        Interlocked.CompareExchange(ref variable, new AsyncLocal<CultureInfo>(), null);
        variable.Value = value;
    }
}
