// Stresses value types: particles as record structs in a list, bounding boxes, nullable results and transforms.
// large: 18000
using System;
using System.Collections.Generic;

int frames = args.Length > 0 ? int.Parse(args[0]) : 10;
var random = new Random(23);
List<Particle> particles = [];
for (int i = 0; i < 2000; i++)
    particles.Add(new(new(random.NextSingle() * 100, random.NextSingle() * 100), new(random.NextSingle(), 1), i % 5 + 1, 0));
var obstacles = new Box[8];
for (int i = 0; i < obstacles.Length; i++)
    obstacles[i] = new(new(i * 12, i * 37 % 90), new(i * 12 + 6, i * 37 % 90 + 6));

double area = 0;
for (int frame = 0; frame < frames; frame++)
{
    for (int i = 0; i < particles.Count; i++)
    {
        var particle = particles[i];
        var moved = particle.Position + particle.Velocity * (0.5f / particle.Mass);
        particles[i] = Hit(obstacles, moved) is { } normal
            ? particle with { Velocity = particle.Velocity.Reflect(normal), Bounces = particle.Bounces + 1 }
            : particle with { Position = moved };
    }
    var view = Transform.Shear(frame % 10 * 0.1f) * Transform.Move(new(3, -2));
    var bounds = new Box(new(float.MaxValue, float.MaxValue), new(float.MinValue, float.MinValue));
    foreach (var particle in particles)
        bounds = bounds.Including(view * particle.Position);
    var (width, height) = bounds.Max - bounds.Min;
    area += width * height;
}
long bounces = 0;
particles.ForEach(particle => bounces += particle.Bounces);
Console.WriteLine($"{bounces} {area:F0}");

static Vector? Hit(ReadOnlySpan<Box> obstacles, Vector point)
{
    if (point.X is < 0 or > 100)
        return new Vector(1, 0);
    if (point.Y is < 0 or > 100)
        return new Vector(0, 1);
    foreach (ref readonly var box in obstacles)
    {
        if (box.Contains(point))
            return new Vector(0.6f, 0.8f);
    }
    return null;
}

readonly record struct Vector(float X, float Y)
{
    public static Vector operator +(Vector a, Vector b) => new(a.X + b.X, a.Y + b.Y);
    public static Vector operator -(Vector a, Vector b) => new(a.X - b.X, a.Y - b.Y);
    public static Vector operator *(Vector a, float k) => new(a.X * k, a.Y * k);

    public Vector Reflect(Vector normal) => this - normal * (2 * (X * normal.X + Y * normal.Y));
}

readonly record struct Box(Vector Min, Vector Max)
{
    public bool Contains(in Vector point) => point.X >= Min.X && point.X <= Max.X && point.Y >= Min.Y && point.Y <= Max.Y;

    public Box Including(Vector point) => new(
        new(MathF.Min(Min.X, point.X), MathF.Min(Min.Y, point.Y)),
        new(MathF.Max(Max.X, point.X), MathF.Max(Max.Y, point.Y)));
}

readonly record struct Transform(Vector Across, Vector Up, Vector Origin)
{
    public static Transform Shear(float amount) => new(new(1, 0), new(amount, 1), default);
    public static Transform Move(Vector by) => new(new(1, 0), new(0, 1), by);
    public static Vector operator *(in Transform t, Vector v) => t.Across * v.X + t.Up * v.Y + t.Origin;
    public static Transform operator *(in Transform a, in Transform b) =>
        new(a * b.Across - a.Origin, a * b.Up - a.Origin, a * b.Origin);
}

record struct Particle(Vector Position, Vector Velocity, float Mass, int Bounces);
