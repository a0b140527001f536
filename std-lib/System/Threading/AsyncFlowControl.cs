namespace System.Threading;

/// <summary>Ends a suppression of the execution context's flow.</summary>
public struct AsyncFlowControl : IDisposable
{
    private bool _isActive;

    internal AsyncFlowControl(bool isActive) => _isActive = isActive;

    public void Undo()
    {
        if (_isActive)
            ExecutionContext.RestoreFlow();
        _isActive = false;
    }

    public void Dispose() => Undo();
}
