package com.nokia.mid.ui;

import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import softkey.lcdui.Input;
import softkey.lcdui.Phone;
import softkey.lcdui.TextLines;
import softkey.nokia.Lcdui;
import softkey.nokia.Pane;
import softkey.nokia.Panes;

/** A row of icons over the foot of every screen, with a way back at its right. It does not make the screen smaller. */
public class CategoryBar {
    public static final int DEFAULT_BACKGROUND = -1;
    public static final int DEFAULT_HIGHLIGHT_COLOUR = -1;
    public static final int IMAGE_TYPE_BACKGROUND = 1;
    public static final int IMAGE_TYPE_ICON = 2;
    public static final int ELEMENT_MODE_STAY_SELECTED = 0;
    public static final int ELEMENT_MODE_RELEASE_SELECTED = 1;

    private static final int MAX_ELEMENTS = 15;
    private static final int HEIGHT = 44;

    private static CategoryBar shown;

    private Image[] icons;
    private Image[] selectedIcons;
    private String[] labels;
    private int mode;
    private int selectedIndex;
    private int highlight = DEFAULT_HIGHLIGHT_COLOUR;
    private ElementListener listener;

    private final Pane pane = new Pane(Pane.BARS) {
        public boolean isOver(Displayable screen) {
            return !(screen instanceof Alert);
        }

        public void draw(Displayable screen, Graphics g) {
            drawElements(g, screen.getHeight() - HEIGHT);
        }

        public boolean onPointer(Displayable screen, int type, int x, int y) {
            boolean inside = y >= screen.getHeight() - HEIGHT && y < screen.getHeight();
            if (inside && type == Input.POINTER_RELEASE) {
                choose(x / elementWidth());
            }
            return inside;
        }
    };

    public CategoryBar(IconCommand[] elements, boolean useLongLabel) {
        this(elements, useLongLabel, ELEMENT_MODE_STAY_SELECTED);
    }

    public CategoryBar(IconCommand[] elements, boolean useLongLabel, int mode) {
        makeElements(elements, mode);
        for (int i = 0; i < labels.length; i++) {
            setElementProperties(i, elements[i], useLongLabel);
        }
    }

    public CategoryBar(Image[] unselectedIcons, Image[] selectedIcons, String[] labels) {
        this(unselectedIcons, selectedIcons, labels, ELEMENT_MODE_STAY_SELECTED);
    }

    public CategoryBar(Image[] unselectedIcons, Image[] selectedIcons, String[] labels, int mode) {
        makeElements(labels, mode);
        if (unselectedIcons == null || unselectedIcons.length != labels.length
                || selectedIcons != null && selectedIcons.length != labels.length) {
            throw new IllegalArgumentException("each label needs an icon");
        }
        for (int i = 0; i < this.labels.length; i++) {
            setElementProperties(i, unselectedIcons[i], selectedIcons == null ? null : selectedIcons[i], labels[i]);
        }
    }

    public static int getBestImageWidth(int imageType) {
        int height = getBestImageHeight(imageType);
        return imageType == IMAGE_TYPE_ICON ? height : Phone.width();
    }

    public static int getBestImageHeight(int imageType) {
        if (imageType != IMAGE_TYPE_BACKGROUND && imageType != IMAGE_TYPE_ICON) {
            throw new IllegalArgumentException("image type " + imageType);
        }
        return HEIGHT;
    }

    public static int getMaxElements() {
        return MAX_ELEMENTS;
    }

    public static int[] getDefaultBoundingBox() {
        return new int[] {0, Phone.height() - HEIGHT, Phone.width(), HEIGHT};
    }

    /** The bar never changes a screen's size. */
    public static void suppressSizeChanged(boolean suppress) {
    }

    /** The bar has no transitions. */
    public void setTransitionSupport(boolean transitionSupport) {
    }

    public void setElementListener(ElementListener newListener) {
        listener = newListener;
    }

    public void setElementProperties(int index, IconCommand element, boolean useLongLabel) {
        if (element == null) {
            throw new IllegalArgumentException("no element");
        }
        String label = useLongLabel && element.getLongLabel() != null ? element.getLongLabel() : element.getLabel();
        setElement(index, element.getUnselectedIcon(), element.getSelectedIcon(), label);
    }

    public void setElementProperties(int index, Image unselectedIcon, Image selectedIcon, String label) {
        if (unselectedIcon == null || label == null) {
            throw new IllegalArgumentException("an element needs an icon and a label");
        }
        setElement(index, unselectedIcon, selectedIcon, label);
    }

    public int getSelectedIndex() {
        return selectedIndex;
    }

    public void setSelectedIndex(int index) {
        selectedIndex = checkedIndex(index);
        Panes.redraw();
    }

    public int getMode() {
        return mode;
    }

    public void setMode(int newMode) {
        if (newMode != ELEMENT_MODE_STAY_SELECTED && newMode != ELEMENT_MODE_RELEASE_SELECTED) {
            throw new IllegalArgumentException("mode " + newMode);
        }
        mode = newMode;
        Panes.redraw();
    }

    public boolean getVisibility() {
        return shown == this;
    }

    public void setVisibility(boolean visibility) {
        if (shown != null && (visibility || shown == this)) {
            Panes.remove(shown.pane);
            shown = null;
        }
        if (visibility) {
            shown = this;
            Panes.add(pane);
        }
    }

    public void setHighlightColour(int colour) {
        highlight = colour;
        Panes.redraw();
    }

    public void setBackgroundColour(int colour) {
        setBackgroundImage(null);
    }

    public void setBackgroundImage(Image image) {
        throw new SecurityException("only the maker's own programs may change the background");
    }

    final int elementWidth() {
        return Phone.width() / (labels.length + 1) + 1;
    }

    final void choose(int index) {
        if (index < labels.length) {
            setSelectedIndex(index);
        }
        if (listener != null) {
            listener.notifyElementSelected(this, index < labels.length ? index : ElementListener.BACK);
        }
    }

    final void drawElements(Graphics g, int top) {
        int width = elementWidth();
        int lit = highlight == DEFAULT_HIGHLIGHT_COLOUR ? Lcdui.INSTANCE.color(Display.COLOR_HIGHLIGHTED_BACKGROUND)
                : highlight;
        Font font = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);
        g.setFont(font);
        for (int i = 0; i <= labels.length; i++) {
            boolean selected = i == selectedIndex && mode == ELEMENT_MODE_STAY_SELECTED;
            g.setColor(selected ? lit : Lcdui.INSTANCE.color(Display.COLOR_FOREGROUND));
            g.fillRect(i * width, top, width, HEIGHT);
            Image icon = i == labels.length ? null : selected && selectedIcons[i] != null ? selectedIcons[i] : icons[i];
            int middle = i * width + width / 2;
            if (icon != null) {
                g.drawImage(icon, middle, top + HEIGHT / 2, Graphics.HCENTER | Graphics.VCENTER);
            } else {
                g.setColor(Lcdui.INSTANCE.color(Display.COLOR_BACKGROUND));
                g.drawString(TextLines.shorten(i == labels.length ? "Back" : labels[i], font, width), middle,
                        top + (HEIGHT - font.getHeight()) / 2, Graphics.HCENTER | Graphics.TOP);
            }
        }
    }

    private void makeElements(Object[] elements, int newMode) {
        if (elements == null || elements.length == 0) {
            throw new IllegalArgumentException("no elements");
        }
        setMode(newMode);
        labels = new String[Math.min(elements.length, MAX_ELEMENTS)];
        icons = new Image[labels.length];
        selectedIcons = new Image[labels.length];
    }

    private void setElement(int index, Image icon, Image selectedIcon, String label) {
        labels[checkedIndex(index)] = label;
        icons[index] = icon;
        selectedIcons[index] = selectedIcon;
        Panes.redraw();
    }

    private int checkedIndex(int index) {
        if (index < 0 || index >= labels.length) {
            throw new IllegalArgumentException("there is no element " + index);
        }
        return index;
    }
}
