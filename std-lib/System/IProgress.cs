namespace System;

/// <summary>Receives reports of an operation's progress.</summary>
public interface IProgress<in T>
{
    void Report(T value);
}
