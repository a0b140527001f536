using System.Threading.Tasks;

static class Async
{
    static async Task<int> Add(int first, Task<int> second) => first + await second;
}
