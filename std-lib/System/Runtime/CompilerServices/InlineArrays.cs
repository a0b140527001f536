namespace System.Runtime.CompilerServices;

/// <summary>2 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(2)]
public struct InlineArray2<T>
{
    private T _element;
}

/// <summary>3 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(3)]
public struct InlineArray3<T>
{
    private T _element;
}

/// <summary>4 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(4)]
public struct InlineArray4<T>
{
    private T _element;
}

/// <summary>5 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(5)]
public struct InlineArray5<T>
{
    private T _element;
}

/// <summary>6 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(6)]
public struct InlineArray6<T>
{
    private T _element;
}

/// <summary>7 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(7)]
public struct InlineArray7<T>
{
    private T _element;
}

/// <summary>8 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(8)]
public struct InlineArray8<T>
{
    private T _element;
}

/// <summary>9 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(9)]
public struct InlineArray9<T>
{
    private T _element;
}

/// <summary>10 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(10)]
public struct InlineArray10<T>
{
    private T _element;
}

/// <summary>11 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(11)]
public struct InlineArray11<T>
{
    private T _element;
}

/// <summary>12 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(12)]
public struct InlineArray12<T>
{
    private T _element;
}

/// <summary>13 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(13)]
public struct InlineArray13<T>
{
    private T _element;
}

/// <summary>14 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(14)]
public struct InlineArray14<T>
{
    private T _element;
}

/// <summary>15 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(15)]
public struct InlineArray15<T>
{
    private T _element;
}

/// <summary>16 consecutive values, in which compilers pass a <c>params</c> span.</summary>
[InlineArray(16)]
public struct InlineArray16<T>
{
    private T _element;
}
