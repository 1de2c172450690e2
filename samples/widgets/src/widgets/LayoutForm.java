package widgets;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.ImageItem;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.ItemCommandListener;
import javax.microedition.lcdui.Spacer;
import javax.microedition.lcdui.StringItem;

/** Text that flows round images, alignments, a link and buttons. */
final class LayoutForm extends Form implements ItemCommandListener {
    private static final Command OPEN = new Command("Open", Command.ITEM, 0);

    LayoutForm(Widgets midlet) {
        super("Text and layout");
        StringItem heading = new StringItem(null, "Chapter one");
        heading.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE));
        heading.setLayout(Item.LAYOUT_CENTER);
        append(heading);
        StringItem opening = new StringItem(null, "Text flows on from item to item, past ");
        opening.setLayout(Item.LAYOUT_LEFT);
        append(opening);
        append(Widgets.swatch(0x4CAF6E, 16));
        append(" pictures and ");
        append(active("links", Item.HYPERLINK, Item.LAYOUT_NEWLINE_AFTER));
        append(new StringItem("Price:", "12.50"));
        append(new StringItem("Greetings:", "Привет, 你好"));
        append(new ImageItem(null, Widgets.swatch(0xF0A030, 32), Item.LAYOUT_RIGHT, null));
        append(active("Yes", Item.BUTTON, Item.LAYOUT_2 | Item.LAYOUT_EXPAND));
        append(new Spacer(8, 1));
        append(active("No", Item.BUTTON, Item.LAYOUT_2 | Item.LAYOUT_EXPAND | Item.LAYOUT_NEWLINE_AFTER));
        for (int line = 1; line <= 12; line++) {
            append("Line " + line + " of the small print\n");
        }
        append(active("Agree", Item.BUTTON, Item.LAYOUT_CENTER));
        setCommandListener(midlet);
    }

    public void commandAction(Command command, Item item) {
        System.out.println("activated " + ((StringItem) item).getText());
    }

    private StringItem active(String text, int appearance, int layout) {
        StringItem item = new StringItem(null, text, appearance);
        item.setLayout(layout);
        item.setDefaultCommand(OPEN);
        item.setItemCommandListener(this);
        return item;
    }
}
