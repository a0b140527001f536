namespace System.Text.Json;

// The conversions of values that are not containers.
public readonly partial struct JsonElement
{
    public bool GetBoolean() => Token.Boolean;

    public string? GetString() => Token.String;

    public byte GetByte() => JsonToken.Require(TryGetByte(out byte value), value);

    public bool TryGetByte(out byte value) => Token.TryGetInteger(out value);

    public sbyte GetSByte() => JsonToken.Require(TryGetSByte(out sbyte value), value);

    public bool TryGetSByte(out sbyte value) => Token.TryGetInteger(out value);

    public short GetInt16() => JsonToken.Require(TryGetInt16(out short value), value);

    public bool TryGetInt16(out short value) => Token.TryGetInteger(out value);

    public ushort GetUInt16() => JsonToken.Require(TryGetUInt16(out ushort value), value);

    public bool TryGetUInt16(out ushort value) => Token.TryGetInteger(out value);

    public int GetInt32() => JsonToken.Require(TryGetInt32(out int value), value);

    public bool TryGetInt32(out int value) => Token.TryGetInteger(out value);

    public uint GetUInt32() => JsonToken.Require(TryGetUInt32(out uint value), value);

    public bool TryGetUInt32(out uint value) => Token.TryGetInteger(out value);

    public long GetInt64() => JsonToken.Require(TryGetInt64(out long value), value);

    public bool TryGetInt64(out long value) => Token.TryGetInteger(out value);

    public ulong GetUInt64() => JsonToken.Require(TryGetUInt64(out ulong value), value);

    public bool TryGetUInt64(out ulong value) => Token.TryGetInteger(out value);

    public float GetSingle() => JsonToken.Require(TryGetSingle(out float value), value);

    public bool TryGetSingle(out float value) => Token.TryGetReal(out value);

    public double GetDouble() => JsonToken.Require(TryGetDouble(out double value), value);

    public bool TryGetDouble(out double value) => Token.TryGetReal(out value);

    public decimal GetDecimal() => JsonToken.Require(TryGetDecimal(out decimal value), value);

    public bool TryGetDecimal(out decimal value) => Token.TryGetReal(out value);

    public Guid GetGuid() => JsonToken.Require(TryGetGuid(out Guid value), value);

    public bool TryGetGuid(out Guid value) => Token.TryGetGuid(out value);

    public DateTime GetDateTime() => JsonToken.Require(TryGetDateTime(out DateTime value), value);

    public bool TryGetDateTime(out DateTime value) => Token.TryGetDateTime(out value);

    public DateTimeOffset GetDateTimeOffset() =>
        JsonToken.Require(TryGetDateTimeOffset(out DateTimeOffset value), value);

    public bool TryGetDateTimeOffset(out DateTimeOffset value) => Token.TryGetDateTimeOffset(out value);

    public byte[] GetBytesFromBase64() => JsonToken.Require(TryGetBytesFromBase64(out byte[] value), value);

    public bool TryGetBytesFromBase64([NotNullWhen(true)] out byte[]? value) => Token.TryGetBytes(out value);
}
