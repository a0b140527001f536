namespace System.Threading.Tasks;

/// <summary>The task of an async method that has been suspended. Running it resumes the method.</summary>
internal interface IAsyncMethod : ITaskContinuation, IThreadPoolWorkItem
{
}
