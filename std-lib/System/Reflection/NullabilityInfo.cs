namespace System.Reflection;

/// <summary>Whether a member, and each type within its type, may be null.</summary>
public sealed class NullabilityInfo
{
    internal NullabilityInfo(Type type, NullabilityState state, NullabilityInfo element, NullabilityInfo[] arguments) =>
        (Type, ReadState, WriteState, ElementType, GenericTypeArguments) = (type, state, state, element, arguments);

    public Type Type { get; }

    public NullabilityState ReadState { get; internal set; }

    public NullabilityState WriteState { get; internal set; }

    public NullabilityInfo? ElementType { get; }

    public NullabilityInfo[] GenericTypeArguments { get; }
}
