/** Moves particles under gravity and drag, in floats. */
public class Particles extends Kernel {
    static class Particle {
        float x;
        float y;
        float speedX;
        float speedY;
    }

    long run() {
        Particle[] particles = new Particle[300];
        for (int i = 0; i < particles.length; i++) {
            particles[i] = new Particle();
            particles[i].speedX = random(200) - 100;
            particles[i].speedY = random(200);
        }
        long sum = 0;
        float step = 0.02f;
        for (int frame = 0; frame < 6000; frame++) {
            for (int i = 0; i < particles.length; i++) {
                Particle p = particles[i];
                float drag = 1 - (p.speedX * p.speedX + p.speedY * p.speedY) * 1e-7f;
                p.speedY = p.speedY * drag - 98.1f * step;
                p.x += p.speedX * step;
                p.y += p.speedY * step;
                if (p.y < 0) {
                    p.y = -p.y;
                    p.speedY = 20 - p.speedY * 0.8f;
                }
                sum += (int) p.y;
            }
        }
        return sum;
    }
}
