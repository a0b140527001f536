namespace System.Text;

/// <summary>The normal forms of Unicode text.</summary>
public enum NormalizationForm
{
    FormC = 1,
    FormD = 2,
    FormKC = 5,
    FormKD = 6,
}
