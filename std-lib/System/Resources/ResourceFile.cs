using System.IO;

namespace System.Resources;

/// <summary>Reads the strings of a <c>.resources</c> file, of version 2.</summary>
internal static class ResourceFile
{
    private const uint Magic = 0xBEEFCACE;
    private const int NullCode = 0;
    private const int StringCode = 1;

    /// <summary>The values by name. One that is neither text nor null is given as the code of its type.</summary>
    public static Dictionary<string, object> Read(Stream stream)
    {
        using var reader = new BinaryReader(stream);
        int count = ReadHeader(reader);

        // A hash and an offset for each name come next, which only a search would need.
        stream.Position += 2L * sizeof(int) * count;
        int valuesStart = reader.ReadInt32();
        var values = new Dictionary<string, object>();
        for (int i = 0; i < count; i++)
        {
            string name = Encoding.Unicode.GetString(reader.ReadBytes(reader.Read7BitEncodedInt()));
            (int offset, long next) = (reader.ReadInt32(), stream.Position);
            stream.Position = valuesStart + offset;
            values[name] = reader.Read7BitEncodedInt() switch
            {
                NullCode => null,
                StringCode => reader.ReadString(),
                int code => code,
            };
            stream.Position = next;
        }

        return values;
    }

    /// <summary>Passes the names of readers and types, and returns the number of resources.</summary>
    private static int ReadHeader(BinaryReader reader)
    {
        Stream stream = reader.BaseStream;
        bool hasMagic = reader.ReadUInt32() == Magic;
        stream.Position += sizeof(int);
        stream.Seek(reader.ReadInt32(), SeekOrigin.Current);
        if (!hasMagic || reader.ReadInt32() != 2)
            throw new BadImageFormatException("The resources are not in a format that is known.");
        int count = reader.ReadInt32();
        for (int types = reader.ReadInt32(); types > 0; types--)
            reader.ReadString();
        stream.Position += -stream.Position & 7;
        return count;
    }
}
