package gallery;

import javax.microedition.m3g.AnimationTrack;
import javax.microedition.m3g.KeyframeSequence;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.Texture2D;

final class Textures {
    private static final int WHITE = 0xFFFFFFFF;

    private Textures() {
    }

    static Exhibit[] exhibits() {
        return new Exhibit[] {
            function("Replace", Texture2D.FUNC_REPLACE), function("Modulate", Texture2D.FUNC_MODULATE),
            function("Decal", Texture2D.FUNC_DECAL), function("Blend", Texture2D.FUNC_BLEND),
            function("Add", Texture2D.FUNC_ADD), twoUnits(), wrapping(), linear(), mipmaps()
        };
    }

    private static Exhibit function(String caption, int function) {
        Mesh ball = Shapes.ball(1, 0xFFA0A0A0);
        Texture2D texture = Pictures.paste(function == Texture2D.FUNC_DECAL ? Pictures.glow() : Pictures.flag(), ball);
        texture.setBlending(function);
        texture.setBlendColor(0x0040FF);
        texture.setScale(4, 2, 1);
        return new Exhibit(caption).add(Exhibit.rocking(ball, 0, 1, 0)).lit();
    }

    private static Exhibit twoUnits() {
        Mesh sheet = Shapes.sheet(1, WHITE);
        Pictures.paste(Pictures.flag(), sheet);
        Texture2D shadows = new Texture2D(Pictures.checks(4));
        shadows.setOrientation(30, 0, 0, 1);
        float[][] drift = {{0, 0, 0}, {1, 0, 0}};
        Exhibit.loop(shadows, AnimationTrack.TRANSLATION, KeyframeSequence.LINEAR, drift);
        sheet.getAppearance(0).setTexture(1, shadows);
        return new Exhibit("2 units").add(sheet);
    }

    /** Repeats across, and is clamped downwards. */
    private static Exhibit wrapping() {
        Mesh sheet = Shapes.sheet(1, WHITE);
        Texture2D texture = Pictures.paste(Pictures.flag(), sheet);
        texture.setWrapping(Texture2D.WRAP_REPEAT, Texture2D.WRAP_CLAMP);
        texture.setScale(3, 3, 1);
        return new Exhibit("Wrapping").add(sheet);
    }

    private static Exhibit linear() {
        Mesh sheet = Shapes.sheet(1, WHITE);
        Pictures.paste(Pictures.checks(4), sheet).setFiltering(Texture2D.FILTER_BASE_LEVEL, Texture2D.FILTER_LINEAR);
        return new Exhibit("Linear").add(sheet);
    }

    private static Exhibit mipmaps() {
        Mesh ground = Shapes.ground();
        Pictures.paste(Pictures.checks(64), ground).setFiltering(Texture2D.FILTER_LINEAR, Texture2D.FILTER_LINEAR);
        return new Exhibit("Mipmaps").add(ground);
    }
}
