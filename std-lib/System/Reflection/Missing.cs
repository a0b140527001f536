namespace System.Reflection;

/// <summary>Stands for an argument that is left out, so that its parameter's default value is used.</summary>
public sealed class Missing
{
    public static readonly Missing Value = new Missing();

    private Missing()
    {
    }
}
