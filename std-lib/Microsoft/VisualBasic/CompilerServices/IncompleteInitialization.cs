using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>The initializer of a <c>Static</c> local variable needs that variable.</summary>
public sealed class IncompleteInitialization : Exception
{
}
