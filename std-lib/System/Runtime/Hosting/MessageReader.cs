namespace System.Runtime.Hosting;

/// <summary>Decodes a message from the host. An array in it becomes a <see cref="HostArray"/>.</summary>
internal ref struct MessageReader(ReadOnlySpan<byte> rest)
{
    private ReadOnlySpan<byte> _rest = rest;

    /// <summary>
    /// A message is two arrays: the numbers of the objects that the host has let go of, and its parts.
    /// </summary>
    internal static object[] Read(byte[] message)
    {
        var reader = new MessageReader(message);
        foreach (long number in ((HostArray)reader.ReadValue()).Elements)
            HostObjects.Release(number);
        return ((HostArray)reader.ReadValue()).Elements;
    }

    private object ReadValue() => Read<MessageTag>() switch
    {
        MessageTag.Boolean => Read<bool>(),
        MessageTag.Int32 => Read<int>(),
        MessageTag.Int64 => Read<long>(),
        MessageTag.Double => Read<double>(),
        MessageTag.String => Encoding.UTF8.GetString(Take(Read<int>())),
        MessageTag.Bytes => Take(Read<int>()).ToArray(),
        MessageTag.Array => ReadArray(),
        MessageTag.Object => HostObjects.Find(Read<long>()),
        _ => (object)null,
    };

    private HostArray ReadArray()
    {
        var elements = new object[Read<int>()];
        for (int index = 0; index < elements.Length; index++)
            elements[index] = ReadValue();
        return new HostArray(elements);
    }

    private T Read<T>() where T : struct => MemoryMarshal.Read<T>(Take(Unsafe.SizeOf<T>()));

    private ReadOnlySpan<byte> Take(int count)
    {
        ReadOnlySpan<byte> taken = _rest[..count];
        _rest = _rest[count..];
        return taken;
    }
}
