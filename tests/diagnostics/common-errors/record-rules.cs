// With copies a plain class, a positional property is assigned and a positional argument is left out.
record Person(string Name);

record Student(string Name, int Year) : Person(Name);

class Plain { public int Id { get; set; } }

class Edits
{
    public Person Renamed(Person person) => person with { Name = "Ann" };

    public Plain Copied(Plain plain) => plain with { Id = 2 }; // error CS8858

    public void Rename(Person person) => person.Name = "Ann"; // error CS8852

    public Person Enrolled() => new Student("Bob", 1);

    public Person Applicant() => new Student("Bob"); // error CS7036
}
