/** An animation in which the first tap reaches much new code, and from then on only keys count. */
public class TapThenKeys extends Subject {
    private static final int KEYS_WANTED = 20;

    private boolean tapped;
    private int keys;

    public void run() {
        for (int frame = 0; true; frame++) {
            show(frame % 2 == 0 ? "." : "..");
            sleep(100);
        }
    }

    void onTap(int percentX, int percentY) {
        if (!tapped) {
            tapped = true;
            // Each call counts as new code.
            step().step().step().step().step().step().step().step().step().step()
                    .step().step().step().step().step().step().step().step().step().step()
                    .step().step().step().step().step().step().step().step().step().step();
        }
    }

    private TapThenKeys step() {
        return this;
    }

    void onKey(String name) {
        if (tapped && ++keys == KEYS_WANTED) {
            System.out.println("keys were tried again");
        }
    }
}
