// Types define equality without the matching Equals or GetHashCode override.
public class OnlyEquals // warning CS0659
{
    public override bool Equals(object other) => other is OnlyEquals;
}

public class OnlyOperators // warning CS0660, warning CS0661
{
    public static bool operator ==(OnlyOperators a, OnlyOperators b) => true;
    public static bool operator !=(OnlyOperators a, OnlyOperators b) => false;
}

public class Complete
{
    public static bool operator ==(Complete a, Complete b) => true;
    public static bool operator !=(Complete a, Complete b) => false;
    public override bool Equals(object other) => other is Complete;
    public override int GetHashCode() => 0;
}
