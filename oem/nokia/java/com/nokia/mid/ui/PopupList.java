package com.nokia.mid.ui;

import java.util.Vector;
import softkey.nokia.Panes;

/** Both kinds of list appear in the middle of the screen, with no tail. */
public class PopupList extends PopupListItem {
    public static final int CONTEXTUAL_MENU = 0;
    public static final int LIST_DIALOG = 1;
    public static final int TAIL_LEFT = 0;
    public static final int TAIL_RIGHT = 1;
    public static final int TAIL_NONE = 2;
    public static final int TAIL_PARENT = 3;

    private final Vector items = new Vector();
    private final PopupPane pane = new PopupPane(this);
    private PopupList owner;
    private PopupListListener listener;

    public PopupList() {
        this("");
    }

    public PopupList(String itemText) {
        super(itemText);
    }

    public PopupList(String itemText, int listType) {
        super(itemText);
        if (listType != CONTEXTUAL_MENU && listType != LIST_DIALOG) {
            throw new PopupListException("list type " + listType);
        }
    }

    public void setListener(PopupListListener newListener) {
        listener = newListener;
    }

    public void setItemText(String text) {
        setText(text);
    }

    public int size() {
        return items.size();
    }

    public PopupListItem getItem(int index) {
        return (PopupListItem) items.elementAt(index);
    }

    public void appendItem(PopupListItem item) {
        insertItem(item, size());
    }

    public void insertItem(PopupListItem item, int index) {
        if (item == null) {
            throw new NullPointerException("item");
        }
        PopupList inner = item instanceof PopupList ? (PopupList) item : null;
        if (inner != null && (inner.owner != null || inner == outermost())) {
            throw new PopupListException("the list is already part of a list");
        }
        items.insertElementAt(item, index);
        if (inner != null) {
            inner.owner = this;
        }
        Panes.redraw();
    }

    public void removeItem(PopupListItem item) {
        if (items.removeElement(item) && item instanceof PopupList) {
            ((PopupList) item).owner = null;
        }
        Panes.redraw();
    }

    public void removeItemAt(int index) {
        removeItem(getItem(index));
    }

    public void setVisible(boolean visible) {
        if (!visible) {
            Panes.remove(pane);
        } else if (items.isEmpty()) {
            throw new IllegalStateException("the list is empty");
        } else {
            Panes.add(pane);
        }
    }

    public void setTailStyle(int style) {
        if (style < TAIL_LEFT || style > TAIL_PARENT) {
            throw new IllegalArgumentException("tail style " + style);
        }
    }

    public void setListYPos(int y) {
        if (y < 0) {
            throw new PopupListException("position " + y);
        }
    }

    /** An index that names no item dismisses the list. */
    final void choose(int index) {
        Panes.remove(pane);
        PopupListItem item = index >= 0 && index < size() ? getItem(index) : null;
        if (item instanceof PopupList && ((PopupList) item).size() > 0) {
            ((PopupList) item).setVisible(true);
            return;
        }
        if (item != null && item.hasMarking()) {
            item.setMarked(!item.isMarked());
        }
        PopupListListener told = listener != null ? listener : outermost().listener;
        if (told != null && item != null) {
            told.itemSelected(this, item);
        } else if (told != null) {
            told.listDismissed(this);
        }
    }

    private PopupList outermost() {
        return owner == null ? this : owner.outermost();
    }
}
