namespace System;

/// <summary>The base class of every delegate type.</summary>
public abstract class MulticastDelegate : Delegate
{
    private protected MulticastDelegate()
    {
    }

    public static bool operator ==(MulticastDelegate? d1, MulticastDelegate? d2) => (Delegate)d1 == (Delegate)d2;

    public static bool operator !=(MulticastDelegate? d1, MulticastDelegate? d2) => (Delegate)d1 != (Delegate)d2;

    public sealed override Delegate[] GetInvocationList() => base.GetInvocationList();

    public sealed override bool Equals([NotNullWhen(true)] object? obj) => base.Equals(obj);

    public sealed override int GetHashCode() => base.GetHashCode();
}
