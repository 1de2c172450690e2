package checks;

import javax.microedition.m3g.*;

final class Defaults extends Checks {
    static void checkAll() {
        appearance();
        nodes();
        others();
    }

    private static void appearance() {
        Appearance look = new Appearance();
        check(look.getLayer() == 0 && look.getFog() == null && look.getMaterial() == null);
        check(look.getPolygonMode() == null && look.getCompositingMode() == null && look.getTexture(1) == null);
        check(look.getUserID() == 0 && look.getUserObject() == null && look.getAnimationTrackCount() == 0);

        CompositingMode mode = new CompositingMode();
        check(mode.getBlending() == CompositingMode.REPLACE && mode.getAlphaThreshold() == 0);
        check(mode.getDepthOffsetFactor() == 0 && mode.getDepthOffsetUnits() == 0);
        check(mode.isDepthTestEnabled() && mode.isDepthWriteEnabled());
        check(mode.isColorWriteEnabled() && mode.isAlphaWriteEnabled());

        PolygonMode polygons = new PolygonMode();
        check(polygons.getCulling() == PolygonMode.CULL_BACK && polygons.getWinding() == PolygonMode.WINDING_CCW);
        check(polygons.getShading() == PolygonMode.SHADE_SMOOTH && !polygons.isTwoSidedLightingEnabled());
        check(!polygons.isLocalCameraLightingEnabled() && !polygons.isPerspectiveCorrectionEnabled());

        Fog fog = new Fog();
        check(fog.getMode() == Fog.LINEAR && fog.getDensity() == 1 && fog.getColor() == 0);
        check(fog.getNearDistance() == 0 && fog.getFarDistance() == 1);

        Material material = new Material();
        check(material.getColor(Material.AMBIENT) == 0x333333 && material.getColor(Material.DIFFUSE) == 0xFFCCCCCC);
        check(material.getColor(Material.EMISSIVE) == 0 && material.getColor(Material.SPECULAR) == 0);
        check(material.getShininess() == 0 && !material.isVertexColorTrackingEnabled());

        Texture2D texture = new Texture2D(new Image2D(Image2D.ALPHA, 1, 2));
        check(texture.getWrappingS() == Texture2D.WRAP_REPEAT && texture.getWrappingT() == Texture2D.WRAP_REPEAT);
        check(texture.getLevelFilter() == Texture2D.FILTER_BASE_LEVEL);
        check(texture.getImageFilter() == Texture2D.FILTER_NEAREST);
        check(texture.getBlending() == Texture2D.FUNC_MODULATE && texture.getBlendColor() == 0);

        Background background = new Background();
        check(background.isColorClearEnabled() && background.isDepthClearEnabled() && background.getColor() == 0);
        check(background.getImage() == null && background.getImageModeX() == Background.BORDER);
        check(background.getImageModeY() == Background.BORDER);
    }

    private static void nodes() {
        World world = new World();
        check(world.getActiveCamera() == null && world.getBackground() == null && world.getChildCount() == 0);
        check(world.getParent() == null && world.getScope() == -1 && world.getAlphaFactor() == 1);
        check(world.isRenderingEnabled() && world.isPickingEnabled());
        check(world.getAlignmentTarget(Node.Z_AXIS) == Node.NONE && world.getAlignmentReference(Node.Y_AXIS) == null);

        Transform projection = Kit.moved(1, 2, 3);
        check(new Camera().getProjection(projection) == Camera.GENERIC);
        checkNear(Kit.rows(projection), new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});

        Light light = new Light();
        check(light.getMode() == Light.DIRECTIONAL && light.getColor() == 0xFFFFFF && light.getIntensity() == 1);
        check(light.getConstantAttenuation() == 1 && light.getLinearAttenuation() == 0);
        check(light.getQuadraticAttenuation() == 0 && light.getSpotAngle() == 45 && light.getSpotExponent() == 0);

        Sprite3D sprite = new Sprite3D(true, new Image2D(Image2D.RGB, 3000, 5), null);
        check(sprite.isScaled() && sprite.getCropWidth() == 2048 && sprite.getCropHeight() == 5);
    }

    private static void others() {
        AnimationController controller = new AnimationController();
        check(controller.getActiveIntervalStart() == 0 && controller.getActiveIntervalEnd() == 0);
        check(controller.getWeight() == 1 && controller.getSpeed() == 1 && controller.getPosition(9) == 9);

        KeyframeSequence sequence = new KeyframeSequence(5, 1, KeyframeSequence.STEP);
        check(sequence.getRepeatMode() == KeyframeSequence.CONSTANT && sequence.getKeyframe(4, null) == 0);
        check(sequence.getValidRangeFirst() == 0 && sequence.getValidRangeLast() == 4);
        check(new AnimationTrack(sequence, AnimationTrack.ALPHA).getController() == null);

        VertexBuffer buffer = new VertexBuffer();
        check(buffer.getVertexCount() == 0 && buffer.getDefaultColor() == 0xFFFFFFFF && buffer.getColors() == null);

        RayIntersection hit = new RayIntersection();
        float[] ray = new float[6];
        hit.getRay(ray);
        checkNear(ray, new float[] {0, 0, 0, 0, 0, 1});
        check(hit.getIntersected() == null && hit.getDistance() == 0 && hit.getNormalZ() == 1);

        Graphics3D g3d = Graphics3D.getInstance();
        check(g3d.getDepthRangeNear() == 0 && g3d.getDepthRangeFar() == 1 && g3d.getTarget() == null);
        check(g3d.getCamera(null) == null && g3d.getLightCount() == 0 && g3d == Graphics3D.getInstance());
        check(Graphics3D.getProperties().size() == 14);
        check(Graphics3D.getProperties().get("numTextureUnits").equals(new Integer(2)));
        check("1.1".equals(System.getProperty("microedition.m3g.version")));
    }
}
