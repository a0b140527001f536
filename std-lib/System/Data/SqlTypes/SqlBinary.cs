namespace System.Data.SqlTypes;

/// <summary>Only a name, which serialisers compare types with. No object has this type.</summary>
internal struct SqlBinary;
