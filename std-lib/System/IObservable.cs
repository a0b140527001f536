namespace System;

/// <summary>Pushes values to its subscribers.</summary>
public interface IObservable<out T>
{
    IDisposable Subscribe(IObserver<T> observer);
}
