using System.Collections.Immutable;

namespace System.Text.Json;

/// <summary>The objects and arrays that are open. A copy is independent of its original.</summary>
internal struct Nesting
{
    private const int Width = 64;

    // A bit for each level, set for an object, with the innermost lowest.
    private ulong _bits;
    private ImmutableStack<ulong> _outer;

    public int Depth { readonly get; private set; }

    public readonly bool IsInObject => (_bits & 1) != 0;

    public void Push(bool isObject)
    {
        if (Depth > 0 && Depth % Width == 0)
            _outer = (_outer ?? []).Push(_bits);

        _bits = _bits << 1 | (isObject ? 1u : 0);
        Depth++;
    }

    public void Pop()
    {
        _bits >>= 1;
        if (--Depth > 0 && Depth % Width == 0)
            _outer = _outer.Pop(out _bits);
    }
}
