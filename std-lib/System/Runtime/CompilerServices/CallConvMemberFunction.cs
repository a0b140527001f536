namespace System.Runtime.CompilerServices;

/// <summary>Marks a pointer to a member function of C++.</summary>
public class CallConvMemberFunction;
