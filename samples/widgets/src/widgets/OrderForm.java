package widgets;

import java.util.Date;
import javax.microedition.lcdui.ChoiceGroup;
import javax.microedition.lcdui.DateField;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.ItemStateListener;
import javax.microedition.lcdui.TextField;

/** Every item that holds a value. */
final class OrderForm extends Form implements ItemStateListener {
    OrderForm(Widgets midlet) {
        super("Order a pizza");
        append(new TextField("Name", "", 24, TextField.ANY | TextField.INITIAL_CAPS_WORD));
        append(new TextField("PIN", "", 4, TextField.NUMERIC | TextField.PASSWORD));
        append(new ChoiceGroup("Size", ChoiceGroup.POPUP, new String[] {"Small", "Medium", "Large"}, null));
        append(new Gauge("Chilli", true, 10, 3));
        append(new ChoiceGroup("Base", ChoiceGroup.EXCLUSIVE, new String[] {"Thin", "Deep"}, null));
        append(new ChoiceGroup("Extras", ChoiceGroup.MULTIPLE, new String[] {"Salad", "Lemonade"}, null));
        DateField delivery = new DateField("Delivery", DateField.DATE_TIME);
        delivery.setDate(new Date());
        append(delivery);
        setItemStateListener(this);
        setCommandListener(midlet);
    }

    public void itemStateChanged(Item item) {
        System.out.println(item.getLabel() + " = " + valueOf(item) + ";");
    }

    private static String valueOf(Item item) {
        if (item instanceof TextField) {
            return ((TextField) item).getString();
        }
        if (item instanceof Gauge) {
            return String.valueOf(((Gauge) item).getValue());
        }
        if (item instanceof DateField) {
            return ((DateField) item).getDate().toString();
        }
        return Toppings.selection((ChoiceGroup) item);
    }
}
