// An attribute class has only an array constructor and is applied with an array argument.
using System;

[assembly: CLSCompliant(true)]

public class TagsAttribute : Attribute // warning CS3015
{
    public TagsAttribute(string[] tags) { }
}

public class OwnerAttribute : Attribute
{
    public OwnerAttribute(string name) { }
}

internal class CodesAttribute : Attribute
{
    public CodesAttribute(int[] codes) { }
}

[Tags(new[] { "a", "b" })] // warning CS3016
public class Tagged { }

[Owner("team")]
public class Owned { }
