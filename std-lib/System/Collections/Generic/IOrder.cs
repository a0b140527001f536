namespace System.Collections.Generic;

/// <summary>
/// The order of a sort. Both directions are asked for, because a careless comparer need not be symmetric.
/// </summary>
internal interface IOrder<T>
{
    bool Precedes(T left, T right);

    bool Follows(T left, T right);
}
