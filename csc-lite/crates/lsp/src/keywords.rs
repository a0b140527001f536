//! The keywords that completion offers.

/// Those that can start a type, a member or a directive.
pub const IN_DECLARATIONS: &str = "abstract async bool byte char class const decimal delegate double enum event \
    explicit extension extern file float global implicit in int interface internal long namespace new nint notnull \
    nuint object operator out override params partial private protected public readonly record ref required sbyte \
    scoped sealed short static string struct this uint ulong unmanaged unsafe ushort using var virtual void volatile \
    where";

/// Those that can start a statement or an expression.
pub const IN_CODE: &str = "async await base bool break byte case catch char checked const continue decimal default \
    delegate do double else false finally fixed float for foreach from goto if in int lock long nameof new nint not \
    nuint null object out ref return sbyte scoped short sizeof stackalloc static string switch this throw true try \
    typeof uint ulong unchecked unsafe ushort using var void while yield";

/// Those that follow an operand or a name, where the name being typed is no use of one.
pub const BETWEEN: &str = "add and as ascending by descending equals get group in init into is join let on or orderby \
    remove select set switch when where with";
