// Stresses rectangular and jagged arrays: shortest paths, heat diffusion, elimination and the game of life.
// large: 40
using System;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
var random = new Random(13);
double total = 0;
for (int round = 0; round < rounds; round++)
    total += ShortestPaths(150) + Diffuse(128, 200) + Determinant(200) + Life(64, 20);
Console.WriteLine($"{total:F4}");

int ShortestPaths(int n)
{
    var distance = new int[n, n];
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
            distance[i, j] = i == j ? 0 : random.Next(1, 1000);
    }
    for (int k = 0; k < n; k++)
    {
        for (int i = 0; i < n; i++)
        {
            for (int j = 0; j < n; j++)
            {
                if (distance[i, k] + distance[k, j] < distance[i, j])
                    distance[i, j] = distance[i, k] + distance[k, j];
            }
        }
    }
    int sum = 0;
    foreach (int length in distance)
        sum += length;
    return sum;
}

static double Diffuse(int n, int steps)
{
    double[,] now = new double[n, n], next = new double[n, n];
    for (int i = 0; i < n; i++)
        now[0, i] = next[0, i] = 100;
    for (int step = 0; step < steps; step++)
    {
        for (int i = 1; i < now.GetLength(0) - 1; i++)
        {
            for (int j = 1; j < now.GetLength(1) - 1; j++)
                next[i, j] = 0.25 * (now[i - 1, j] + now[i + 1, j] + now[i, j - 1] + now[i, j + 1]);
        }
        (now, next) = (next, now);
    }
    return now[5, n / 2];
}

double Determinant(int n)
{
    var rows = new double[n][];
    for (int i = 0; i < n; i++)
    {
        rows[i] = new double[n];
        for (int j = 0; j < n; j++)
            rows[i][j] = random.NextDouble() + (i == j ? n : 0);
    }
    double logarithm = 0;
    for (int pivot = 0; pivot < n; pivot++)
    {
        logarithm += Math.Log(rows[pivot][pivot]);
        for (int i = pivot + 1; i < n; i++)
        {
            double factor = rows[i][pivot] / rows[pivot][pivot];
            for (int j = pivot; j < n; j++)
                rows[i][j] -= factor * rows[pivot][j];
        }
    }
    return logarithm;
}

int Life(int n, int generations)
{
    var cells = new bool[n, n];
    for (int i = 0; i < n * n / 3; i++)
        cells[random.Next(n), random.Next(n)] = true;
    int births = 0;
    for (int generation = 0; generation < generations; generation++)
    {
        var next = new bool[n, n];
        for (int y = 0; y < n; y++)
        {
            for (int x = 0; x < n; x++)
            {
                int neighbours = 0;
                for (int dy = -1; dy <= 1; dy++)
                {
                    for (int dx = -1; dx <= 1; dx++)
                    {
                        if ((dx != 0 || dy != 0) && cells[(y + dy + n) % n, (x + dx + n) % n])
                            neighbours++;
                    }
                }
                next[y, x] = neighbours == 3 || neighbours == 2 && cells[y, x];
                births += next[y, x] && !cells[y, x] ? 1 : 0;
            }
        }
        cells = next;
    }
    return births;
}
