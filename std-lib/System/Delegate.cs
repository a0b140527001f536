using System.Reflection;
using System.Runtime;

namespace System;

/// <summary>A method, and the object that it is called on.</summary>
public abstract partial class Delegate : ICloneable
{
    // Invoking is always `_entry(_target, arguments)`. A delegate with no bound object, or with an invocation list, is
    // its own target, and its entry is a stub that reads `_method` or `_invocations`.
    internal object _target;
    internal IntPtr _entry;
    internal IntPtr _method;
    internal Delegate[] _invocations;

    private protected Delegate()
    {
    }

    public object? Target
    {
        get
        {
            Delegate last = Last;
            return last.IsOpen ? null : last._target;
        }
    }

    public MethodInfo Method => (MethodInfo)MethodBase.FromId(Members.MethodAt(Last._method));

    public bool HasSingleTarget => _invocations is null;

    private bool IsOpen => _target == (object)this;

    private int Count => _invocations is null ? 1 : _invocations.Length;

    private Delegate Last => At(Count - 1);

    public static bool operator ==(Delegate? d1, Delegate? d2) =>
        d1 is null ? d2 is null : d2 is not null && d1.Equals(d2);

    public static bool operator !=(Delegate? d1, Delegate? d2) => !(d1 == d2);

    [return: NotNullIfNotNull(nameof(a))]
    [return: NotNullIfNotNull(nameof(b))]
    public static Delegate? Combine(Delegate? a, Delegate? b)
    {
        if (a is null || b is null)
            return a ?? b;
        RequireSameType(a, b);
        var invocations = new Delegate[a.Count + b.Count];
        Invocations(in a).CopyTo(invocations);
        Invocations(in b).CopyTo(invocations.AsSpan(a.Count));
        return WithInvocations(invocations);
    }

    public static Delegate? Combine(params Delegate?[]? delegates) => Combine(new ReadOnlySpan<Delegate>(delegates));

    public static Delegate? Combine(params ReadOnlySpan<Delegate?> delegates)
    {
        Delegate combined = null;
        for (int i = 0; i < delegates.Length; i++)
            combined = Combine(combined, delegates[i]);
        return combined;
    }

    /// <summary>
    /// Removes the last run of <paramref name="source"/>'s invocations that matches <paramref name="value"/>'s.
    /// </summary>
    public static Delegate? Remove(Delegate? source, Delegate? value)
    {
        if (source is null || value is null)
            return source;
        RequireSameType(source, value);
        int remaining = source.Count - value.Count;
        for (int start = remaining; start >= 0; start--)
        {
            if (!source.MatchesAt(start, value))
                continue;
            var invocations = new Delegate[remaining];
            for (int i = 0; i < remaining; i++)
                invocations[i] = source.At(i < start ? i : i + value.Count);
            return WithInvocations(invocations);
        }
        return source;
    }

    public static Delegate? RemoveAll(Delegate? source, Delegate? value)
    {
        while (true)
        {
            Delegate rest = Remove(source, value);
            if ((object)rest == source)
                return source;
            source = rest;
        }
    }

    public virtual Delegate[] GetInvocationList() =>
        _invocations is null ? new[] { this } : (Delegate[])_invocations.Clone();

    public virtual object Clone()
    {
        var copy = (Delegate)MemberwiseClone();
        if (IsOpen)
            copy._target = copy;
        return copy;
    }

    public override bool Equals([NotNullWhen(true)] object? obj) =>
        obj is Delegate other && HaveSameType(this, other) && Count == other.Count && MatchesAt(0, other);

    public override int GetHashCode()
    {
        Delegate last = Last;
        return (int)last._method * 31 + (last.IsOpen ? 0 : RuntimeHelpers.GetHashCode(last._target)) + Count;
    }

    /// <summary>Compiled code calls this when a delegate to an instance method is made on null.</summary>
    internal static void ThrowNullTarget() =>
        throw new ArgumentException("A delegate to an instance method needs an instance.");

    private static bool HaveSameType(Delegate left, Delegate right) =>
        RuntimeHelpers.TypeIdOf(left) == RuntimeHelpers.TypeIdOf(right);

    private static void RequireSameType(Delegate left, Delegate right)
    {
        if (!HaveSameType(left, right))
            throw new ArgumentException("The delegates are of different types.");
    }

    private static Delegate WithInvocations(Delegate[] invocations)
    {
        if (invocations.Length <= 1)
            return invocations.Length == 0 ? null : invocations[0];
        var combined = (Delegate)invocations[0].MemberwiseClone();
        combined._target = combined;
        combined._entry = Members.MulticastEntry(RuntimeType.Of(combined)._id);
        combined._invocations = invocations;
        return combined;
    }

    private static ReadOnlySpan<Delegate> Invocations(in Delegate source) =>
        source._invocations ?? new ReadOnlySpan<Delegate>(in source);

    private Delegate At(int index) => _invocations is null ? this : _invocations[index];

    private bool MatchesAt(int start, Delegate run)
    {
        for (int i = 0; i < run.Count; i++)
        {
            Delegate left = At(start + i);
            Delegate right = run.At(i);
            bool sameTarget = left.IsOpen ? right.IsOpen : left._target == right._target && !right.IsOpen;
            if (!sameTarget || left._method != right._method)
                return false;
        }
        return true;
    }
}
