import java.util.Random;

import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.ChoiceGroup;
import javax.microedition.lcdui.CustomItem;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Item;

/** Appending to what is shown costs no more when it is long, and looks as laying it all out at once does. */
public class Appends extends Checks {
    private static final int LONG = 4000;
    private static final int[] DIRECTIVES = {0, 0, Item.LAYOUT_SHRINK, Item.LAYOUT_EXPAND, Item.LAYOUT_VEXPAND,
        Item.LAYOUT_VSHRINK, Item.LAYOUT_TOP, Item.LAYOUT_CENTER, Item.LAYOUT_LEFT, Item.LAYOUT_NEWLINE_AFTER};
    private static final String[] TEXTS = {"one ", "a few more words ", "end\n", "\n", ""};

    private final Random random = new Random(1);

    private final class Box extends CustomItem {
        private final int width = 20 + random.nextInt(120);
        private final int height = 8 + random.nextInt(16);
        private final int color = random.nextInt(0xC00000);
        int timesMeasured;
        long paintedAt;

        Box() {
            super(null);
        }

        protected int getMinContentWidth() {
            return width / 2;
        }

        protected int getMinContentHeight() {
            return 4;
        }

        protected int getPrefContentWidth(int tentativeHeight) {
            return width;
        }

        protected int getPrefContentHeight(int tentativeWidth) {
            timesMeasured++;
            return height;
        }

        protected void paint(Graphics g, int w, int h) {
            paintedAt = System.currentTimeMillis();
            g.setColor(color);
            g.fillRect(0, 0, w, h);
        }
    }

    void check() {
        that("a long Form takes a line as quickly as a short one", millisForLine(LONG) <= millisForLine(50) + 1);
        that("so does a long choice", millisForElement(LONG) <= millisForElement(50) + 1);
        checkChoiceHeights();
        showPieceByPiece();
    }

    /** The phone's time from an append until the screen is painted. The box must be in view. */
    private long millisUntilPainted(Box box) {
        long start = System.currentTimeMillis();
        sleep(500);
        that("it was painted", box.paintedAt >= start);
        return box.paintedAt - start;
    }

    private long millisForLine(int lines) {
        Form form = new Form(null);
        Box first = new Box();
        form.append(first);
        for (int i = 0; i < lines; i++) {
            form.append("line " + i + "\n");
        }
        display.setCurrent(form);
        sleep(2000);
        first.timesMeasured = 0;
        form.append("one more\n");
        long millis = millisUntilPainted(first);
        equal("earlier rows are not measured again", 0, first.timesMeasured);
        return millis;
    }

    private long millisForElement(int elements) {
        Box first = new Box();
        ChoiceGroup group = new ChoiceGroup(null, Choice.EXCLUSIVE);
        for (int i = 0; i < elements; i++) {
            group.append("line " + i, null);
        }
        display.setCurrent(new Form(null, new Item[] {first, group}));
        sleep(2000);
        group.append("one more", null);
        return millisUntilPainted(first);
    }

    private void checkChoiceHeights() {
        ChoiceGroup group = new ChoiceGroup(null, Choice.MULTIPLE);
        group.append("a", null);
        sameHeightAsNew("append", group);
        group.insert(0, "b\nb", null);
        sameHeightAsNew("insert", group);
        group.set(1, "c\nc\nc", null);
        sameHeightAsNew("set", group);
        group.setFont(0, Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_LARGE));
        sameHeightAsNew("setFont", group);
        group.delete(0);
        sameHeightAsNew("delete", group);
        group.setFitPolicy(Choice.TEXT_WRAP_OFF);
        sameHeightAsNew("setFitPolicy", group);
        group.setFitPolicy(Choice.TEXT_WRAP_ON);
        sameHeightAsNew("and back", group);
        group.deleteAll();
        group.append("d", null);
        sameHeightAsNew("deleteAll", group);
    }

    private void sameHeightAsNew(String what, ChoiceGroup group) {
        ChoiceGroup copy = new ChoiceGroup(null, Choice.MULTIPLE);
        copy.setFitPolicy(group.getFitPolicy());
        for (int i = 0; i < group.size(); i++) {
            copy.setFont(copy.append(group.getString(i), null), group.getFont(i));
        }
        equal(what, copy.getPreferredHeight(), group.getPreferredHeight());
    }

    /** The script compares both screens with one picture. */
    private void showPieceByPiece() {
        Form form = new Form(null);
        display.setCurrent(form);
        for (int i = 0; i < 70; i++) {
            sleep(50);
            if (random.nextInt(3) == 0) {
                form.append(TEXTS[random.nextInt(TEXTS.length)]);
            } else {
                Box box = new Box();
                box.setLayout(Item.LAYOUT_2 | DIRECTIVES[random.nextInt(DIRECTIVES.length)]);
                form.append(box);
            }
        }
        sleep(100);
        System.out.println("appended");
        sleep(100);
        form.get(0).setLayout(form.get(0).getLayout());
        sleep(100);
    }
}
