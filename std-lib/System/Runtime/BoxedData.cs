namespace System.Runtime;

/// <summary>A view of any object that finds its first byte after the header.</summary>
internal sealed class BoxedData
{
    internal const int HeaderSize = 8;

    private byte _first;

    internal static ref byte Of(object instance) => ref Unsafe.As<BoxedData>(instance)._first;

    /// <summary>The distance from that byte to an instance field.</summary>
    internal static int OffsetOf(int field) =>
        Members.FieldOffset(field) - (RuntimeType.FromId(Members.FieldOwner(field)).IsValueType ? 0 : HeaderSize);
}
