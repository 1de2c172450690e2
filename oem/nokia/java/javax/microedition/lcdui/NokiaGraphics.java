package javax.microedition.lcdui;

import com.motorola.graphics.j3d.Effect3D;
import com.motorola.graphics.j3d.Figure;
import com.motorola.graphics.j3d.FigureLayout;
import com.motorola.graphics.j3d.Graphics3D;
import com.nokia.mid.ui.DirectGraphics;
import softkey.motorola.FigureDrawer;

/** The class of every Graphics, since games cast one to Nokia's DirectGraphics or to Motorola's Graphics3D. */
final class NokiaGraphics extends Graphics implements DirectGraphics, Graphics3D {
    NokiaGraphics(Image target) {
        super(target);
    }

    public void drawFigure(Figure figure, int x, int y, FigureLayout layout, Effect3D effect) {
        FigureDrawer.INSTANCE.draw(this, figure, x, y, layout, effect);
    }

    public void setARGBColor(int argbColor) {
        setArgbColor(argbColor);
    }

    public int getAlphaComponent() {
        return getArgbColor() >>> 24;
    }

    public void drawElementBorder(int x, int y, int width, int height, int borderType, boolean withFocus) {
        if (borderType < FORM_ITEM_BORDER_TYPE || borderType > FORM_CHOICE_HIGHLIGHT_BORDER_TYPE) {
            throw new IllegalArgumentException("border type " + borderType);
        }
        int color = getArgbColor();
        setColor(withFocus ? Theme.ACCENT : Theme.BORDER);
        drawRoundRect(x, y, width - 1, height - 1, Theme.CORNER, Theme.CORNER);
        setArgbColor(color);
    }

    public void drawTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argbColor) {
        drawPolygon(new int[] {x1, x2, x3}, 0, new int[] {y1, y2, y3}, 0, 3, argbColor);
    }

    public void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argbColor) {
        fillPolygon(new int[] {x1, x2, x3}, 0, new int[] {y1, y2, y3}, 0, 3, argbColor);
    }

    public native void drawPolygon(int[] xPoints, int xOffset, int[] yPoints, int yOffset, int nPoints, int argbColor);

    public native void fillPolygon(int[] xPoints, int xOffset, int[] yPoints, int yOffset, int nPoints, int argbColor);

    public native void drawImage(Image image, int x, int y, int anchor, int manipulation);

    public native void drawPixels(byte[] pixels, byte[] transparencyMask, int offset, int scanlength, int x, int y,
            int width, int height, int manipulation, int format);

    public native void drawPixels(short[] pixels, boolean transparency, int offset, int scanlength, int x, int y,
            int width, int height, int manipulation, int format);

    public native void drawPixels(int[] pixels, boolean transparency, int offset, int scanlength, int x, int y,
            int width, int height, int manipulation, int format);

    public native void getPixels(byte[] pixels, byte[] transparencyMask, int offset, int scanlength, int x, int y,
            int width, int height, int format);

    public native void getPixels(short[] pixels, int offset, int scanlength, int x, int y, int width, int height,
            int format);

    public native void getPixels(int[] pixels, int offset, int scanlength, int x, int y, int width, int height,
            int format);

    public native int getNativePixelFormat();
}
