namespace Microsoft.VisualBasic;

/// <summary>How strings are compared: by their code units, or as text without regard to case.</summary>
public enum CompareMethod
{
    Binary = 0,
    Text = 1,
}
