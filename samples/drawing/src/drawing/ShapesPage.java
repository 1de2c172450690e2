package drawing;

import javax.microedition.lcdui.Graphics;

final class ShapesPage extends Page {
    void paint(Graphics g) {
        for (int i = 0; i <= 10; i++) {
            g.setColor(i % 2 == 0 ? INK : RED);
            g.drawLine(10, 10, 110, 10 + i * 7);
            g.drawLine(10, 10, 10 + i * 10, 80);
        }
        g.setColor(INK);
        g.setStrokeStyle(Graphics.DOTTED);
        g.drawRect(125, 10, 104, 70);
        g.drawRoundRect(133, 18, 88, 54, 24, 24);
        g.drawArc(145, 28, 64, 34, 0, 360);
        g.setStrokeStyle(Graphics.SOLID);

        for (int i = 0; i < 4; i++) {
            int x = 10 + i * 57;
            g.setColor(GOLD);
            g.fillRoundRect(x, 92, 48, 36, i * 16, i * 12);
            g.fillArc(x, 140, 48, 48, 45 * i, 90 + 80 * i);
            g.setColor(INK);
            g.drawRoundRect(x, 92, 48, 36, i * 16, i * 12);
            g.drawArc(x, 140, 48, 48, 45 * i, 90 + 80 * i);
        }
        for (int size = 1, x = 10; size <= 16; x += size++ + 5) {
            g.setColor(BLUE);
            g.fillArc(x, 198, size, size, 0, 360);
            g.drawArc(x, 218, size, size, 0, 360);
        }

        g.setColor(GREEN);
        g.fillTriangle(10, 296, 50, 246, 110, 286);
        g.setColor(INK);
        g.drawRect(125, 245, 104, 52);
        g.clipRect(126, 246, 103, 51);
        g.translate(177, 271);
        for (int radius = 64; radius > 0; radius -= 8) {
            g.setColor(radius % 16 == 0 ? RED : 0xFFFFFF);
            g.fillArc(-radius, -radius, 2 * radius, 2 * radius, 0, 360);
        }
    }
}
