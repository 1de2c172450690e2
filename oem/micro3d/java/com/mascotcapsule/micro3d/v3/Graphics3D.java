package com.mascotcapsule.micro3d.v3;

import javax.microedition.lcdui.Graphics;

public class Graphics3D {
    public static final int COMMAND_END = 0x80000000;
    public static final int COMMAND_NOP = 0x81000000;
    public static final int COMMAND_FLUSH = 0x82000000;
    public static final int COMMAND_ATTRIBUTE = 0x83000000;
    public static final int COMMAND_CLIP = 0x84000000;
    public static final int COMMAND_CENTER = 0x85000000;
    public static final int COMMAND_TEXTURE_INDEX = 0x86000000;
    public static final int COMMAND_AFFINE_INDEX = 0x87000000;
    public static final int COMMAND_PARALLEL_SCALE = 0x90000000;
    public static final int COMMAND_PARALLEL_SIZE = 0x91000000;
    public static final int COMMAND_PERSPECTIVE_FOV = 0x92000000;
    public static final int COMMAND_PERSPECTIVE_WH = 0x93000000;
    public static final int COMMAND_AMBIENT_LIGHT = 0xA0000000;
    public static final int COMMAND_DIRECTION_LIGHT = 0xA1000000;
    public static final int COMMAND_THRESHOLD = 0xAF000000;
    public static final int COMMAND_LIST_VERSION_1_0 = 0xFE000001;

    public static final int ENV_ATTR_LIGHTING = 0x01;
    public static final int ENV_ATTR_SPHERE_MAP = 0x02;
    public static final int ENV_ATTR_TOON_SHADING = 0x04;
    public static final int ENV_ATTR_SEMI_TRANSPARENT = 0x08;

    public static final int PATTR_BLEND_NORMAL = 0x00;
    public static final int PATTR_LIGHTING = 0x01;
    public static final int PATTR_SPHERE_MAP = 0x02;
    public static final int PATTR_COLORKEY = 0x10;
    public static final int PATTR_BLEND_HALF = 0x20;
    public static final int PATTR_BLEND_ADD = 0x40;
    public static final int PATTR_BLEND_SUB = 0x60;

    public static final int PDATA_COLOR_NONE = 0x0000;
    public static final int PDATA_NORMAL_NONE = 0x0000;
    public static final int PDATA_TEXURE_COORD_NONE = 0x0000;
    public static final int PDATA_NORMAL_PER_FACE = 0x0200;
    public static final int PDATA_NORMAL_PER_VERTEX = 0x0300;
    public static final int PDATA_COLOR_PER_COMMAND = 0x0400;
    public static final int PDATA_COLOR_PER_FACE = 0x0800;
    public static final int PDATA_POINT_SPRITE_PARAMS_PER_CMD = 0x1000;
    public static final int PDATA_POINT_SPRITE_PARAMS_PER_FACE = 0x2000;
    public static final int PDATA_POINT_SPRITE_PARAMS_PER_VERTEX = 0x3000;
    public static final int PDATA_TEXURE_COORD = 0x3000;

    public static final int POINT_SPRITE_LOCAL_SIZE = 0x00;
    public static final int POINT_SPRITE_PERSPECTIVE = 0x00;
    public static final int POINT_SPRITE_PIXEL_SIZE = 0x01;
    public static final int POINT_SPRITE_NO_PERS = 0x02;

    public static final int PRIMITVE_POINTS = 0x01000000;
    public static final int PRIMITVE_LINES = 0x02000000;
    public static final int PRIMITVE_TRIANGLES = 0x03000000;
    public static final int PRIMITVE_QUADS = 0x04000000;
    public static final int PRIMITVE_POINT_SPRITES = 0x05000000;

    private static final int LONGEST_SETUP = 22;

    private int nativeHandle;
    private Graphics target;
    private boolean disposed;
    /** Each call fills these afresh. */
    private final int[] setup = new int[LONGEST_SETUP];
    private final int[] view = new int[AffineTrans.SIZE];

    public Graphics3D() {
        create();
    }

    public final void bind(Graphics graphics) throws IllegalStateException, NullPointerException {
        Checks.notNull(graphics);
        if (!disposed) {
            bindTarget(graphics);
            target = graphics;
        }
    }

    /** What has not been flushed is lost. */
    public final void release(Graphics graphics) throws IllegalArgumentException, NullPointerException {
        Checks.notNull(graphics);
        Checks.require(target == null || target == graphics, "another target is bound");
        target = null;
        releaseTarget();
    }

    public final void renderFigure(Figure figure, int x, int y, FigureLayout layout, Effect3D effect)
            throws IllegalStateException {
        if (!disposed) {
            queueFigure(setupOf(layout, effect), viewOf(layout), x, y, figure.texturesInUse(),
                    effect.getSphereTexture(), figure);
        }
    }

    public final void drawFigure(Figure figure, int x, int y, FigureLayout layout, Effect3D effect)
            throws IllegalStateException {
        renderFigure(figure, x, y, layout, effect);
        flush();
    }

    public final void renderPrimitives(Texture texture, int x, int y, FigureLayout layout, Effect3D effect, int command,
            int numPrimitives, int[] vertexCoords, int[] normals, int[] textureCoords, int[] colors) {
        if (!disposed) {
            queuePrimitives(setupOf(layout, effect), viewOf(layout), x, y, new Texture[] {texture},
                    effect.getSphereTexture(), command, numPrimitives, vertexCoords, normals, textureCoords, colors);
        }
    }

    public final void drawCommandList(Texture texture, int x, int y, FigureLayout layout, Effect3D effect,
            int[] commandList) {
        drawCommandList(new Texture[] {texture}, x, y, layout, effect, commandList);
    }

    public final void drawCommandList(Texture[] textures, int x, int y, FigureLayout layout, Effect3D effect,
            int[] commandList) {
        if (!disposed) {
            runCommands(setupOf(layout, effect), layout.allMatrices(), x, y,
                    textures != null ? textures : new Texture[0], effect.getSphereTexture(), commandList);
        }
    }

    public final void flush() throws IllegalStateException {
        if (!disposed) {
            drawQueue();
        }
    }

    public final void dispose() {
        disposed = true;
        target = null;
        releaseTarget();
    }

    /** The command list that has the same effect as these two. */
    private int[] setupOf(FigureLayout layout, Effect3D effect) {
        setup[0] = COMMAND_LIST_VERSION_1_0;
        setup[effect.writeCommands(setup, layout.writeCommands(setup, 1))] = COMMAND_END;
        return setup;
    }

    private int[] viewOf(FigureLayout layout) {
        layout.getAffineTrans().get(view);
        return view;
    }

    private native void create();

    private native void bindTarget(Graphics graphics);

    private native void releaseTarget();

    private native void queueFigure(int[] setupList, int[] matrices, int x, int y, Texture[] textures,
            Texture sphereMap, Figure figure);

    private native void queuePrimitives(int[] setupList, int[] matrices, int x, int y, Texture[] textures,
            Texture sphereMap, int command, int count, int[] positions, int[] normals, int[] textureData, int[] colors);

    private native void runCommands(int[] setupList, int[] matrices, int x, int y, Texture[] textures,
            Texture sphereMap, int[] commandList);

    private native void drawQueue();
}
