namespace System.Runtime.Hosting;

/// <summary>The first byte of each value in a message. <c>src/embedding/message.rs</c> has the host's side.</summary>
internal enum MessageTag : byte
{
    Null,
    Boolean,
    Int32,
    Int64,
    Double,
    String,
    Bytes,
    Array,
    Object,
}
