namespace System.Threading.Tasks;

/// <summary>The result of a task that has none, so that one generic implementation serves both kinds.</summary>
internal readonly struct NoResult
{
}
