namespace System.Text.RegularExpressions;

/// <summary>
/// The base of the matchers that .NET's source generator writes, so that assemblies which have them load.
/// </summary>
public abstract class RegexRunner
{
}
