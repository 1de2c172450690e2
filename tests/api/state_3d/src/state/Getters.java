package state;

import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.m3g.*;

/** Prints what the getters of M3G's objects return, with a line for each object. */
final class Getters {
    private final StringBuffer line;

    private Getters(Object object) {
        line = new StringBuffer(nameOf(object)).append(':');
    }

    static void printAll(Object3D root) {
        Vector found = new Vector();
        found.addElement(root);
        for (int i = 0; i < found.size(); i++) {
            Object3D object = (Object3D) found.elementAt(i);
            new Getters(object).addObject(object).print();
            Object3D[] next = new Object3D[object.getReferences(null) + 1];
            int count = object.getReferences(next);
            if (object.getUserObject() instanceof Object3D) {
                next[count++] = (Object3D) object.getUserObject();
            }
            for (int j = 0; j < count; j++) {
                if (!found.contains(next[j])) {
                    found.addElement(next[j]);
                }
            }
        }
    }

    static void print(Transform transform) {
        new Getters(transform).add(transform).print();
    }

    static void print(RayIntersection hit) {
        float[] ray = new float[6];
        hit.getRay(ray);
        new Getters(hit).link(hit.getIntersected()).add(hit.getSubmeshIndex()).add(hit.getDistance()).add(ray)
                .add(hit.getNormalX()).add(hit.getNormalY()).add(hit.getNormalZ()).add(hit.getTextureS(0))
                .add(hit.getTextureT(1)).print();
    }

    static void print(Graphics3D g3d) {
        Transform place = new Transform();
        Getters out = new Getters(g3d).add(g3d.getHints()).add(g3d.isDepthBufferEnabled()).add(g3d.getViewportX())
                .add(g3d.getViewportY()).add(g3d.getViewportWidth()).add(g3d.getViewportHeight())
                .add(g3d.getDepthRangeNear()).add(g3d.getDepthRangeFar()).link(g3d.getCamera(place)).add(place);
        for (int i = 0; i < g3d.getLightCount(); i++) {
            out.link(g3d.getLight(i, place)).add(place);
        }
        out.print();
    }

    static int parameterOf(Object3D loaded) {
        return ((byte[]) ((Hashtable) loaded.getUserObject()).get(new Integer(1)))[0];
    }

    private Getters addObject(Object3D object) {
        add(object.getUserID()).link(object.getUserObject()).add(object.getAnimationTrackCount());
        if (object instanceof Transformable) {
            Transform transform = new Transform();
            ((Transformable) object).getCompositeTransform(transform);
            add(transform);
        }
        if (object instanceof Node) {
            addNode((Node) object);
        }
        addAnimation(object);
        addLook(object);
        addGeometry(object);
        return this;
    }

    private void addNode(Node node) {
        link(node.getParent()).add(node.getScope()).add(node.getAlphaFactor()).add(node.isRenderingEnabled())
                .add(node.isPickingEnabled());
        for (int axis = Node.Y_AXIS; axis <= Node.Z_AXIS; axis++) {
            link(node.getAlignmentReference(axis)).add(node.getAlignmentTarget(axis));
        }
        Transform transform = new Transform();
        if (node instanceof Camera) {
            add(((Camera) node).getProjection(transform)).add(transform);
        } else if (node instanceof Light) {
            Light it = (Light) node;
            add(it.getMode()).add(it.getColor()).add(it.getIntensity()).add(it.getConstantAttenuation())
                    .add(it.getLinearAttenuation()).add(it.getQuadraticAttenuation()).add(it.getSpotAngle())
                    .add(it.getSpotExponent());
        } else if (node instanceof Sprite3D) {
            Sprite3D it = (Sprite3D) node;
            add(it.isScaled()).add(it.getCropX()).add(it.getCropY()).add(it.getCropWidth()).add(it.getCropHeight());
        } else if (node instanceof MorphingMesh) {
            float[] weights = new float[1];
            ((MorphingMesh) node).getWeights(weights);
            add(weights);
        } else if (node instanceof SkinnedMesh) {
            addSkin((SkinnedMesh) node);
        }
    }

    private void addSkin(SkinnedMesh skin) {
        Node arm = skin.getSkeleton().getChild(0);
        Transform rest = new Transform();
        skin.getBoneTransform(arm, rest);
        float[] weights = new float[2];
        add(rest).add(skin.getBoneVertices(arm, new int[2], weights)).add(weights);
        try {
            skin.getSkeleton().removeChild(arm);
        } catch (IllegalArgumentException e) {
            line.append(" pinned");
        }
    }

    private void addAnimation(Object3D object) {
        if (object instanceof AnimationController) {
            AnimationController it = (AnimationController) object;
            add(it.getActiveIntervalStart()).add(it.getActiveIntervalEnd()).add(it.getSpeed()).add(it.getWeight())
                    .add(it.getRefWorldTime()).add(it.getPosition(0));
        } else if (object instanceof AnimationTrack) {
            add(((AnimationTrack) object).getTargetProperty());
        } else if (object instanceof KeyframeSequence) {
            KeyframeSequence it = (KeyframeSequence) object;
            add(it.getInterpolationType()).add(it.getRepeatMode()).add(it.getDuration()).add(it.getValidRangeFirst())
                    .add(it.getValidRangeLast());
            float[] value = new float[it.getComponentCount()];
            for (int i = 0; i < it.getKeyframeCount(); i++) {
                add(it.getKeyframe(i, value)).add(value);
            }
        }
    }

    private void addLook(Object3D object) {
        if (object instanceof Appearance) {
            add(((Appearance) object).getLayer());
        } else if (object instanceof Background) {
            Background it = (Background) object;
            add(it.getColor()).add(it.getImageModeX()).add(it.getImageModeY()).add(it.getCropX()).add(it.getCropY())
                    .add(it.getCropWidth()).add(it.getCropHeight()).add(it.isColorClearEnabled())
                    .add(it.isDepthClearEnabled());
        } else if (object instanceof CompositingMode) {
            CompositingMode it = (CompositingMode) object;
            add(it.getBlending()).add(it.getAlphaThreshold()).add(it.getDepthOffsetFactor())
                    .add(it.getDepthOffsetUnits()).add(it.isDepthTestEnabled()).add(it.isDepthWriteEnabled())
                    .add(it.isColorWriteEnabled()).add(it.isAlphaWriteEnabled());
        } else if (object instanceof PolygonMode) {
            PolygonMode it = (PolygonMode) object;
            add(it.getCulling()).add(it.getShading()).add(it.getWinding()).add(it.isTwoSidedLightingEnabled())
                    .add(it.isLocalCameraLightingEnabled()).add(it.isPerspectiveCorrectionEnabled());
        } else if (object instanceof Fog) {
            Fog it = (Fog) object;
            add(it.getMode()).add(it.getColor()).add(it.getDensity()).add(it.getNearDistance())
                    .add(it.getFarDistance());
        } else if (object instanceof Material) {
            Material it = (Material) object;
            add(it.getColor(Material.AMBIENT)).add(it.getColor(Material.DIFFUSE)).add(it.getColor(Material.EMISSIVE))
                    .add(it.getColor(Material.SPECULAR)).add(it.getShininess()).add(it.isVertexColorTrackingEnabled());
        } else if (object instanceof Texture2D) {
            Texture2D it = (Texture2D) object;
            add(it.getBlending()).add(it.getBlendColor()).add(it.getLevelFilter()).add(it.getImageFilter())
                    .add(it.getWrappingS()).add(it.getWrappingT());
        } else if (object instanceof Image2D) {
            Image2D it = (Image2D) object;
            add(it.getFormat()).add(it.isMutable()).add(it.getWidth()).add(it.getHeight());
        }
    }

    private void addGeometry(Object3D object) {
        if (object instanceof VertexBuffer) {
            VertexBuffer it = (VertexBuffer) object;
            float[] scaling = new float[4];
            add(it.getDefaultColor()).link(it.getPositions(scaling)).add(scaling);
            link(it.getTexCoords(0, scaling)).add(scaling).link(it.getTexCoords(1, scaling)).add(scaling);
        } else if (object instanceof VertexArray) {
            VertexArray it = (VertexArray) object;
            add(it.getVertexCount()).add(it.getComponentCount()).add(it.getComponentType());
        } else if (object instanceof IndexBuffer) {
            int[] indices = new int[((IndexBuffer) object).getIndexCount()];
            ((IndexBuffer) object).getIndices(indices);
            for (int i = 0; i < indices.length; i++) {
                add(indices[i]);
            }
        }
    }

    private Getters add(int value) {
        line.append(' ').append(value);
        return this;
    }

    private Getters add(float value) {
        line.append(' ').append(value);
        return this;
    }

    private Getters add(boolean value) {
        line.append(' ').append(value);
        return this;
    }

    private Getters add(float[] values) {
        for (int i = 0; i < values.length; i++) {
            add(values[i]);
        }
        return this;
    }

    private Getters add(Transform transform) {
        float[] rows = new float[16];
        transform.get(rows);
        return add(rows);
    }

    private Getters link(Object object) {
        line.append(' ').append(nameOf(object));
        return this;
    }

    private void print() {
        System.out.println(line);
    }

    private static String nameOf(Object object) {
        String name = object == null ? "null" : object.getClass().getName();
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
