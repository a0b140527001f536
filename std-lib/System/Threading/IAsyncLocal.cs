namespace System.Threading;

/// <summary>An <see cref="AsyncLocal{T}"/> of any type.</summary>
internal interface IAsyncLocal
{
    void OnChanged(object previous, object current, bool isContextSwitch);
}
