namespace System.IO.Compression;

/// <summary>What the headers of a zip file say of one entry (PKWARE's APPNOTE, section 4.3).</summary>
internal sealed class ZipRecord
{
    public const int RegularFile = 0x8000;
    public const int Folder = 0x4000;
    public const ushort Stored = 0;
    public const ushort Deflated = 8;
    public const ushort Encrypted = 1;
    public const ushort SizesFollow = 8;
    private const ushort IsUtf8 = 0x800;
    private const uint LocalSignature = 0x04034B50;
    private const uint CentralSignature = 0x02014B50;
    private const uint SizesSignature = 0x08074B50;
    private const ushort NeededVersion = 20;
    private const ushort MadeOnUnix = 0x300;
    private const ushort Zip64Field = 1;
    private const int FirstYear = 1980;
    public string Name;
    public string Comment = "";
    public ushort Flags;
    public ushort Method;
    public DateTime Time;
    public uint Crc;
    public long Length;
    public long CompressedLength;
    public int Attributes;
    public long Offset;

    public static DateTime Representable(DateTime time) =>
        time.Year is >= FirstYear and < FirstYear + 128 ? time : new DateTime(FirstYear, 1, 1);

    public static uint Narrow(long size) =>
        size < uint.MaxValue
            ? (uint)size
            : throw new NotSupportedException("Zip files of 4 GB or more cannot be written.");

    public static ZipRecord ReadCentral(BinaryReader reader, Encoding names)
    {
        Expect(reader, CentralSignature);
        reader.ReadUInt32();
        var record = new ZipRecord
        {
            Flags = reader.ReadUInt16(),
            Method = reader.ReadUInt16(),
            Time = Unpack(reader.ReadUInt32()),
            Crc = reader.ReadUInt32(),
            CompressedLength = reader.ReadUInt32(),
            Length = reader.ReadUInt32(),
        };
        (int name, int extra, int comment) = (reader.ReadUInt16(), reader.ReadUInt16(), reader.ReadUInt16());
        reader.ReadUInt32();
        (record.Attributes, record.Offset) = (reader.ReadInt32(), reader.ReadUInt32());
        Encoding encoding = (record.Flags & IsUtf8) != 0 ? Encoding.UTF8 : names;
        record.Name = encoding.GetString(reader.ReadBytes(name));
        record.ReadLargeSizes(new BinaryReader(new MemoryStream(reader.ReadBytes(extra))));
        record.Comment = encoding.GetString(reader.ReadBytes(comment));
        return record;
    }

    /// <summary>Where the entry's data starts.</summary>
    public long SkipLocal(Stream stream)
    {
        const int FixedLength = 30;
        var reader = new BinaryReader(stream);
        stream.Position = Offset;
        Expect(reader, LocalSignature);
        stream.Position = Offset + FixedLength - 2 * sizeof(ushort);
        return Offset + FixedLength + reader.ReadUInt16() + reader.ReadUInt16();
    }

    public void WriteLocal(BinaryWriter writer, Encoding names)
    {
        writer.Write(LocalSignature);
        writer.Write(WriteCommon(writer, names));
    }

    public void WriteSizes(BinaryWriter writer)
    {
        writer.Write(SizesSignature);
        WriteMeasures(writer);
    }

    public void WriteCentral(BinaryWriter writer, Encoding names)
    {
        writer.Write(CentralSignature);
        writer.Write((ushort)(MadeOnUnix | NeededVersion));
        byte[] name = WriteCommon(writer, names);
        byte[] comment = names.GetBytes(Comment);
        writer.Write(checked((ushort)comment.Length));
        writer.Write(0);
        writer.Write(Attributes);
        writer.Write(Narrow(Offset));
        writer.Write([.. name, .. comment]);
    }

    private static void Expect(BinaryReader reader, uint signature)
    {
        if (reader.ReadUInt32() != signature)
            throw new InvalidDataException("A header of the zip file is damaged.");
    }

    private static DateTime Unpack(uint packed)
    {
        int Bits(int first, int count) => (int)(packed >> first) & ((1 << count) - 1);

        return new DateTime(FirstYear + Bits(25, 7), Math.Clamp(Bits(21, 4), 1, 12), 1)
            .Add(new TimeSpan(Math.Max(Bits(16, 5) - 1, 0), Bits(11, 5), Bits(5, 6), 2 * Bits(0, 5)));
    }

    private void ReadLargeSizes(BinaryReader fields)
    {
        while (fields.BaseStream.Length - fields.BaseStream.Position >= 2 * sizeof(ushort))
        {
            (ushort id, ushort size) = (fields.ReadUInt16(), fields.ReadUInt16());
            if (id == Zip64Field)
            {
                (Length, CompressedLength, Offset) = (Widen(Length), Widen(CompressedLength), Widen(Offset));
                return;
            }

            fields.ReadBytes(size);
        }

        long Widen(long value) => value == uint.MaxValue ? fields.ReadInt64() : value;
    }

    /// <summary>Writes the fields that both headers have, and returns the name that follows them.</summary>
    private byte[] WriteCommon(BinaryWriter writer, Encoding names)
    {
        byte[] name = names.GetBytes(Name);
        bool needsFlag = names is UTF8Encoding && names.GetByteCount(Name + Comment) > Name.Length + Comment.Length;
        writer.Write(NeededVersion);
        writer.Write((ushort)(Flags | (needsFlag ? IsUtf8 : 0)));
        writer.Write(Method);
        writer.Write(
            (Time.Year - FirstYear) << 25 | Time.Month << 21 | Time.Day << 16 | Time.Hour << 11 | Time.Minute << 5
                | Time.Second / 2);
        WriteMeasures(writer);
        writer.Write(checked((ushort)name.Length));
        writer.Write((ushort)0);
        return name;
    }

    private void WriteMeasures(BinaryWriter writer)
    {
        writer.Write(Crc);
        writer.Write(Narrow(CompressedLength));
        writer.Write(Narrow(Length));
    }
}
