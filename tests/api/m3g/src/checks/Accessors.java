package checks;

import javax.microedition.m3g.*;

/** Methods whose arguments or results are arranged on their way through the bindings. */
final class Accessors extends Checks {
    static void checkAll() {
        transforms();
        transformables();
        settings();
        geometry();
        picking();
    }

    private static void transforms() {
        Transform transform = Kit.moved(1, 2, 3);
        transform.postRotate(90, 0, 0, 2);
        transform.postScale(2, 4, 8);
        checkNear(Kit.rows(transform), new float[] {0, -4, 0, 1, 2, 0, 0, 2, 0, 0, 8, 3, 0, 0, 0, 1});
        float[] vectors = {1, 0, 0, 1, 1, 0, 0, 0};
        transform.transform(vectors);
        checkNear(vectors, new float[] {1, 4, 3, 1, 0, 2, 0, 0});
        float[] corners = new float[16];
        transform.transform(Kit.square(0).getPositions(null), corners, true);
        checkNear(corners, new float[] {-3, 0, 3, 1});

        Transform inverse = new Transform(transform);
        inverse.invert();
        new Group().setTransform(inverse);
        inverse.postMultiply(transform);
        inverse.postRotateQuat(3, 0, 0, 3);
        inverse.transpose();
        checkNear(Kit.rows(inverse), new float[] {1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0});

        Camera camera = new Camera();
        camera.setPerspective(90, 2, 1, 3);
        check(camera.getProjection(transform) == Camera.PERSPECTIVE);
        checkNear(Kit.rows(transform), new float[] {0.5f, 0, 0, 0, 0, 1, 0, 0, 0, 0, -2, -3, 0, 0, -1, 0});
        camera.setParallel(4, 2, 1, 3);
        camera.getProjection(transform);
        checkNear(Kit.rows(transform), new float[] {0.25f, 0, 0, 0, 0, 0.5f, 0, 0, 0, 0, -1, -2, 0, 0, 0, 1});
        check(camera.getProjection(vectors) == Camera.PARALLEL);
        checkNear(vectors, new float[] {4, 2, 1, 3});
    }

    private static void transformables() {
        Group node = new Group();
        float[] values = new float[4];
        float third = (float) Math.sqrt(1 / 3.0);
        node.setOrientation(90, 1, 0, 0);
        node.postRotate(90, 0, 1, 0);
        node.getOrientation(values);
        checkNear(values, new float[] {120, third, third, third});
        node.setOrientation(90, 1, 0, 0);
        node.preRotate(90, 0, 1, 0);
        node.getOrientation(values);
        checkNear(values, new float[] {120, third, third, -third});
        node.setScale(1, 2, 3);
        node.scale(2, 2, 2);
        node.getScale(values);
        checkNear(values, new float[] {2, 4, 6});
        node.setTranslation(1, 2, 3);
        node.translate(1, 1, 1);
        node.getTranslation(values);
        checkNear(values, new float[] {2, 3, 4});
    }

    private static void settings() {
        Material material = new Material();
        material.setColor(Material.DIFFUSE | Material.SPECULAR, 0x12345678);
        check(material.getColor(Material.DIFFUSE) == 0x12345678 && material.getColor(Material.SPECULAR) == 0x345678);
        Light light = new Light();
        light.setAttenuation(1, 2, 3);
        light.setColor(-1);
        check(light.getLinearAttenuation() == 2 && light.getQuadraticAttenuation() == 3);
        check(light.getColor() == 0xFFFFFF);
        Background background = new Background();
        background.setCrop(-1, 2, 3, 4);
        check(background.getCropX() == -1 && background.getCropY() == 2);
        check(background.getCropWidth() == 3 && background.getCropHeight() == 4);
        AnimationController controller = new AnimationController();
        controller.setPosition(10, 100);
        controller.setSpeed(2, 150);
        check(controller.getRefWorldTime() == 150 && controller.getPosition(160) == 80);
    }

    private static void geometry() {
        VertexBuffer buffer = Kit.square(0);
        VertexArray pairs = new VertexArray(4, 2, 2);
        pairs.set(1, 1, new short[] {-7, 300});
        short[] read = new short[4];
        pairs.get(0, 2, read);
        check(read[0] == 0 && read[2] == -7 && read[3] == 300);
        buffer.setTexCoords(1, pairs, 5, new float[] {6, 7});
        float[] scaleAndBias = {0, 0, 0, 9};
        check(buffer.getTexCoords(1, scaleAndBias) == pairs);
        checkNear(scaleAndBias, new float[] {5, 6, 7, 9});

        int[] indices = new int[6];
        Kit.strip().getIndices(indices);
        check(Kit.strip().getIndexCount() == 6 && indices[3] == 2 && indices[4] == 1 && indices[5] == 3);

        Group skeleton = new Group();
        skeleton.setTranslation(5, 0, 0);
        SkinnedMesh skin = new SkinnedMesh(buffer, new IndexBuffer[] {Kit.strip()}, null, skeleton);
        skin.addTransform(skeleton, 3, 2, 2);
        float[] weights = new float[2];
        check(skin.getBoneVertices(skeleton, indices, weights) == 2 && indices[0] == 2 && weights[1] == 1);
        Transform rest = new Transform();
        skin.getBoneTransform(skeleton, rest);
        check(Kit.rows(rest)[3] == -5 && skeleton.getParent() == skin && skin.getAppearance(0) == null);
    }

    private static void picking() {
        Group group = new Group();
        Mesh mesh = Kit.mesh(0);
        group.addChild(mesh);
        RayIntersection hit = new RayIntersection();
        check(group.pick(-1, 0.5f, 0, 6, 0, 0, -3, hit) && hit.getIntersected() == mesh && hit.getDistance() == 2);
        check(!group.pick(-1, 5, 0, 6, 0, 0, -1, hit) && hit.getDistance() == 2);
        check(group.pick(-1, 0, 0, 1, 0, 0, -1, null));
    }
}
