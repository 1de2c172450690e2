package racer.view;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import racer.race.Car;
import racer.race.Race;
import racer.race.Track;

/** The circuit from above, with the main straight running up the screen. */
final class Minimap {
    private static final int MARGIN = 4;

    final int height;

    private final Image outline;
    private final float scale;
    private float mostX = -Float.MAX_VALUE;
    private float mostZ = -Float.MAX_VALUE;

    Minimap(Track track, int height) {
        this.height = height;
        float leastX = Float.MAX_VALUE;
        float leastZ = Float.MAX_VALUE;
        for (int i = 0; i < track.segments; i++) {
            leastX = Math.min(leastX, track.x(i, 0));
            leastZ = Math.min(leastZ, track.z(i, 0));
            mostX = Math.max(mostX, track.x(i, 0));
            mostZ = Math.max(mostZ, track.z(i, 0));
        }
        scale = (height - 2 * MARGIN) / (mostZ - leastZ);
        int width = column(leastX) + MARGIN;
        int[] pixels = new int[width * height];
        stamp(track, pixels, width, 2, 0xC0000000 | Look.INK);
        stamp(track, pixels, width, 1, 0xFF000000 | Look.WHITE);
        outline = Image.createRGBImage(pixels, width, height, true);
    }

    void draw(Graphics g, Race race, int x, int y) {
        g.drawImage(outline, x, y, Graphics.LEFT | Graphics.TOP);
        for (int i = race.cars.length - 1; i >= 0; i--) {
            if (!race.cars[i].gone && race.cars[i] != race.player) {
                drawDot(g, race.cars[i], x, y, 2, Look.INK);
            }
        }
        drawDot(g, race.player, x, y, 3, Look.WHITE);
    }

    private void drawDot(Graphics g, Car car, int x, int y, int radius, int rim) {
        int left = x + column(car.x) - radius;
        int top = y + row(car.z) - radius;
        g.setColor(rim);
        g.fillArc(left - 1, top - 1, 2 * radius + 3, 2 * radius + 3, 0, 360);
        g.setColor(Look.CAR_COLORS[car.number]);
        g.fillArc(left, top, 2 * radius + 1, 2 * radius + 1, 0, 360);
    }

    private void stamp(Track track, int[] pixels, int width, int radius, int color) {
        for (int i = 0; i < track.segments; i++) {
            int centre = row(track.z(i, 0)) * width + column(track.x(i, 0));
            for (int down = -radius; down <= radius; down++) {
                for (int across = -radius; across <= radius; across++) {
                    if (down * down + across * across <= radius * radius + radius - 1) {
                        pixels[centre + down * width + across] = color;
                    }
                }
            }
        }
    }

    private int column(float x) {
        return MARGIN + (int) ((mostX - x) * scale);
    }

    private int row(float z) {
        return MARGIN + (int) ((mostZ - z) * scale);
    }
}
