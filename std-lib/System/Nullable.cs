namespace System;

/// <summary>Compares nullable values, and finds their underlying types.</summary>
public static class Nullable
{
    public static int Compare<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue && n2.HasValue ? DefaultComparison.Compare(n1.value, n2.value) : n1.HasValue.CompareTo(n2.HasValue);

    public static bool Equals<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue == n2.HasValue && (!n1.HasValue || DefaultComparison.AreEqual(n1.value, n2.value));

    public static ref readonly T GetValueRefOrDefaultRef<T>(ref readonly T? nullable) where T : struct =>
        ref nullable.value;

    internal static bool TryGet<T>(T? source, out T value) where T : struct
    {
        value = source.value;
        return source.HasValue;
    }

    public static Type? GetUnderlyingType(Type nullableType)
    {
        Require.NotNull(nullableType, nameof(nullableType));
        bool isNullable = nullableType.IsGenericType && !nullableType.IsGenericTypeDefinition
            && nullableType.GetGenericTypeDefinition() == typeof(Nullable<>);
        return isNullable ? nullableType.GetGenericArguments()[0] : null;
    }
}
