package com.nokia.mid.ui;

import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.CustomItem;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Item;

/** Traits are remembered. They govern parts of Nokia's own screens that this phone does not have. */
public class LCDUIUtil {
    private static final String STATUS_ZONE = "nokia.ui.canvas.status_zone";
    private static final String[] TRAITS = {
        STATUS_ZONE, "nokia.ui.s40.item.substate", "nokia.ui.s40.item.direct_touch",
    };
    /** For each trait, the targets for which it is true. */
    private static final Vector[] HOLDERS = {new Vector(), new Vector(), new Vector()};

    private LCDUIUtil() {
    }

    /** An unknown trait gives false and no exception, since handsets had more than their Javadoc lists. */
    public static boolean setObjectTrait(Object target, String traitName, Object value) {
        Vector holders = holdersOf(target, traitName);
        if (holders == null) {
            return false;
        }
        if (!(value instanceof Boolean)) {
            throw new IllegalArgumentException("ILLEGAL_ARGUMENT");
        }
        holders.removeElement(target);
        if (((Boolean) value).booleanValue()) {
            holders.addElement(target);
        }
        return true;
    }

    public static Object getObjectTrait(Object target, String traitName) {
        Vector holders = holdersOf(target, traitName);
        if (holders == null) {
            throw new IllegalArgumentException("NOT_SUPPORTED");
        }
        return new Boolean(holders.contains(target));
    }

    public static void setStatusZoneVisibility(Object container, Object mode) {
        setObjectTrait(container, STATUS_ZONE, mode);
    }

    /** Handsets had this, although their Javadoc does not. The screen changes with no effect. */
    public static void setCurrent(Display display, Displayable next, String transition) {
        display.setCurrent(next);
    }

    private static Vector holdersOf(Object target, String traitName) {
        if (target == null || traitName == null) {
            throw new IllegalArgumentException("INVALID_ARGUMENT");
        }
        boolean[] suits = {target instanceof Canvas, target instanceof Item, target instanceof CustomItem};
        for (int i = 0; i < TRAITS.length; i++) {
            if (TRAITS[i].equals(traitName)) {
                if (!suits[i]) {
                    throw new IllegalArgumentException("ILLEGAL_ARGUMENT");
                }
                return HOLDERS[i];
            }
        }
        return null;
    }
}
