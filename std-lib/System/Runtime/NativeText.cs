namespace System.Runtime;

/// <summary>Prepares strings for native functions. The JIT calls it.</summary>
internal static class NativeText
{
    public static byte[] ToUtf8(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");
}
