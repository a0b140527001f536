namespace System.Runtime.Hosting;

/// <summary>
/// Encodes a message for the host. It is built in the heap, so the limits on memory and time apply to it.
/// </summary>
internal sealed class MessageWriter
{
    /// <summary>An array that is nested deeper, or inside itself, is sent as an object.</summary>
    private const int MaxDepth = 32;

    private readonly List<byte> _bytes = new(32);
    private readonly List<Array> _enclosing = new();

    internal static byte[] Write(params object[] parts)
    {
        var writer = new MessageWriter();
        writer.WriteArray(parts);
        return writer._bytes.ToArray();
    }

    private void WriteValue(object value)
    {
        switch (value)
        {
            case null:
                _bytes.Add((byte)MessageTag.Null);
                break;
            case bool truth:
                Write(MessageTag.Boolean, truth);
                break;
            case Enum:
                WriteValue(Convert.ChangeType(value, Enum.GetUnderlyingType(value.GetType())));
                break;
            case int or short or ushort or sbyte or byte:
                Write(MessageTag.Int32, Convert.ToInt32(value));
                break;
            case long or uint or ulong and <= long.MaxValue:
                Write(MessageTag.Int64, Convert.ToInt64(value));
                break;
            case double or float:
                Write(MessageTag.Double, Convert.ToDouble(value));
                break;
            case string or char:
                WriteBytes(MessageTag.String, Encoding.UTF8.GetBytes(value.ToString()));
                break;
            case byte[] bytes when value.GetType() == typeof(byte[]):
                WriteBytes(MessageTag.Bytes, bytes);
                break;
            case Array array when array.GetType().IsSZArray && _enclosing.Count < MaxDepth
                && !_enclosing.Contains(array):
                WriteArray(array);
                break;
            default:
                Write(MessageTag.Object, HostObjects.Hold(value is HostReference reference ? reference.Target : value));
                break;
        }
    }

    private void WriteArray(Array array)
    {
        Write(MessageTag.Array, array.Length);
        _enclosing.Add(array);
        foreach (object element in array)
            WriteValue(element);
        _enclosing.RemoveAt(_enclosing.Count - 1);
    }

    private void WriteBytes(MessageTag tag, byte[] bytes)
    {
        Write(tag, bytes.Length);
        _bytes.AddRange(bytes);
    }

    private void Write<T>(MessageTag tag, T payload) where T : struct
    {
        _bytes.Add((byte)tag);
        foreach (byte part in MemoryMarshal.AsBytes(new ReadOnlySpan<T>(in payload)))
            _bytes.Add(part);
    }
}
