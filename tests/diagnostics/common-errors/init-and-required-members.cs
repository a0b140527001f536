// A required member is left out, an init-only property is assigned late and an initializer repeats a member.
class User
{
    public required string Name { get; init; }
    public int Age { get; init; }
}

class Signup
{
    public void Run()
    {
        var ann = new User { Name = "Ann", Age = 30 };
        var nameless = new User { Age = 30 }; // error CS9035
        ann.Age = 31; // error CS8852
        var twice = new User { Name = "Bob", Name = "Rob" }; // error CS1912
    }
}
