namespace System.Runtime.CompilerServices;

/// <summary>15 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(15)]
public struct InlineArray15<T>
{
    private T _element;
}
