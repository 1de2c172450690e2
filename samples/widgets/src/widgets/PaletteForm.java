package widgets;

import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.ItemStateListener;

/** A CustomItem between two of the system's items. */
final class PaletteForm extends Form implements ItemStateListener {
    private final Palette palette;
    private final Gauge progress;

    PaletteForm(Widgets midlet, int[] colors) {
        super("Palette");
        palette = new Palette(colors);
        progress = new Gauge("How far along", false, colors.length, 0);
        append(palette);
        append(progress);
        append(new Gauge("Brightness", true, 100, 60));
        setItemStateListener(this);
        setCommandListener(midlet);
    }

    public void itemStateChanged(Item item) {
        if (item == palette) {
            progress.setValue(palette.chosen + 1);
        }
        int value = item == palette ? palette.chosen : ((Gauge) item).getValue();
        System.out.println(item.getLabel() + " = " + value + ";");
    }
}
