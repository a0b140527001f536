namespace System.Buffers;

/// <summary>How far a conversion of a buffer got.</summary>
public enum OperationStatus
{
    Done,
    DestinationTooSmall,
    NeedMoreData,
    InvalidData,
}
