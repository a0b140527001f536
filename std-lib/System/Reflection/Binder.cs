namespace System.Reflection;

/// <summary>
/// Chooses among overloads. Only the default rules exist, so null is the one binder that can be passed.
/// </summary>
public abstract class Binder
{
    private Binder()
    {
    }
}
