namespace System.ComponentModel;

/// <summary>The object and the property that a conversion is for.</summary>
public interface ITypeDescriptorContext : IServiceProvider
{
    object? Instance { get; }

    PropertyDescriptor? PropertyDescriptor { get; }
}
