import java.util.Vector;

/** Updates a Vector of mixed game objects through virtual and interface calls. */
public class Entities extends Kernel {
    interface Solid {
        boolean touches(int x, int y);
    }

    abstract static class Entity {
        int x;
        int y;

        abstract void update(int tick);

        int getX() {
            return x;
        }
    }

    static class Walker extends Entity implements Solid {
        private int direction = 1;

        void update(int tick) {
            x += direction;
            if (x < 0 || x > 240) {
                direction = -direction;
            }
        }

        public boolean touches(int px, int py) {
            return Math.abs(px - x) < 8 && Math.abs(py - y) < 80;
        }
    }

    static class Bullet extends Entity implements Solid {
        void update(int tick) {
            y = (y + 5) % 320;
        }

        public boolean touches(int px, int py) {
            return px == x && py >= y;
        }
    }

    static class Cloud extends Entity {
        void update(int tick) {
            x = x + (tick & 1) & 255;
        }
    }

    long run() {
        Vector entities = new Vector();
        for (int i = 0; i < 200; i++) {
            int kind = random(3);
            Entity entity = kind == 0 ? new Walker() : kind == 1 ? (Entity) new Bullet() : new Cloud();
            entity.x = random(240);
            entity.y = random(320);
            entities.addElement(entity);
        }
        long sum = 0;
        for (int tick = 0; tick < 5000; tick++) {
            for (int i = 0; i < entities.size(); i++) {
                Entity entity = (Entity) entities.elementAt(i);
                entity.update(tick);
                if (entity instanceof Solid && ((Solid) entity).touches(120, 160)) {
                    sum += entity.getX();
                }
            }
        }
        return sum;
    }
}
