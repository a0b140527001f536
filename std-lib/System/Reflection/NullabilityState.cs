namespace System.Reflection;

/// <summary>Whether a value may be null.</summary>
public enum NullabilityState
{
    Unknown,
    NotNull,
    Nullable,
}
