package storage;

import java.io.UnsupportedEncodingException;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.midlet.MIDlet;
import javax.microedition.midlet.MIDletStateChangeException;
import javax.microedition.rms.RecordComparator;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Notes that outlast the run: one record each, listed in alphabetical order. Clearing a note's text deletes it. */
public class Notebook extends MIDlet implements CommandListener, RecordComparator {
    private static final int NEW_NOTE = 0;

    private final Command add = new Command("New", Command.SCREEN, 1);
    private final Command save = new Command("Save", Command.OK, 1);
    private final List list = new List("", List.IMPLICIT);
    private RecordStore store;
    private RecordEnumeration notes;
    private int[] listedIds;
    private int editedId;

    protected void startApp() throws MIDletStateChangeException {
        if (store != null) {
            return;
        }
        list.addCommand(add);
        list.setCommandListener(this);
        try {
            store = RecordStore.openRecordStore("notes", true);
            notes = store.enumerateRecords(null, this, true);
            showList();
        } catch (RecordStoreException fault) {
            throw new MIDletStateChangeException(fault.toString());
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public int compare(byte[] first, byte[] second) {
        int order = textOf(first).compareTo(textOf(second));
        return order < 0 ? PRECEDES : order > 0 ? FOLLOWS : EQUIVALENT;
    }

    public void commandAction(Command command, Displayable screen) {
        try {
            if (command == save) {
                write(((TextBox) screen).getString().getBytes("UTF-8"));
                showList();
            } else if (command == add) {
                edit(NEW_NOTE, "");
            } else if (list.size() > 0) {
                edit(listedIds[list.getSelectedIndex()], list.getString(list.getSelectedIndex()));
            }
        } catch (Exception fault) {
            screen.setTitle("Not saved: " + fault.getMessage());
        }
    }

    private void edit(int id, String text) {
        editedId = id;
        TextBox box = new TextBox("Note", text, 100, TextField.ANY);
        box.addCommand(save);
        box.setCommandListener(this);
        Display.getDisplay(this).setCurrent(box);
    }

    private void write(byte[] text) throws RecordStoreException {
        if (editedId != NEW_NOTE && text.length == 0) {
            store.deleteRecord(editedId);
        } else if (editedId != NEW_NOTE) {
            store.setRecord(editedId, text, 0, text.length);
        } else if (text.length > 0) {
            store.addRecord(text, 0, text.length);
        }
    }

    private void showList() throws RecordStoreException {
        StringBuffer all = new StringBuffer("notes: [");
        list.deleteAll();
        notes.reset();
        listedIds = new int[notes.numRecords()];
        for (int i = 0; i < listedIds.length; i++) {
            listedIds[i] = notes.nextRecordId();
            String text = textOf(store.getRecord(listedIds[i]));
            list.append(text, null);
            all.append(i == 0 ? "" : ", ").append(text);
        }
        list.setTitle("Notes (" + store.getVersion() + " writes)");
        System.out.println(all.append(']'));
        Display.getDisplay(this).setCurrent(list);
    }

    private static String textOf(byte[] record) {
        try {
            return new String(record, "UTF-8");
        } catch (UnsupportedEncodingException fault) {
            return new String(record);
        }
    }
}
