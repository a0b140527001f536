namespace System.Runtime.CompilerServices;

/// <summary>The modifier of a <c>volatile</c> field.</summary>
public static class IsVolatile
{
}
