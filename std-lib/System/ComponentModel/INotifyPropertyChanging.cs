namespace System.ComponentModel;

/// <summary>An object that says when a property is about to change.</summary>
public interface INotifyPropertyChanging
{
    event PropertyChangingEventHandler? PropertyChanging;
}
