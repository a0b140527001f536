namespace System.ComponentModel;

/// <summary>Announces changes to the properties of an object.</summary>
public interface INotifyPropertyChanged
{
    event PropertyChangedEventHandler? PropertyChanged;
}
