// Stresses console output: many short writes of numbers, characters and interpolated lines.
// large: 70000
using System;

int count = args.Length > 0 ? int.Parse(args[0]) : 20;
string[] levels = ["debug", "info", "warning", "error"];
for (int i = 1; i <= count; i++)
{
    Console.WriteLine((i % 3, i % 5) switch
    {
        (0, 0) => "FizzBuzz",
        (0, _) => "Fizz",
        (_, 0) => "Buzz",
        _ => i.ToString(),
    });
    Console.WriteLine($"[{levels[i % 4],-7}] request {i:D6} took {i * 37 % 1000 / 8.0:F2} ms");
    for (int column = 1; column <= 3; column++)
    {
        Console.Write(i * column);
        Console.Write(column < 3 ? ' ' : '\n');
    }
}
