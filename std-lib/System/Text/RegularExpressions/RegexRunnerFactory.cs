namespace System.Text.RegularExpressions;

/// <summary>Makes the matchers that .NET's source generator writes. Their patterns are compiled anew instead.</summary>
public abstract class RegexRunnerFactory
{
    protected internal abstract RegexRunner CreateInstance();
}
