namespace System.Text.RegularExpressions;

/// <summary>Computes the replacement of a match.</summary>
public delegate string MatchEvaluator(Match match);
