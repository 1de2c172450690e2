package javax.microedition.lcdui;

import softkey.nokia.Panes;

/** The window of a game that has used Nokia's panes. Other games do not pay for looking at them. */
final class NokiaWindow extends Window {
    NokiaWindow(Window earlier) {
        super(earlier);
    }

    public void dispatch(int type, int value, int y) {
        Displayable shown = front;
        if (shown == null || shown != requested || !Panes.dispatch(shown, type, value, y - shown.areaTop())) {
            super.dispatch(type, value, y);
        }
    }

    public boolean needsRefresh() {
        return Panes.areStale(front) || super.needsRefresh();
    }

    public boolean refresh() {
        Displayable shown = front;
        if (Panes.areStale(shown)) {
            redraw();
            Panes.draw(shown, shown == null ? 0 : shown.areaTop());
        }
        return super.refresh();
    }
}
