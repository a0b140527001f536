namespace System;

/// <summary>A typed reference that does not keep its target alive.</summary>
public sealed class WeakReference<T> where T : class?
{
    private readonly WeakReference _reference;

    public WeakReference(T target) : this(target, false)
    {
    }

    public WeakReference(T target, bool trackResurrection) => _reference = new WeakReference(target, trackResurrection);

    public void SetTarget(T target) => _reference.Target = target;

    public bool TryGetTarget([MaybeNullWhen(false)] [NotNullWhen(true)] out T target)
    {
        target = Unsafe.As<T>(_reference.Target);
        return target != null;
    }
}
