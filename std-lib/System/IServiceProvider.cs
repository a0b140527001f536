namespace System;

/// <summary>Supplies services by their type.</summary>
public interface IServiceProvider
{
    object? GetService(Type serviceType);
}
