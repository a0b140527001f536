namespace System.Reflection;

/// <summary>The stored arguments of an attribute cannot be read.</summary>
public class CustomAttributeFormatException : FormatException
{
    public CustomAttributeFormatException() : base("The arguments of an attribute are damaged.")
    {
    }

    public CustomAttributeFormatException(string? message) : base(message)
    {
    }

    public CustomAttributeFormatException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
