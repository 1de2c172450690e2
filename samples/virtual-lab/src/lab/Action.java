package lab;

import javax.microedition.lcdui.Image;

/** A run of frames in a sprite sheet. */
final class Action {
    private static final int USUAL_DELAY = 80;

    /** The first is its own name, and the rest are aliases. */
    final String[] names;
    /** The action that follows it; null if it repeats. */
    final String next;
    /** The action that using the item starts; null if it cannot be used now. */
    final String use;
    final String caption;
    final int frameMillis;
    final Box[] frames;

    Action(Element element, Image sheet) throws Problem {
        names = element.list("name");
        next = element.text("next", "").length() == 0 ? null : element.text("next");
        use = element.text("use", null);
        caption = element.text("say", null);
        frameMillis = Math.max(1, element.number("delay", USUAL_DELAY));
        Element[] rectangles = element.some("rectangle");
        frames = new Box[rectangles.length];
        for (int i = 0; i < frames.length; i++) {
            Element source = rectangles[i];
            Box frame =
                    new Box(source.number("x"), source.number("y"), source.number("width"), source.number("height"));
            if ((frame.x | frame.y | frame.width | frame.height) < 0 || frame.x + frame.width > sheet.getWidth()
                    || frame.y + frame.height > sheet.getHeight()) {
                throw source.problem("is outside the picture");
            }
            frames[i] = frame;
        }
    }
}
