namespace System.Numerics;

/// <summary>The matrices of cameras and projections.</summary>
public partial struct Matrix4x4
{
    // The sign of Z in the direction that a camera looks.
    private const float RightHanded = -1;
    private const float LeftHanded = 1;

    public static Matrix4x4 CreateLookAt(Vector3 cameraPosition, Vector3 cameraTarget, Vector3 cameraUpVector) =>
        CreateLookTo(cameraPosition, cameraTarget - cameraPosition, cameraUpVector);

    public static Matrix4x4 CreateLookTo(Vector3 cameraPosition, Vector3 cameraDirection, Vector3 cameraUpVector) =>
        CreateTranslation(-cameraPosition)
            * Transpose(Facing(RightHanded * cameraDirection, cameraUpVector, Vector3.Zero));

    public static Matrix4x4 CreateOrthographic(float width, float height, float zNearPlane, float zFarPlane) =>
        Orthographic(new(width, height), Vector2.Zero, zNearPlane, zFarPlane, RightHanded);

    public static Matrix4x4 CreateOrthographicOffCenter(
        float left, float right, float bottom, float top, float zNearPlane, float zFarPlane) =>
        Orthographic(
            new(right - left, top - bottom), new(left + right, top + bottom), zNearPlane, zFarPlane, RightHanded);

    public static Matrix4x4 CreatePerspective(
        float width, float height, float nearPlaneDistance, float farPlaneDistance) =>
        Perspective(
            new Vector2(2 * nearPlaneDistance) / new Vector2(width, height),
            nearPlaneDistance,
            farPlaneDistance,
            RightHanded);

    public static Matrix4x4 CreatePerspectiveFieldOfView(
        float fieldOfView, float aspectRatio, float nearPlaneDistance, float farPlaneDistance) =>
        Perspective(Zoom(fieldOfView, aspectRatio), nearPlaneDistance, farPlaneDistance, RightHanded);

    public static Matrix4x4 CreatePerspectiveOffCenter(
        float left, float right, float bottom, float top, float nearPlaneDistance, float farPlaneDistance) =>
        CreatePerspective(right - left, top - bottom, nearPlaneDistance, farPlaneDistance).Sheared(
            (left + right) / (right - left), (top + bottom) / (top - bottom));

    public static Matrix4x4 CreateViewport(
        float x, float y, float width, float height, float minDepth, float maxDepth) =>
        Viewport(new(x, y), new(width, height), minDepth, maxDepth, RightHanded);

    public static Matrix4x4 CreateLookAtLeftHanded(
        Vector3 cameraPosition, Vector3 cameraTarget, Vector3 cameraUpVector) =>
        CreateLookToLeftHanded(cameraPosition, cameraTarget - cameraPosition, cameraUpVector);

    public static Matrix4x4 CreateLookToLeftHanded(
        Vector3 cameraPosition, Vector3 cameraDirection, Vector3 cameraUpVector) =>
        CreateTranslation(-cameraPosition)
            * Transpose(Facing(LeftHanded * cameraDirection, cameraUpVector, Vector3.Zero));

    public static Matrix4x4 CreateOrthographicLeftHanded(
        float width, float height, float zNearPlane, float zFarPlane) =>
        Orthographic(new(width, height), Vector2.Zero, zNearPlane, zFarPlane, LeftHanded);

    public static Matrix4x4 CreateOrthographicOffCenterLeftHanded(
        float left, float right, float bottom, float top, float zNearPlane, float zFarPlane) =>
        Orthographic(
            new(right - left, top - bottom), new(left + right, top + bottom), zNearPlane, zFarPlane, LeftHanded);

    public static Matrix4x4 CreatePerspectiveLeftHanded(
        float width, float height, float nearPlaneDistance, float farPlaneDistance) =>
        Perspective(
            new Vector2(2 * nearPlaneDistance) / new Vector2(width, height),
            nearPlaneDistance,
            farPlaneDistance,
            LeftHanded);

    public static Matrix4x4 CreatePerspectiveFieldOfViewLeftHanded(
        float fieldOfView, float aspectRatio, float nearPlaneDistance, float farPlaneDistance) =>
        Perspective(Zoom(fieldOfView, aspectRatio), nearPlaneDistance, farPlaneDistance, LeftHanded);

    public static Matrix4x4 CreatePerspectiveOffCenterLeftHanded(
        float left, float right, float bottom, float top, float nearPlaneDistance, float farPlaneDistance) =>
        CreatePerspectiveLeftHanded(right - left, top - bottom, nearPlaneDistance, farPlaneDistance).Sheared(
            (left + right) / (right - left), (top + bottom) / (top - bottom));

    public static Matrix4x4 CreateViewportLeftHanded(
        float x, float y, float width, float height, float minDepth, float maxDepth) =>
        Viewport(new(x, y), new(width, height), minDepth, maxDepth, LeftHanded);

    private static Vector2 Zoom(float fieldOfView, float aspectRatio)
    {
        if (fieldOfView is <= 0 or >= MathF.PI)
            Throw.OutOfRange(nameof(fieldOfView));
        float vertical = 1 / MathF.Tan(fieldOfView / 2);
        return new Vector2(vertical / aspectRatio, vertical);
    }

    private static Matrix4x4 Viewport(Vector2 corner, Vector2 size, float minDepth, float maxDepth, float hand) =>
        CreateScale(size.X / 2, -size.Y / 2, hand * (maxDepth - minDepth)) with
        {
            Translation = new(corner + size / 2, minDepth),
        };

    private static Matrix4x4 Orthographic(Vector2 size, Vector2 sumOfEdges, float near, float far, float hand) =>
        CreateScale(2 / size.X, 2 / size.Y, hand / (far - near)) with
        {
            Translation = new(Vector2.Zero - sumOfEdges / size, near / (near - far)),
        };

    private static Matrix4x4 Perspective(Vector2 zoom, float nearPlaneDistance, float farPlaneDistance, float hand)
    {
        if (nearPlaneDistance <= 0 || nearPlaneDistance >= farPlaneDistance)
            Throw.OutOfRange(nameof(nearPlaneDistance));
        float depth =
            float.IsInfinity(farPlaneDistance) ? 1 : farPlaneDistance / (farPlaneDistance - nearPlaneDistance);
        return new Matrix4x4 { M11 = zoom.X, M22 = zoom.Y, M33 = hand * depth, M34 = hand, M43 = -depth
            * nearPlaneDistance };
    }

    private readonly Matrix4x4 Sheared(float x, float y) => this with { M31 = -M34 * x, M32 = -M34 * y };
}
