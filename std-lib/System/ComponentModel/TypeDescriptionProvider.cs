namespace System.ComponentModel;

/// <summary>Stands for attributes that were added to a type while the program runs.</summary>
public abstract class TypeDescriptionProvider
{
    private protected TypeDescriptionProvider()
    {
    }
}
