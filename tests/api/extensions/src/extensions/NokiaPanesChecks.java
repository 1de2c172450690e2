package extensions;

import com.nokia.mid.ui.CanvasGraphicsItem;
import com.nokia.mid.ui.CanvasItem;
import com.nokia.mid.ui.CategoryBar;
import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import com.nokia.mid.ui.ElementListener;
import com.nokia.mid.ui.IconCommand;
import com.nokia.mid.ui.PopupList;
import com.nokia.mid.ui.PopupListItem;
import com.nokia.mid.ui.PopupListListener;
import com.nokia.mid.ui.TextEditor;
import com.nokia.mid.ui.TextEditorListener;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.TextField;
import testing.Checks;

/** A Canvas under a text editor, a painted item and a category bar. The left soft key opens a popup list. */
public class NokiaPanesChecks extends Checks implements TextEditorListener, ElementListener, PopupListListener {
    final PopupList popup = new PopupList();
    TextEditor editor;

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            g.setColor(0xC0E0C0);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(0);
            g.setFont(DirectUtils.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, 40));
            g.drawString("Canvas", 10, 90, 0);
            DirectGraphics direct = DirectUtils.getDirectGraphics(g);
            direct.drawElementBorder(8, 8, 124, 44, DirectGraphics.FORM_ITEM_BORDER_TYPE, true);
        }

        protected void keyPressed(int code) {
            System.out.println("canvas got " + getKeyName(code));
            if (getKeyName(code).equals("SOFT1")) {
                popup.setVisible(true);
            } else if (getKeyName(code).equals("SOFT2")) {
                editor.setParent(null);
            }
        }
    };

    protected void runChecks() {
        editor = TextEditor.createTextEditor("A long name that wraps", 30, TextField.ANY, 120, 40);
        editor.setParent(canvas);
        editor.setPosition(10, 10);
        editor.setMultiline(true);
        editor.setBackgroundColor(0x80FFFFFF);
        editor.setVisible(true);
        editor.setFocus(true);
        editor.setSelection(2, 4);
        same("long", editor.getSelection());
        editor.setTextEditorListener(this);

        CanvasGraphicsItem badge = new CanvasGraphicsItem(20, 20) {
            protected void paint(Graphics g) {
                g.setColor(0xD02020);
                g.fillArc(0, 0, 20, 20, 0, 360);
            }
        };
        badge.setParent(canvas);
        badge.setScalingMode(CanvasItem.SCALE_NEAREST, true, 0);
        badge.scale(110, 30, 40, 90);
        badge.setVisible(true);
        holds(badge.getHeight() == 40 && badge.getZPosition() > editor.getZPosition());

        CategoryBar bar = new CategoryBar(new IconCommand[] {
            new IconCommand("Send", Command.OK, 1, IconCommand.ICON_SEND_SMS),
            new IconCommand("Icon", Image.createImage(20, 20), null, Command.OK, 1)}, false);
        bar.setElementListener(this);
        bar.setVisibility(true);

        popup.appendItem(new PopupListItem("Resume"));
        popup.appendItem(new PopupListItem("Sound", true));
        popup.setListener(this);
        Display.getDisplay(this).setCurrent(canvas);
    }

    public void inputAction(TextEditor source, int actions) {
        System.out.println("action " + actions + " leaves " + source.getContent() + ".");
    }

    public void notifyElementSelected(CategoryBar bar, int index) {
        System.out.println("element " + index);
    }

    public void itemSelected(PopupList list, PopupListItem item) {
        System.out.println("chose " + item.getText() + " " + item.isMarked());
    }

    public void listDismissed(PopupList list) {
        System.out.println("dismissed");
    }
}
