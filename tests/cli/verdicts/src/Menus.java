/** A deaf splash screen, a prompt for the soft keys alone, and a menu that starts on an Exit which takes its time. */
public class Menus extends Subject {
    private static final String[] ENTRIES = {"Exit", "About", "Play"};

    private String screen = "splash";
    private int entry;
    private int position;

    public void run() {
        sleep(3000);
        enter("sound");
        while (!screen.equals("goodbye")) {
            sleep(100);
        }
        sleep(1500);
        notifyDestroyed();
    }

    void onKey(String name) {
        if (screen.equals("sound") && name.startsWith("SOFT") || screen.equals("About") && name.equals("SOFT2")) {
            enter("menu");
        } else if (screen.equals("menu") && name.equals("DOWN")) {
            entry = (entry + 1) % ENTRIES.length;
            enter("menu");
        } else if (screen.equals("menu") && name.equals("SELECT")) {
            enter(entry == 0 ? "goodbye" : ENTRIES[entry]);
        } else if (screen.equals("Play") && name.equals("RIGHT")) {
            System.out.println("playing");
            show("at " + ++position);
        }
    }

    private void enter(String next) {
        screen = next;
        show(next + " " + ENTRIES[entry]);
    }
}
