namespace System;

/// <summary>Releases a resource at a known time.</summary>
public interface IDisposable
{
    void Dispose();
}
