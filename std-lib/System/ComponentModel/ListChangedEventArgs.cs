namespace System.ComponentModel;

/// <summary>Describes a change to a list.</summary>
public class ListChangedEventArgs(ListChangedType listChangedType, int newIndex, int oldIndex) : EventArgs
{
    public ListChangedEventArgs(ListChangedType listChangedType, int newIndex) : this(listChangedType, newIndex, -1)
    {
    }

    public ListChangedType ListChangedType => listChangedType;

    public int NewIndex => newIndex;

    public int OldIndex => oldIndex;
}
