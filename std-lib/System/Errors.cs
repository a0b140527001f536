namespace System;

/// <summary>Makes the exceptions that many parts of the library throw.</summary>
internal static class Errors
{
    public static Exception ReadOnly() => new NotSupportedException("The collection is read-only.");

    public static Exception FixedSize() => new NotSupportedException("The collection has a fixed size.");

    public static Exception NoCurrent() => new InvalidOperationException("The enumerator is not at an element.");

    public static Exception NotComparable(Exception cause) =>
        new InvalidOperationException("Two elements could not be compared.", cause);

    public static Exception UnknownOption(string name) =>
        new ArgumentException("The value is not one of the options.", name);

    public static Exception BadFormat() => new FormatException("The format specifier is not valid.");

    public static Exception BadNumber(ReadOnlySpan<char> text) =>
        new FormatException("'" + text.ToString() + "' is not a valid number.");

    public static Exception TooLargeFor(string type) =>
        new OverflowException("The value does not fit in " + type + ".");

    public static Exception WrongType(object value, Type type, string name) =>
        new ArgumentException("The value '" + value + "' is not of type " + type + ".", name);

    public static Exception NoAlternateKeys() =>
        new InvalidOperationException("The comparer does not know that type of key.");
}
