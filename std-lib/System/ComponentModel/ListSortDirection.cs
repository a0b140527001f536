namespace System.ComponentModel;

/// <summary>The way that a list is sorted.</summary>
public enum ListSortDirection
{
    Ascending,
    Descending,
}
