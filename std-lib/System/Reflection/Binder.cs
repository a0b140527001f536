namespace System.Reflection;

/// <summary>
/// Chooses among overloads. Only the default rules exist, so no other binder can be made.
/// </summary>
public abstract class Binder
{
    private Binder()
    {
    }

    internal static Binder Default => field ??= new Standard();

    private sealed class Standard : Binder;
}
