namespace System.Text.Json.Serialization;

/// <summary>Gives a member of an enum its name in JSON.</summary>
[AttributeUsage(AttributeTargets.Field)]
public class JsonStringEnumMemberNameAttribute(string name) : Attribute
{
    public string Name => name;
}
