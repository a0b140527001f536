namespace System.Resources;

/// <summary>An assembly lacks the resources that its code asks for.</summary>
public class MissingManifestResourceException : SystemException
{
    public MissingManifestResourceException() : base("The resources are not in the assembly.")
    {
    }

    public MissingManifestResourceException(string? message) : base(message)
    {
    }

    public MissingManifestResourceException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
