namespace System.Diagnostics;

/// <summary>A file of code that a process has loaded.</summary>
public class ProcessModule : ComponentModel.Component
{
    internal ProcessModule(string path) => FileName = path;

    public string FileName { get; }

    public string ModuleName => IO.Path.GetFileName(FileName);
}
