package com.nokia.mid.ui.gestures;

import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import softkey.nokia.Panes;

/** Gestures are recognised on a Canvas only. */
public class GestureRegistrationManager {
    public static final int MAX_SUPPORTED_GESTURE_INTERACTIVE_ZONES = 99;

    private static final Hashtable RECOGNISERS = new Hashtable();

    private GestureRegistrationManager() {
    }

    public static void setListener(Object container, GestureListener listener) {
        recogniserOf(container).listener = listener;
    }

    public static boolean register(Object container, GestureInteractiveZone zone) {
        Vector zones = zonesOf(container, zone);
        if (!zones.contains(zone) && zones.size() < MAX_SUPPORTED_GESTURE_INTERACTIVE_ZONES) {
            zones.addElement(zone);
        }
        return zones.contains(zone);
    }

    public static void unregister(Object container, GestureInteractiveZone zone) {
        zonesOf(container, zone).removeElement(zone);
    }

    public static void unregisterAll(Object container) {
        recogniserOf(container).zones.removeAllElements();
    }

    /** No container is interactive by itself. */
    public static GestureInteractiveZone getInteractiveZone(Object container) {
        return null;
    }

    private static Vector zonesOf(Object container, GestureInteractiveZone zone) {
        if (zone == null) {
            throw new IllegalArgumentException("no zone");
        }
        return recogniserOf(container).zones;
    }

    private static synchronized GestureRecogniser recogniserOf(Object container) {
        if (!(container instanceof Canvas)) {
            throw new IllegalArgumentException("gestures are recognised on a Canvas only");
        }
        GestureRecogniser recogniser = (GestureRecogniser) RECOGNISERS.get(container);
        if (recogniser == null) {
            recogniser = new GestureRecogniser((Canvas) container);
            RECOGNISERS.put(container, recogniser);
            Panes.add(recogniser);
        }
        return recogniser;
    }
}
