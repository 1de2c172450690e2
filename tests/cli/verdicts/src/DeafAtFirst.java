/** A still prompt that ignores Fire for its first seconds. It keeps painting, so trying moves costs effort. */
public class DeafAtFirst extends Subject {
    private final long began = System.currentTimeMillis();

    public void run() {
        while (true) {
            canvas.repaint();
            sleep(10);
        }
    }

    void onKey(String name) {
        if (name.equals("SELECT") && System.currentTimeMillis() - began > 3000) {
            show("Answered");
        }
    }
}
