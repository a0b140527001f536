using System.Runtime;

namespace System;

/// <summary>The base class of enumerations.</summary>
public abstract class Enum : ValueType, IComparable, ISpanFormattable, IPrimitive
{
    protected Enum()
    {
    }

    private EnumInfo Info => RuntimeType.Of(this).EnumInfo;

    private ulong Bits => BitsOf(this, Info);

    public static Type GetUnderlyingType(Type enumType) => InfoOf(enumType).Underlying;

    public static string? GetName<TEnum>(TEnum value) where TEnum : struct, Enum =>
        InfoOf<TEnum>().NameOf(BitsOf(value));

    public static string? GetName(Type enumType, object value)
    {
        EnumInfo info = InfoOf(enumType);
        ulong wide = Widen(value);
        ulong bits = IntegerBits.Truncate(wide, info.Size);
        return info.Widen(bits) == wide ? info.NameOf(bits) : null;
    }

    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => GetNames(typeof(TEnum));

    public static string[] GetNames(Type enumType) => (string[])InfoOf(enumType).Names.Clone();

    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum
    {
        ulong[] values = InfoOf<TEnum>().Values;
        var result = new TEnum[values.Length];
        for (int i = 0; i < result.Length; i++)
            result[i] = FromBits<TEnum>(values[i]);
        return result;
    }

    public static Array GetValues(Type enumType) => ValuesAs(InfoOf(enumType), enumType);

    public static Array GetValuesAsUnderlyingType<TEnum>() where TEnum : struct, Enum =>
        GetValuesAsUnderlyingType(typeof(TEnum));

    public static Array GetValuesAsUnderlyingType(Type enumType) =>
        ValuesAs(InfoOf(enumType), GetUnderlyingType(enumType));

    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum => GetName(value) is not null;

    public static bool IsDefined(Type enumType, object value)
    {
        EnumInfo info = InfoOf(enumType);
        Require.NotNull(value, nameof(value));
        if (value is string name)
            return Array.IndexOf(info.Names, name) >= 0;
        if (!IsInteger(value))
            throw new InvalidOperationException(
                "A value of type '" + value.GetType() + "' cannot be a member of an enum.");
        return info.NameOf(ExactBits(info, value)) is not null;
    }

    public static string Format(Type enumType, object value, string format)
    {
        EnumInfo info = InfoOf(enumType);
        Require.NotNull(value, nameof(value));
        Require.NotNull(format, nameof(format));
        return info.Format(ExactBits(info, value), format);
    }

    public static bool TryFormat<TEnum>(
        TEnum value, Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default)
        where TEnum : struct =>
        TryFormat(InfoOf(typeof(TEnum)), BitsOf(value), destination, out charsWritten, format);

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);

    public static object Parse(Type enumType, string value, bool ignoreCase) =>
        Parse(enumType, Require.Text(value, nameof(value)), ignoreCase);

    public static object Parse(Type enumType, ReadOnlySpan<char> value) => Parse(enumType, value, false);

    public static object Parse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase)
    {
        EnumInfo info = InfoOf(enumType);
        return info.Box(info.Parse(value, ignoreCase));
    }

    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);

    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct =>
        Parse<TEnum>(Require.Text(value, nameof(value)), ignoreCase);

    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) where TEnum : struct => Parse<TEnum>(value, false);

    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase) where TEnum : struct =>
        FromBits<TEnum>(InfoOf(typeof(TEnum)).Parse(value, ignoreCase));

    public static bool TryParse(Type enumType, string? value, [NotNullWhen(true)] out object? result) =>
        TryParse(enumType, value, false, out result);

    public static bool TryParse(
        Type enumType, string? value, bool ignoreCase, [NotNullWhen(true)] out object? result) =>
        TryParse(enumType, value.AsSpan(), ignoreCase, out result);

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, [NotNullWhen(true)] out object? result) =>
        TryParse(enumType, value, false, out result);

    public static bool TryParse(
        Type enumType, ReadOnlySpan<char> value, bool ignoreCase, [NotNullWhen(true)] out object? result)
    {
        EnumInfo info = InfoOf(enumType);
        result = info.TryParse(value, ignoreCase, out ulong bits) ? info.Box(bits) : null;
        return result is not null;
    }

    public static bool TryParse<TEnum>([NotNullWhen(true)] string? value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);

    public static bool TryParse<TEnum>([NotNullWhen(true)] string? value, bool ignoreCase, out TEnum result)
        where TEnum : struct =>
        TryParse(value.AsSpan(), ignoreCase, out result);

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result) where TEnum : struct
    {
        bool parsed = InfoOf(typeof(TEnum)).TryParse(value, ignoreCase, out ulong bits);
        result = FromBits<TEnum>(parsed ? bits : 0);
        return parsed;
    }

    public static object ToObject(Type enumType, object value) => InfoOf(enumType).Box(Widen(value));

    public static object ToObject(Type enumType, sbyte value) => InfoOf(enumType).Box((ulong)value);

    public static object ToObject(Type enumType, byte value) => InfoOf(enumType).Box(value);

    public static object ToObject(Type enumType, short value) => InfoOf(enumType).Box((ulong)value);

    public static object ToObject(Type enumType, ushort value) => InfoOf(enumType).Box(value);

    public static object ToObject(Type enumType, int value) => InfoOf(enumType).Box((ulong)value);

    public static object ToObject(Type enumType, uint value) => InfoOf(enumType).Box(value);

    public static object ToObject(Type enumType, long value) => InfoOf(enumType).Box((ulong)value);

    public static object ToObject(Type enumType, ulong value) => InfoOf(enumType).Box(value);

    public bool HasFlag(Enum flag)
    {
        Require.NotNull(flag, nameof(flag));
        EnumInfo info = Info;
        ulong wanted = BitsOfSameType(flag, info);
        return (BitsOf(this, info) & wanted) == wanted;
    }

    public int CompareTo(object? target)
    {
        if (target is null)
            return 1;
        EnumInfo info = Info;
        ulong left = info.Widen(BitsOf(this, info));
        ulong right = info.Widen(BitsOfSameType(target, info));
        // Like the small integer types themselves, small enums answer with the difference.
        if (info.Size < 4)
            return (int)left - (int)right;
        return info.IsSigned ? ((long)left).CompareTo((long)right) : left.CompareTo(right);
    }

    public override bool Equals([NotNullWhen(true)] object? obj)
    {
        if (obj is null || RuntimeHelpers.TypeIdOf(obj) != RuntimeHelpers.TypeIdOf(this))
            return false;
        EnumInfo info = Info;
        return BitsOf(this, info) == BitsOf(obj, info);
    }

    public override int GetHashCode()
    {
        EnumInfo info = Info;
        ulong bits = BitsOf(this, info);
        return info.Size == 8 ? bits.GetHashCode() : (int)info.Widen(bits);
    }

    public TypeCode GetTypeCode() => Info.Code;

    public override string ToString()
    {
        EnumInfo info = Info;
        return info.Format(BitsOf(this, info));
    }

    public string ToString(string? format) => string.IsNullOrEmpty(format) ? ToString() : Info.Format(Bits, format);

    public string ToString(IFormatProvider? provider) => ToString();

    public string ToString(string? format, IFormatProvider? provider) => ToString(format);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(Info, Bits, destination, out charsWritten, format);

    private static EnumInfo InfoOf<TEnum>() where TEnum : struct, Enum =>
        Unsafe.As<RuntimeType>(typeof(TEnum)).EnumInfo;

    private static EnumInfo InfoOf(Type enumType)
    {
        Require.NotNull(enumType, nameof(enumType));
        if (!enumType.IsEnum)
            throw new ArgumentException("'" + enumType + "' is not an enum.", nameof(enumType));
        return ((RuntimeType)enumType).EnumInfo;
    }

    private static ulong BitsOf(object box, EnumInfo info) => IntegerBits.Read(ref BoxedData.Of(box), info.Size);

    private static ulong BitsOf<TEnum>(TEnum value) =>
        IntegerBits.Read(ref Unsafe.As<TEnum, byte>(ref value), Unsafe.SizeOf<TEnum>());

    private static TEnum FromBits<TEnum>(ulong bits) => Unsafe.As<ulong, TEnum>(ref bits);

    private ulong BitsOfSameType(object other, EnumInfo info) =>
        RuntimeHelpers.TypeIdOf(other) == RuntimeHelpers.TypeIdOf(this)
            ? BitsOf(other, info)
            : throw WrongType(info, other);

    /// <summary>The bits of a value of the enum or of its underlying type.</summary>
    private static ulong ExactBits(EnumInfo info, object value) =>
        value.GetType() == info.Type || value.GetType() == info.Underlying
            ? BitsOf(value, info)
            : throw WrongType(info, value);

    private static ArgumentException WrongType(EnumInfo info, object value) =>
        new ArgumentException("A value of '" + info.Type + "' is needed, not one of '" + value.GetType() + "'.");

    private static bool IsInteger(object value) => value.GetType().Code is >= TypeCode.Boolean and <= TypeCode.UInt64;

    /// <summary>Any integer or enum, widened to 64 bits.</summary>
    private static ulong Widen(object value)
    {
        Require.NotNull(value, nameof(value));
        if (!IsInteger(value))
            throw new ArgumentException(
                "An enum or an integer is needed, not a '" + value.GetType() + "'.", nameof(value));
        RuntimeType type = RuntimeType.Of(value);
        ulong bits = IntegerBits.Read(ref BoxedData.Of(value), type.Size);
        return IntegerBits.IsSigned(type.Code) ? (ulong)IntegerBits.SignExtend(bits, type.Size) : bits;
    }

    private static Array ValuesAs(EnumInfo info, Type element)
    {
        Array values = ArrayLayout.Create(element, new[] { info.Values.Length }, null);
        for (int i = 0; i < info.Values.Length; i++)
            ArrayLayout.SetElement(values, i, info.Box(info.Values[i]));
        return values;
    }

    private static bool TryFormat(
        EnumInfo info, ulong bits, Span<char> destination, out int charsWritten, ReadOnlySpan<char> format) =>
        TextBuilder.TryCopy(
            format.IsEmpty ? info.Format(bits) : info.Format(bits, format.ToString()), destination, out charsWritten);
}
