package lab;

/** A foreground object. Whatever stands lower on the map is in front. */
class VItem extends VObject {
    /** The floor that it takes up, or null. */
    final Box footprint;
    /** The room that it leads to, or null, and where one arrives there. */
    final String door;
    final int[] arrival;
    final String about;
    String id;
    String actionId;
    VPlace place;
    /** Null until its file has been loaded. */
    Repertoire repertoire;
    boolean requested;
    Action action;
    private int actionMillis;

    VItem(Element descriptor) throws Problem {
        super(descriptor);
        id = descriptor.text("id", "");
        actionId = descriptor.text("actionid", "default");
        footprint = Box.of(descriptor, "blocks", x, y);
        door = descriptor.text("door", null);
        arrival = door == null ? null : descriptor.numbers("arrive", 2);
        about = descriptor.text("say", null);
    }

    final void learn(Repertoire loaded) {
        repertoire = loaded;
        action = loaded.find(actionId);
    }

    final void perform(String actionName) {
        if (!actionName.equals(actionId)) {
            actionMillis = 0;
        }
        actionId = actionName;
        if (repertoire != null) {
            action = repertoire.find(actionName);
        }
    }

    final boolean isUsable() {
        return action != null && action.use != null;
    }

    final String caption() {
        return action != null && action.caption != null ? action.caption : about;
    }

    final Box frame() {
        return action.frames[actionMillis / action.frameMillis % action.frames.length];
    }

    void advance(int millis) {
        if (action == null) {
            return;
        }
        actionMillis += millis;
        if (actionMillis >= action.frames.length * action.frameMillis) {
            actionMillis = 0;
            if (action.next != null) {
                perform(action.next);
            }
        }
    }

    String attributes() {
        return attribute("id", id) + super.attributes() + attribute("actionid", actionId);
    }
}
