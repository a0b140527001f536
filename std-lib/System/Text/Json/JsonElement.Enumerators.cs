namespace System.Text.Json;

public readonly partial struct JsonElement
{
    /// <summary>Visits the elements of an array.</summary>
    public struct ArrayEnumerator : IEnumerable<JsonElement>, IEnumerator<JsonElement>
    {
        private Cursor _cursor;

        internal ArrayEnumerator(Cursor cursor) => _cursor = cursor;

        public JsonElement Current => _cursor.Current;

        object IEnumerator.Current => Current;

        public ArrayEnumerator GetEnumerator() => new(_cursor.Restarted);

        public bool MoveNext() => _cursor.MoveNext(nameRows: 0);

        public void Reset() => _cursor = _cursor.Restarted;

        public void Dispose() => _cursor = default;

        IEnumerator<JsonElement> IEnumerable<JsonElement>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    /// <summary>Visits the properties of an object.</summary>
    public struct ObjectEnumerator : IEnumerable<JsonProperty>, IEnumerator<JsonProperty>
    {
        private Cursor _cursor;

        internal ObjectEnumerator(Cursor cursor) => _cursor = cursor;

        public JsonProperty Current => new(_cursor.Current);

        object IEnumerator.Current => Current;

        public ObjectEnumerator GetEnumerator() => new(_cursor.Restarted);

        public bool MoveNext() => _cursor.MoveNext(nameRows: 1);

        public void Reset() => _cursor = _cursor.Restarted;

        public void Dispose() => _cursor = default;

        IEnumerator<JsonProperty> IEnumerable<JsonProperty>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
