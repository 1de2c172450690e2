import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.List;

/** Games that confirming alone does not start. Each prints "playing" once the explorer has found the way. */
public abstract class Obstacles extends Subject {
    void play() {
        // Each call counts as new code, as a level's would.
        step().step().step().step().step().step().step().step().step().step()
                .step().step().step().step().step().step().step().step().step().step()
                .step().step().step().step().step().step().step().step().step().step();
        show("the level");
        System.out.println("playing");
    }

    private Obstacles step() {
        return this;
    }

    /** Its text must be scrolled to the end. */
    public static class LongText extends Obstacles {
        private static final int LINES = 25;

        private int line;

        void onKey(String name) {
            if (name.equals("DOWN") && line < LINES) {
                show("line " + ++line);
            } else if (name.equals("SELECT") && line == LINES) {
                play();
            }
        }
    }

    /** Its story and its loading take 32 s together, unless the right soft key skips the story. */
    public static class LongStory extends Obstacles {
        private boolean skipped;

        public void run() {
            for (int page = 0; page < 180 && !skipped; page++) {
                show("story");
                sleep(100);
            }
            for (int part = 0; part < 70; part++) {
                show("loading " + part);
                sleep(200);
            }
            play();
        }

        void onKey(String name) {
            skipped |= name.equals("SOFT2");
        }
    }

    /** Moving through a List runs none of the game's code. */
    public static class LateInList extends Obstacles implements CommandListener {
        private final List list = new List("Menu", List.IMPLICIT, new String[] {"Sound", "Help", "Play"}, null);

        protected void startApp() {
            list.setCommandListener(this);
            Display.getDisplay(this).setCurrent(list);
        }

        public void commandAction(Command command, Displayable from) {
            if (list.getSelectedIndex() == 2) {
                Display.getDisplay(this).setCurrent(canvas);
                play();
            }
        }
    }
}
