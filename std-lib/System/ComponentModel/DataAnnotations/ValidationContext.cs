using System.Linq;
using System.Reflection;

namespace System.ComponentModel.DataAnnotations;

/// <summary>The object and the member that a check is for.</summary>
public sealed class ValidationContext(
    object instance, IServiceProvider? serviceProvider, IDictionary<object, object?>? items) : IServiceProvider
{
    public ValidationContext(object instance) : this(instance, null, null)
    {
    }

    public ValidationContext(object instance, IDictionary<object, object?>? items) : this(instance, null, items)
    {
    }

    public object ObjectInstance { get; } = instance ?? throw new ArgumentNullException(nameof(instance));

    public Type ObjectType => ObjectInstance.GetType();

    public string? MemberName { get; set; }

    public string DisplayName
    {
        get => field ?? Property?.GetCustomAttribute<DisplayAttribute>()?.Name ?? MemberName ?? ObjectType.Name;
        set;
    }

    public IDictionary<object, object?> Items { get; } = items?.ToDictionary() ?? [];

    internal PropertyInfo Property => MemberName == null ? null : ObjectType.GetProperty(MemberName);

    public object? GetService(Type serviceType) => serviceProvider?.GetService(serviceType);
}
