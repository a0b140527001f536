using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Xml.Linq;

// Loading and saving.
public partial class XDocument
{
    public static XDocument Parse(string text) => Parse(text, LoadOptions.None);

    public static XDocument Parse(string text, LoadOptions options) =>
        new XParser(text ?? throw new ArgumentNullException(nameof(text)), options).ReadDocument();

    public static XDocument Load(string uri, LoadOptions options)
    {
        XDocument document = Parse(XParser.Decode(File.ReadAllBytes(uri)), options);
        document.Source = options.HasFlag(LoadOptions.SetBaseUri) ? "file://" + Path.GetFullPath(uri) : null;
        return document;
    }

    public static XDocument Load(Stream stream, LoadOptions options) => Parse(XParser.Decode(stream), options);

    public static XDocument Load(TextReader textReader, LoadOptions options) => Parse(textReader.ReadToEnd(), options);

    public static XDocument Load(XmlReader reader, LoadOptions options) => reader.ReadDocument();

    public static XDocument Load(string uri) => Load(uri, LoadOptions.None);

    public static XDocument Load(Stream stream) => Load(stream, LoadOptions.None);

    public static XDocument Load(TextReader textReader) => Load(textReader, LoadOptions.None);

    public static XDocument Load(XmlReader reader) => Load(reader, LoadOptions.None);

    public static Task<XDocument> LoadAsync(Stream stream, LoadOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Load(stream, options), cancellationToken);

    public static Task<XDocument> LoadAsync(
        TextReader textReader, LoadOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Load(textReader, options), cancellationToken);

    public static Task<XDocument> LoadAsync(
        XmlReader reader, LoadOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Load(reader, options), cancellationToken);

    public void Save(string fileName) => Save(fileName, SaveOptions.None);

    public void Save(string fileName, SaveOptions options)
    {
        using XmlWriter writer = XmlWriter.Create(fileName, SettingsFor(options));
        Save(writer);
    }

    public void Save(Stream stream) => Save(stream, SaveOptions.None);

    public void Save(Stream stream, SaveOptions options)
    {
        using XmlWriter writer = XmlWriter.Create(stream, SettingsFor(options));
        Save(writer);
    }

    public void Save(TextWriter textWriter) => Save(textWriter, SaveOptions.None);

    public void Save(TextWriter textWriter, SaveOptions options)
    {
        using XmlWriter writer = XmlWriter.Create(textWriter, SettingsFor(options));
        Save(writer);
    }

    public void Save(XmlWriter writer)
    {
        writer.Declare(Declaration?.Standalone);
        WriteTo(writer);
    }

    public Task SaveAsync(Stream stream, SaveOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Save(stream, options), cancellationToken);

    public Task SaveAsync(TextWriter textWriter, SaveOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Save(textWriter, options), cancellationToken);

    public Task SaveAsync(XmlWriter writer, CancellationToken cancellationToken) =>
        Completed.Run(() => Save(writer), cancellationToken);
}
