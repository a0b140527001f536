// Visible fields and properties have unsigned, pointer or volatile declarations.
using System;

[assembly: CLSCompliant(true)]

public unsafe class Packet
{
    public int Length;
    public uint Sequence; // warning CS3003
    public byte* Data; // warning CS3003
    public volatile bool Ready; // warning CS3026
    internal volatile bool Sent = true;
    protected ushort Port { get; set; } // warning CS3003
    public ulong? Stamp { get; set; } // warning CS3003
    internal sbyte Flags { get; set; }

    [CLSCompliant(false)]
    public uint Checksum { get; set; }
}
