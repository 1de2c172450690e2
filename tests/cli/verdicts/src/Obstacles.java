import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.List;

/** Games that confirming alone does not start. One that has a level prints "playing" there. */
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

    /** It shows a new picture for as long as it runs, and answers only an arrow. */
    public static class Ticking extends Obstacles {
        private String mark = "";

        public void run() {
            for (int tick = 0; true; tick++) {
                show(tick + mark);
                sleep(500);
            }
        }

        void onKey(String name) {
            mark = name.equals("RIGHT") ? mark + "." : mark;
        }
    }

    /** Moving through a List runs none of the game's code. */
    public static class LateInList extends Obstacles implements CommandListener {
        private final List list = new List("Menu", List.IMPLICIT, new String[] {"Sound", "Help", "Play"}, null);

        protected void startApp() {
            list.addCommand(new Command("About", Command.SCREEN, 1));
            list.addCommand(new Command("Scores", Command.SCREEN, 2));
            list.addCommand(new Command("More", Command.SCREEN, 3));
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
