namespace System;

/// <summary>Receives the values that an observable pushes.</summary>
public interface IObserver<in T>
{
    void OnNext(T value);

    void OnError(Exception error);

    void OnCompleted();
}
