namespace System.Diagnostics;

/// <summary>Checks that only builds with DEBUG defined make.</summary>
public static class Debug
{
    [Conditional("DEBUG")]
    public static void Assert(bool condition) => Check(condition, null);

    [Conditional("DEBUG")]
    public static void Assert(bool condition, [CallerArgumentExpression("condition")] string message = null) =>
        Check(condition, message);

    [Conditional("DEBUG")]
    public static void Fail(string message) => Check(false, message);

    private static void Check(bool condition, string message)
    {
        if (!condition)
            Environment.FailFast("Assertion failed.\n" + message);
    }
}
