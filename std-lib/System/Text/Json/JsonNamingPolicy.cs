namespace System.Text.Json;

/// <summary>Turns the name of a member into the name of a JSON property.</summary>
public abstract class JsonNamingPolicy
{
    public static JsonNamingPolicy CamelCase { get; } = new Camel();

    public static JsonNamingPolicy SnakeCaseLower { get; } = new Separated('_', false);

    public static JsonNamingPolicy SnakeCaseUpper { get; } = new Separated('_', true);

    public static JsonNamingPolicy KebabCaseLower { get; } = new Separated('-', false);

    public static JsonNamingPolicy KebabCaseUpper { get; } = new Separated('-', true);

    public abstract string ConvertName(string name);

    /// <summary>Whether a capital starts a word: it ends a run of capitals or follows something else.</summary>
    private static bool StartsWord(string name, int index) =>
        index > 0 && char.IsUpper(name[index])
            && (char.IsUpper(name[index - 1])
                ? index + 1 < name.Length && char.IsLower(name[index + 1])
                : char.IsLetterOrDigit(name[index - 1]));

    private sealed class Camel : JsonNamingPolicy
    {
        public override string ConvertName(string name)
        {
            int length = 0;
            while (length < name.Length && char.IsUpper(name[length]) && !StartsWord(name, length))
                length++;

            return name.Remove(length).ToLowerInvariant() + name.Substring(length);
        }
    }

    private sealed class Separated : JsonNamingPolicy
    {
        private readonly char _separator;
        private readonly bool _isUpper;

        public Separated(char separator, bool isUpper)
        {
            _separator = separator;
            _isUpper = isUpper;
        }

        public override string ConvertName(string name)
        {
            var text = new StringBuilder();
            for (int i = 0; i < name.Length; i++)
                text.Append(_separator, StartsWord(name, i) ? 1 : 0).Append(name[i] == ' ' ? _separator : name[i]);

            return _isUpper ? text.ToString().ToUpperInvariant() : text.ToString().ToLowerInvariant();
        }
    }
}
