// Stresses hashing of composite keys: searches of a maze keyed by records and tuples, and a memo table.
// large: 100
using System;
using System.Collections.Generic;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
Point[] directions = [new(1, 0), new(0, 1), new(-1, 0), new(0, -1)];
long total = 0;
for (int round = 0; round < rounds; round++)
{
    var random = new Random(round);
    var walls = new HashSet<Point>();
    while (walls.Count < 4000)
        walls.Add(new(random.Next(1, 150), random.Next(1, 150)));

    var distances = new Dictionary<Point, int> { [default] = 0 };
    var frontier = new Queue<Point>([default]);
    while (frontier.TryDequeue(out var at))
    {
        foreach (var direction in directions)
        {
            var next = at + direction;
            if (next is { X: >= 0 and < 150, Y: >= 0 and < 150 } && !walls.Contains(next)
                && distances.TryAdd(next, distances[at] + 1))
            {
                frontier.Enqueue(next);
            }
        }
    }

    var rings = new Dictionary<Ring, List<Point>>();
    foreach (var (point, distance) in distances)
    {
        var ring = new Ring(point.X > point.Y ? "east" : "south", distance);
        if (!rings.TryGetValue(ring, out var members))
            rings[ring] = members = [];
        members.Add(point);
    }
    foreach (var (ring, members) in rings)
        total += ring.Distance * members.Count;

    var memo = new Dictionary<(int, int), long>();
    total += Paths(149, 149);

    long Paths(int x, int y)
    {
        if (x < 0 || y < 0 || walls.Contains(new(x, y)))
            return 0;
        if (!memo.TryGetValue((x, y), out long paths))
            memo[(x, y)] = paths = x + y == 0 ? 1 : (Paths(x - 1, y) + Paths(x, y - 1)) % 1_000_003;
        return paths;
    }
}
Console.WriteLine(total);

readonly record struct Point(int X, int Y)
{
    public static Point operator +(Point a, Point b) => new(a.X + b.X, a.Y + b.Y);
}

record Ring(string Side, int Distance);
