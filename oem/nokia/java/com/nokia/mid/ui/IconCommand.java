package com.nokia.mid.ui;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Image;

/** The soft keys show only its label. A CategoryBar shows its icons. */
public class IconCommand extends Command {
    public static final int ICON_ADD_CONTACT = 0;
    public static final int ICON_BACK = 1;
    public static final int ICON_OPTIONS = 2;
    public static final int ICON_SEND_SMS = 3;
    public static final int ICON_OK = 4;

    private static final int CUSTOM_ICONS = -1;

    private int iconId = CUSTOM_ICONS;
    private Image unselectedIcon;
    private Image selectedIcon;

    public IconCommand(String label, int commandType, int priority, int iconId) {
        this(label, null, commandType, priority, iconId);
    }

    public IconCommand(String shortLabel, String longLabel, int commandType, int priority, int iconId) {
        super(shortLabel, longLabel, commandType, priority);
        boolean goesBack = commandType == BACK || commandType == EXIT;
        if (iconId < ICON_ADD_CONTACT || iconId > ICON_OK || iconId == ICON_BACK && !goesBack) {
            throw new IllegalArgumentException("icon " + iconId + " for a command of type " + commandType);
        }
        this.iconId = iconId;
    }

    public IconCommand(String label, Image unselectedIcon, Image selectedIcon, int commandType, int priority) {
        this(label, null, unselectedIcon, selectedIcon, commandType, priority);
    }

    public IconCommand(String shortLabel, String longLabel, Image unselectedIcon, Image selectedIcon, int commandType,
            int priority) {
        super(shortLabel, longLabel, commandType, priority);
        if (unselectedIcon == null) {
            throw new NullPointerException("icon");
        }
        this.unselectedIcon = unselectedIcon;
        this.selectedIcon = selectedIcon;
    }

    public int getIconId() {
        return iconId;
    }

    public Image getUnselectedIcon() {
        return unselectedIcon;
    }

    public Image getSelectedIcon() {
        return selectedIcon;
    }
}
