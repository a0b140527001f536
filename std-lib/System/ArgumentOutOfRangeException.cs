namespace System;

/// <summary>An argument lies outside the range that is allowed.</summary>
public class ArgumentOutOfRangeException : ArgumentException
{
    private const string Text = "The value is outside the allowed range.";

    private readonly object _actualValue;

    public ArgumentOutOfRangeException() : base(Text)
    {
    }

    public ArgumentOutOfRangeException(string? paramName) : base(Text, paramName)
    {
    }

    public ArgumentOutOfRangeException(string? paramName, string? message) : base(message ?? Text, paramName)
    {
    }

    public ArgumentOutOfRangeException(string? message, Exception? innerException) : base(message, innerException)
    {
    }

    public ArgumentOutOfRangeException(string? paramName, object? actualValue, string? message)
        : this(paramName, message)
    {
        _actualValue = actualValue;
    }

    public virtual object? ActualValue => _actualValue;

    public override string Message =>
        _actualValue == null ? base.Message : base.Message + "\nActual value was " + _actualValue + ".";

    public static void ThrowIfZero<T>(T value, [CallerArgumentExpression("value")] string? paramName = null) =>
        Check(DefaultComparison.Compare(value, default) != 0, value, "differ from", 0, paramName);

    public static void ThrowIfNegative<T>(T value, [CallerArgumentExpression("value")] string? paramName = null) =>
        Check(DefaultComparison.Compare(value, default) >= 0, value, "be at least", 0, paramName);

    public static void ThrowIfNegativeOrZero<T>(
        T value, [CallerArgumentExpression("value")] string? paramName = null) =>
        Check(DefaultComparison.Compare(value, default) > 0, value, "be above", 0, paramName);

    public static void ThrowIfEqual<T>(
        T value, T other, [CallerArgumentExpression("value")] string? paramName = null) =>
        Check(!DefaultComparison.AreEqual(value, other), value, "differ from", other, paramName);

    public static void ThrowIfNotEqual<T>(
        T value, T other, [CallerArgumentExpression("value")] string? paramName = null) =>
        Check(DefaultComparison.AreEqual(value, other), value, "equal", other, paramName);

    public static void ThrowIfLessThan<T>(
        T value, T other, [CallerArgumentExpression("value")] string? paramName = null)
        where T : IComparable<T> =>
        Check(value.CompareTo(other) >= 0, value, "be at least", other, paramName);

    public static void ThrowIfLessThanOrEqual<T>(
        T value, T other, [CallerArgumentExpression("value")] string? paramName = null)
        where T : IComparable<T> =>
        Check(value.CompareTo(other) > 0, value, "be above", other, paramName);

    public static void ThrowIfGreaterThan<T>(
        T value, T other, [CallerArgumentExpression("value")] string? paramName = null)
        where T : IComparable<T> =>
        Check(value.CompareTo(other) <= 0, value, "be at most", other, paramName);

    public static void ThrowIfGreaterThanOrEqual<T>(
        T value, T other, [CallerArgumentExpression("value")] string? paramName = null)
        where T : IComparable<T> =>
        Check(value.CompareTo(other) < 0, value, "be below", other, paramName);

    private static void Check<T, TBound>(bool holds, T value, string rule, TBound bound, string paramName)
    {
        if (!holds)
            Fail(value, rule, bound, paramName);
    }

    private static void Fail(object value, string rule, object bound, string paramName) =>
        throw new ArgumentOutOfRangeException(paramName, value, "The value must " + rule + " " + bound + ".");
}
