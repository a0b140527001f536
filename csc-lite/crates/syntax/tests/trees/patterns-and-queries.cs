_ = x switch
{
    A | B or > 3 and not null => 1,
    (int)E.X => 2,
    P(1, Y: _) { A.B: [_, .. var rest] } p when ok => y => y,
    (A or B) => 3,
    int.MaxValue => 4,
    _ when F(x) => 5,
};
_ = x is A | b;
_ = from a in b
    join int c in d on (a) equals c into e
    where a is T
    orderby a descending, e
    group from f in e select f by a into g
    select g;
