#nullable enable
using System;
using System.Runtime.InteropServices;

public enum Level : byte { Low = 1 }

public delegate ref readonly T Reader<T>(in T source) where T : unmanaged;

[StructLayout(LayoutKind.Explicit, Size = 16)]
public unsafe struct Overlay
{
    [FieldOffset(0)] public long Whole;
    [FieldOffset(0)] public fixed byte Bytes[8];
}

public abstract class Shape : IDisposable
{
    public const string Kind = "shape";

    public abstract (int Width, string? Unit) this[params Level[] levels] { get; }

    void IDisposable.Dispose() { }

    [DllImport("libc", EntryPoint = "puts", SetLastError = true)]
    static extern int Print([MarshalAs(UnmanagedType.LPUTF8Str)] string text, decimal scale = 1.5m);
}
