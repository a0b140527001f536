// Stresses LINQ and iterators: many short pipelines over records, ranges and generated sequences.
// large: 600
using System;
using System.Collections.Generic;
using System.Linq;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
var random = new Random(9);
string[] towns = ["Oslo", "Lima", "Pune", "Kyiv", "Cork", "Nara"];
List<Student> students = [.. Enumerable.Range(0, 1000).Select(id =>
    new Student(id, towns[random.Next(6)], [.. Enumerable.Range(0, 8).Select(_ => random.Next(40, 101))]))];
long total = 0;
for (int round = 0; round < rounds; round++)
{
    int pass = 50 + round % 20;
    total += students.Count(student => student.Grades.All(grade => grade >= pass));
    total += students.Where(student => student.Grades.Average() > pass).Sum(student => student.Grades.Max());

    var best = students.GroupBy(student => student.Town)
        .ToDictionary(town => town.Key, town => town.MaxBy(student => student.Grades.Sum()));
    total += best.Values.Select(student => student.Id).Order().First();

    total += students.SelectMany(student => student.Grades, (student, grade) => (student.Town, grade))
        .Where(entry => entry.grade > pass)
        .Distinct()
        .Count();
    total += students.Zip(students.Skip(1), (a, b) => Math.Abs(a.Grades[0] - b.Grades[0])).Chunk(10).Sum(run => run.Min());
    total += Enumerable.Range(1, 200).Select(n => Hailstones(n + round).TakeWhile(value => value != 1).Count()).Max();
    total += Enumerable.Range(1, 10_000).Where(n => n % 3 == 0).Select(n => (long)n * n).Aggregate((a, b) => a ^ b);
}
Console.WriteLine(total);

static IEnumerable<long> Hailstones(long value)
{
    while (true)
    {
        yield return value;
        value = value % 2 == 0 ? value / 2 : 3 * value + 1;
    }
}

record Student(int Id, string Town, int[] Grades);
