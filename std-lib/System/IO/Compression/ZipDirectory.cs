namespace System.IO.Compression;

/// <summary>The list of entries at the end of a zip file (APPNOTE, sections 4.3.12 to 4.3.16).</summary>
internal static class ZipDirectory
{
    private const int EndLength = 22;
    private const int LocatorLength = 20;

    private static ReadOnlySpan<byte> EndSignature => [0x50, 0x4B, 5, 6];

    private static ReadOnlySpan<byte> LocatorSignature => [0x50, 0x4B, 6, 7];

    public static (List<ZipRecord> Records, string Comment) Read(Stream stream, Encoding names)
    {
        var reader = new BinaryReader(stream);
        stream.Position = Math.Max(stream.Length - LocatorLength - EndLength - ushort.MaxValue, 0);
        ReadOnlySpan<byte> tail = reader.ReadBytes((int)(stream.Length - stream.Position));
        int end = tail[..Math.Max(tail.Length - EndLength + EndSignature.Length, 0)].LastIndexOf(EndSignature);
        if (end < 0)
            throw new InvalidDataException("This is not a zip file: it has no directory at its end.");

        (long count, long start) =
            (BitConverter.ToUInt16(tail[(end + 10)..]), BitConverter.ToUInt32(tail[(end + 16)..]));
        var records = new List<ZipRecord>();
        try
        {
            if (end >= LocatorLength && tail[(end - LocatorLength)..].StartsWith(LocatorSignature))
            {
                stream.Position = BitConverter.ToInt64(tail[(end - 12)..]) + 32;
                (count, _, start) = (reader.ReadInt64(), reader.ReadInt64(), reader.ReadInt64());
            }

            for (stream.Position = start; records.Count < count;)
                records.Add(ZipRecord.ReadCentral(reader, names));
        }
        catch (Exception failure) when (failure is EndOfStreamException or ArgumentOutOfRangeException
            or OverflowException)
        {
            throw new InvalidDataException("The directory of the zip file is damaged.", failure);
        }

        return (records, names.GetString(tail[(end + EndLength)..]));
    }

    public static void Write(ZipOutput output, List<ZipRecord> records, string comment, Encoding names)
    {
        var writer = new BinaryWriter(output);
        long start = output.Written;
        ushort count = records.Count < ushort.MaxValue
            ? (ushort)records.Count
            : throw new NotSupportedException("Zip files of 65,535 entries or more cannot be written.");
        records.ForEach(record => record.WriteCentral(writer, names));
        uint length = ZipRecord.Narrow(output.Written - start);
        writer.Write(EndSignature);
        writer.Write(0);
        writer.Write(count);
        writer.Write(count);
        writer.Write(length);
        writer.Write(ZipRecord.Narrow(start));
        writer.Write(checked((ushort)names.GetByteCount(comment)));
        writer.Write(names.GetBytes(comment));
    }
}
