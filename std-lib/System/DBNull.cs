namespace System;

/// <summary>A value that does not exist, as distinct from null.</summary>
public sealed class DBNull
{
    public static readonly DBNull Value = new DBNull();

    private DBNull()
    {
    }

    public TypeCode GetTypeCode() => TypeCode.DBNull;

    public override string ToString() => "";

    public string ToString(IFormatProvider? provider) => "";
}
