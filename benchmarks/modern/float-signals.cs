// Stresses floating point: a Fourier transform, the Mandelbrot set, and integration of a function passed in.
// large: 100
using System;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
double energy = 0, area = 0;
long escapes = 0;
for (int round = 0; round < rounds; round++)
{
    double[] real = new double[1 << 14], imaginary = new double[1 << 14];
    for (int i = 0; i < real.Length; i++)
        real[i] = (i * (round + 3) % 101 - 50) / 50.0;
    for (int pass = 0; pass < 8; pass++)
        Transform(real, imaginary);
    for (int i = 0; i < real.Length; i++)
        energy += Math.Sqrt(real[i] * real[i] + imaginary[i] * imaginary[i]);

    for (int y = 0; y < 120; y++)
    {
        for (int x = 0; x < 160; x++)
            escapes += Escape(x / 53.0 - 2 + round * 1e-4, y / 50.0 - 1.2);
    }

    double width = 1 + round * 0.01;
    area += Simpson(x => Math.Max(0.2, Math.Abs(x) / (width + x * x)), -4, 4, 400_000);
}
Console.WriteLine($"{energy:F3} {escapes} {area:F6}");

static void Transform(Span<double> real, Span<double> imaginary)
{
    int n = real.Length;
    for (int i = 1, j = 0; i < n; i++)
    {
        int bit = n >> 1;
        for (; (j & bit) != 0; bit >>= 1)
            j ^= bit;
        j ^= bit;
        if (i < j)
        {
            (real[i], real[j]) = (real[j], real[i]);
            (imaginary[i], imaginary[j]) = (imaginary[j], imaginary[i]);
        }
    }
    for (int half = 1; half < n; half *= 2)
    {
        double stepReal = Math.Cos(Math.PI / half), stepImaginary = -Math.Sin(Math.PI / half);
        for (int start = 0; start < n; start += 2 * half)
        {
            double c = 1, s = 0;
            for (int i = start; i < start + half; i++)
            {
                double u = real[i + half] * c - imaginary[i + half] * s, v = real[i + half] * s + imaginary[i + half] * c;
                (real[i + half], imaginary[i + half]) = (real[i] - u, imaginary[i] - v);
                real[i] += u;
                imaginary[i] += v;
                (c, s) = (c * stepReal - s * stepImaginary, c * stepImaginary + s * stepReal);
            }
        }
    }
    double scale = 1 / Math.Sqrt(n);
    for (int i = 0; i < n; i++)
    {
        real[i] *= scale;
        imaginary[i] *= scale;
    }
}

static int Escape(double x0, double y0)
{
    double x = 0, y = 0;
    int steps = 0;
    while (steps < 200 && x * x + y * y <= 4)
    {
        (x, y) = (x * x - y * y + x0, 2 * x * y + y0);
        steps++;
    }
    return steps;
}

static double Simpson(Func<double, double> f, double from, double to, int steps)
{
    double h = (to - from) / steps, sum = f(from) + f(to);
    for (int i = 1; i < steps; i++)
        sum += f(from + i * h) * (i % 2 == 1 ? 4 : 2);
    return sum * h / 3;
}
