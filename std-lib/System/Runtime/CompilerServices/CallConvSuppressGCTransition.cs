namespace System.Runtime.CompilerServices;

/// <summary>Marks a pointer to a native function that is brief.</summary>
public class CallConvSuppressGCTransition;
