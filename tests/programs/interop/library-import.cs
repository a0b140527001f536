// LibraryImport works without its source generator.
using System;
using System.Runtime.InteropServices;

static partial class Program
{
    [LibraryImport("libc", StringMarshalling = StringMarshalling.Utf8)]
    private static partial nint strlen(string text);

    [LibraryImport("libc", EntryPoint = "strlen", StringMarshalling = StringMarshalling.Utf16)]
    private static partial nint LengthOfWide(string text);

    [LibraryImport("libc", SetLastError = true)]
    internal static partial int close(int descriptor);

    [LibraryImport("libc")]
    static partial void memset(ref int place, int value, nint size);

    static void Main()
    {
        int filled = 0;
        memset(ref filled, 1, 2);
        var (status, error) = (close(-1), Marshal.GetLastPInvokeError());
        Console.WriteLine($"{strlen("aé")} {LengthOfWide("abc")} {status} {error} {filled}");
    }
}
