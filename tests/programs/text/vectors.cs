// Vectors, rotations, matrices and complex numbers, rounded so that the order of operations does not show.
using System;
using System.Linq;
using System.Numerics;
using System.Text.RegularExpressions;

void Show(params object[] values) =>
    Console.WriteLine(
        Regex.Replace(
            string.Join(" | ", values),
            @"-?\d[\d.]*(E-\d+)?",
            number => (Math.Round(double.Parse(number.Value), 3) + 0).ToString()));

var (a, b, up) = (new Vector3(1, -2, 3), new Vector3(0.5f, 4, -1), Vector3.UnitY);
Show(
    Vector3.Abs(a),
    Vector3.MaxMagnitude(a, b),
    Vector3.Round(b),
    Vector3.IndexOf(a, 3),
    Vector3.LessThanAny(a, b),
    Vector3.ConditionalSelect(Vector3.GreaterThan(a, b), a, b),
    Vector3.Shuffle(a, 2, 0, 7),
    Vector3.Sum(a));
var turn = Quaternion.CreateFromYawPitchRoll(0.3f, 2.9f, -1.1f);
var other = Quaternion.CreateFromAxisAngle(up, 1);
Show(
    turn,
    turn * other,
    turn / other,
    Quaternion.Slerp(turn, other, 0.3f),
    Quaternion.Lerp(turn, other, 0.3f),
    Vector3.Transform(a, turn));
var world = Matrix4x4.CreateScale(new Vector3(1, -3, 2), b) * Matrix4x4.CreateFromQuaternion(turn)
    * Matrix4x4.CreateRotationX(1, a);
Show(
    world,
    world.GetDeterminant(),
    Matrix4x4.Invert(world, out var inverse),
    inverse,
    Matrix4x4.Decompose(world, out var scale, out var rotation, out var shift),
    scale,
    rotation,
    shift);
var plane = Plane.CreateFromVertices(a, b, up);
Show(plane, Plane.Transform(plane, world), Matrix4x4.CreateReflection(plane), Matrix4x4.CreateShadow(a, plane));
Show(
    Matrix4x4.CreateLookAt(a, b, up),
    Matrix4x4.CreateLookAtLeftHanded(a, b, up),
    Matrix4x4.CreateWorld(a, b, up),
    Matrix4x4.CreateBillboard(a, b, up, a));
Show(
    Matrix4x4.CreatePerspectiveFieldOfView(1, 1.5f, 1, 9),
    Matrix4x4.CreatePerspectiveOffCenter(1, 4, 2, 3, 1, 9),
    Matrix4x4.CreatePerspectiveOffCenterLeftHanded(1, 4, 2, 3, 1, 9));
Show(
    Matrix4x4.CreateOrthographicOffCenter(1, 4, 2, 3, 1, 9),
    Matrix4x4.CreateOrthographicLeftHanded(4, 3, 1, 9),
    Matrix4x4.CreateViewport(1, 2, 30, 40, 0.25f, 1));
var flat = Matrix3x2.CreateRotation(1, new Vector2(2, 3)) * Matrix3x2.CreateSkew(0.2f, 0.1f, Vector2.One);
Show(
    flat,
    Matrix3x2.Invert(flat, out var back),
    back,
    Vector2.Transform(Vector2.One, flat),
    Matrix3x2.CreateRotation(MathF.PI / 2));

// How many elements a vector has depends on the processor, so only the first few are shown.
T[] First<T>(Vector<T> vector) => [vector[0], vector[1]];
var numbers = Vector.CreateSequence(-7, 9);
Vector.Widen(numbers, out var wide, out _);
Show(
    [
        .. First(numbers * numbers - Vector<int>.One), .. First(numbers >> 1), .. First(numbers >>> 28),
        .. First(Vector.Abs(numbers)), .. First(wide),
        .. First(Vector.ConditionalSelect(Vector.LessThan(numbers, Vector<int>.Zero), -numbers, numbers / 2)),
        .. First(Vector.SquareRoot(Vector.ConvertToSingle(numbers * numbers))),
        .. First(Vector.AddSaturate(new Vector<byte>(200), new Vector<byte>(99)))]);
Show(
    Vector.Dot(new Vector<double>(2), new Vector<double>(3)) / Vector<double>.Count,
    Vector.GreaterThanAll(numbers, new Vector<int>(-8)),
    Vector.IndexOf(numbers, 2),
    Vector<decimal>.IsSupported);

foreach (Complex z in new Complex[] { new(0.5, 2), new(-3, -0.25), 2, -2 })
    Show(
        Complex.Asin(z),
        Complex.Acos(z),
        Complex.Atan(z),
        Complex.Tan(z),
        Complex.Sinh(z),
        Complex.Tanh(z),
        Complex.Log10(z),
        Complex.Parse(z.ToString(), null),
        int.CreateSaturating(z));
foreach (double x in new[] { 0.25, -1, 2.5, 8 })
    Show(
        double.SinPi(x),
        double.CosPi(x),
        double.TanPi(x),
        double.RootN(x, 5),
        double.IsPow2(x),
        Half.Exp2M1((Half)x),
        Half.BitIncrement((Half)x),
        float.MaxMagnitudeNumber(float.NaN, (float)x));
foreach ((Vector3 camera, Vector3 forward) in new[] { (b, up), (a, up), (a + up, up), (a + up, Vector3.UnitX) })
{
    Show(
        Matrix4x4.CreateBillboardLeftHanded(a, camera, Vector3.UnitX, Vector3.Normalize(b)),
        Matrix4x4.CreateConstrainedBillboard(a, camera, up, b, forward),
        Matrix4x4.CreateConstrainedBillboardLeftHanded(a, camera, up, b, forward));
}
