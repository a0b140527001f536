namespace System;

/// <summary>Receives reports of progress.</summary>
public interface IProgress<in T>
{
    void Report(T value);
}
