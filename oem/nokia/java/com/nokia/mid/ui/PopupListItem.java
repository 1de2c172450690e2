package com.nokia.mid.ui;

import javax.microedition.lcdui.Image;

public class PopupListItem {
    private String text;
    private Image icon;
    private boolean hasMarking;
    private boolean marked;

    public PopupListItem(String itemText) {
        this(itemText, null, false, false);
    }

    public PopupListItem(String itemText, boolean markingEnabled) {
        this(itemText, null, markingEnabled, false);
    }

    public PopupListItem(String itemText, Image itemIcon) {
        this(itemText, itemIcon, false, false);
    }

    public PopupListItem(String itemText, Image itemIcon, boolean itemHasMarking, boolean marked) {
        setText(itemText);
        icon = itemIcon;
        hasMarking = itemHasMarking;
        this.marked = marked;
    }

    public String getText() {
        return text;
    }

    public void setText(String text) {
        if (text == null) {
            throw new NullPointerException("text");
        }
        this.text = text;
    }

    public Image getIcon() {
        return icon;
    }

    public void setIcon(Image icon) {
        this.icon = icon;
    }

    public boolean isMarked() {
        return marked;
    }

    public void setMarked(boolean marked) {
        this.marked = marked;
    }

    public boolean hasMarking() {
        return hasMarking;
    }

    public void setHasMarking(boolean hasMarking) {
        this.hasMarking = hasMarking;
    }
}
