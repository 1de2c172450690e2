import java.util.Date;
import java.util.TimeZone;
import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.ChoiceGroup;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.DateField;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.Spacer;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.lcdui.Ticker;

/** What the MIDP 2.0 specification says of each screen's and item's state and exceptions. */
public class Rules extends Checks {
    void check() {
        checkOwnership();
        checkChoices();
        checkText();
        checkGauges();
        checkDates();
        checkAlerts();
        checkArguments();
    }

    private void checkOwnership() {
        final Form form = new Form(null);
        final StringItem item = new StringItem(null, "a");
        equal("index of the first item", 0, form.append(item));
        equal("index of a string", 1, form.append("b"));
        refuses("an item in two forms", STATE, new Attempt() {
            public void run() {
                new Form(null).append(item);
            }
        });
        refuses("an item twice in one form", STATE, new Attempt() {
            public void run() {
                form.insert(0, item);
            }
        });
        refuses("insert beyond the end", INDEX, new Attempt() {
            public void run() {
                form.insert(3, new Spacer(1, 1));
            }
        });
        refuses("get beyond the end", INDEX, new Attempt() {
            public void run() {
                form.get(2);
            }
        });
        refuses("append null", NULL, new Attempt() {
            public void run() {
                form.append((String) null);
            }
        });
        form.set(0, new Spacer(1, 1));
        refuses("notify without a form", STATE, new Attempt() {
            public void run() {
                item.notifyStateChanged();
            }
        });
        refuses("setCurrentItem without a form", STATE, new Attempt() {
            public void run() {
                display.setCurrentItem(item);
            }
        });
        refuses("a null among the items", NULL, new Attempt() {
            public void run() {
                new Form(null, new Item[] {item, null}).size();
            }
        });
        equal("a replaced item is free, even after a refused constructor", 2, form.append(item));
        form.delete(0);
        that("delete closes the gap", form.get(1) == item);
        form.deleteAll();
        equal("deleteAll frees the items", 1, new Form(null, new Item[] {item}).size());
    }

    private void checkChoices() {
        final List list = new List(null, List.EXCLUSIVE);
        equal("an empty choice", -1, list.getSelectedIndex());
        list.append("a", null);
        list.append("b", null);
        list.append("c", null);
        equal("the first element is selected", 0, list.getSelectedIndex());
        list.setSelectedIndex(2, true);
        list.setSelectedIndex(2, false);
        equal("deselecting is ignored", 2, list.getSelectedIndex());
        list.insert(0, "z", null);
        equal("the selection moves with its element", 3, list.getSelectedIndex());
        list.delete(3);
        equal("one element stays selected", 1, list.getSelectedFlags(new boolean[3]));
        list.setSelectedFlags(new boolean[] {false, true, true});
        equal("the first true flag wins", 1, list.getSelectedIndex());
        list.setSelectedFlags(new boolean[] {false, false, false, true});
        equal("no flag selects the first", 0, list.getSelectedIndex());
        Font large = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE);
        list.setFont(1, large);
        list.set(1, "y", null);
        that("set keeps the font", list.getFont(1) == large && list.getString(1).equals("y"));
        refuses("too few flags", ARGUMENT, new Attempt() {
            public void run() {
                list.getSelectedFlags(new boolean[2]);
            }
        });
        refuses("a null string", NULL, new Attempt() {
            public void run() {
                list.append(null, null);
            }
        });
        refuses("a negative index", INDEX, new Attempt() {
            public void run() {
                list.isSelected(-1);
            }
        });
        refuses("a popup List", ARGUMENT, new Attempt() {
            public void run() {
                new List(null, Choice.POPUP).size();
            }
        });
        refuses("an implicit group", ARGUMENT, new Attempt() {
            public void run() {
                new ChoiceGroup(null, Choice.IMPLICIT).size();
            }
        });
        refuses("too many images", ARGUMENT, new Attempt() {
            public void run() {
                new List(null, List.IMPLICIT, new String[0], new Image[1]).size();
            }
        });

        ChoiceGroup group = new ChoiceGroup(null, Choice.MULTIPLE, new String[] {"a", "b"}, null);
        group.setSelectedIndex(1, true);
        boolean[] flags = {true, false, true};
        equal("count of flags", 1, group.getSelectedFlags(flags));
        that("spare flags are cleared", !flags[0] && flags[1] && !flags[2]);
        equal("a multiple choice has no index", -1, group.getSelectedIndex());
    }

    private void checkText() {
        final TextField field = new TextField(null, "bc", 5, TextField.ANY);
        field.insert("a", -3);
        field.insert(new char[] {'x', 'd'}, 1, 1, 99);
        equal("positions are clamped", "abcd", field.getString());
        refuses("too long", ARGUMENT, new Attempt() {
            public void run() {
                field.insert("ef", 0);
            }
        });
        refuses("delete beyond the end", "String" + INDEX, new Attempt() {
            public void run() {
                field.delete(3, 2);
            }
        });
        refuses("a range outside the array", "Array" + INDEX, new Attempt() {
            public void run() {
                field.setChars(new char[2], 1, Integer.MAX_VALUE);
            }
        });
        refuses("too short an array", "Array" + INDEX, new Attempt() {
            public void run() {
                field.getChars(new char[3]);
            }
        });
        field.delete(1, 1);
        field.setMaxSize(2);
        equal("a smaller size truncates", "ac", field.getString());
        field.setConstraints(TextField.NUMERIC | TextField.PASSWORD);
        equal("other constraints empty it", "", field.getString());
        refuses("unknown constraints", ARGUMENT, new Attempt() {
            public void run() {
                field.setConstraints(6);
            }
        });
        refuses("no room at all", ARGUMENT, new Attempt() {
            public void run() {
                field.setMaxSize(0);
            }
        });

        String[] texts = {"", "-12", "2147483648", "1.5", "-.5", "1.2.3", "-", "1-", "+1"};
        equal("numeric", "yynnnnnnn", accepted(texts, TextField.NUMERIC));
        equal("decimal", "yyyyynnnn", accepted(texts, TextField.DECIMAL));
    }

    private static String accepted(String[] texts, int constraints) {
        StringBuffer answers = new StringBuffer();
        for (int i = 0; i < texts.length; i++) {
            try {
                new TextBox(null, texts[i], 20, constraints).size();
                answers.append('y');
            } catch (IllegalArgumentException refused) {
                answers.append('n');
            }
        }
        return answers.toString();
    }

    private void checkGauges() {
        final Gauge gauge = new Gauge(null, false, 10, 12);
        equal("the value is clamped", 10, gauge.getValue());
        gauge.setMaxValue(4);
        equal("and again by a smaller maximum", 4, gauge.getValue());
        gauge.setMaxValue(Gauge.INDEFINITE);
        equal("it becomes idle", Gauge.CONTINUOUS_IDLE, gauge.getValue());
        refuses("no such state", ARGUMENT, new Attempt() {
            public void run() {
                gauge.setValue(4);
            }
        });
        gauge.setValue(Gauge.INCREMENTAL_UPDATING);
        gauge.setMaxValue(Gauge.INDEFINITE);
        equal("indefinite again changes nothing", Gauge.INCREMENTAL_UPDATING, gauge.getValue());
        gauge.setMaxValue(7);
        equal("a range starts from zero", 0, gauge.getValue());
        refuses("interactive and indefinite", ARGUMENT, new Attempt() {
            public void run() {
                new Gauge(null, true, Gauge.INDEFINITE, 0).getValue();
            }
        });
    }

    private void checkDates() {
        long minute = 60000;
        long day = 24 * 60 * minute;
        DateField field = new DateField(null, DateField.DATE_TIME, TimeZone.getTimeZone("GMT"));
        that("not initialised", field.getDate() == null);
        field.setDate(new Date(11016 * day + 61 * minute + 59999));
        equal("to the minute", 11016 * day + 61 * minute, field.getDate().getTime());
        field.setInputMode(DateField.DATE);
        equal("to the day", 11016 * day, field.getDate().getTime());
        field.setInputMode(DateField.TIME);
        field.setDate(new Date(day - 1));
        equal("a time on the first day", day - minute, field.getDate().getTime());
        field.setDate(new Date(day));
        that("a time beyond it", field.getDate() == null);
        refuses("no such mode", ARGUMENT, new Attempt() {
            public void run() {
                new DateField(null, 4).getDate();
            }
        });
    }

    private void checkAlerts() {
        final Alert alert = new Alert(null, "short", null, AlertType.INFO);
        alert.setTimeout(700);
        Command second = new Command("b", Command.OK, 0);
        alert.addCommand(new Command("a", Command.OK, 0));
        alert.addCommand(Alert.DISMISS_COMMAND);
        equal("one command leaves it timed", 700, alert.getTimeout());
        alert.addCommand(second);
        equal("two make it modal", Alert.FOREVER, alert.getTimeout());
        alert.removeCommand(second);
        alert.setString(new String(new char[60]).replace('\0', '\n'));
        equal("and so does scrolling", Alert.FOREVER, alert.getTimeout());
        refuses("no time at all", ARGUMENT, new Attempt() {
            public void run() {
                alert.setTimeout(0);
            }
        });
        refuses("an Alert after an Alert", ARGUMENT, new Attempt() {
            public void run() {
                display.setCurrent(alert, new Alert(null));
            }
        });
        refuses("a labelled indicator", ARGUMENT, new Attempt() {
            public void run() {
                alert.setIndicator(new Gauge("a", false, 1, 0));
            }
        });
        final Gauge indicator = new Gauge(null, false, 1, 0);
        alert.setIndicator(indicator);
        refuses("labelling the indicator", STATE, new Attempt() {
            public void run() {
                indicator.setLabel("a");
            }
        });
        alert.setIndicator(null);
        equal("a removed indicator is free", 0, new Form(null).append(indicator));

        Form next = new Form(null);
        alert.setString("short");
        display.setCurrent(alert, next);
        sleep(650);
        that("the Alert is still showing", alert.isShown());
        sleep(150);
        that("its successor follows", next.isShown());
        display.setCurrent(alert);
        display.setCurrent(new Alert(null));
        sleep(alert.getDefaultTimeout() + 100);
        that("alerts return to the screen before them", display.getCurrent() == next && next.isShown());
        display.setCurrent(null);
        that("null changes nothing", display.getCurrent() == next);
    }

    private void checkArguments() {
        final Spacer spacer = new Spacer(7, 9);
        spacer.setPreferredSize(3, 20);
        equal("a size below the minimum", "7 20", spacer.getPreferredWidth() + " " + spacer.getPreferredHeight());
        refuses("a size below -1", ARGUMENT, new Attempt() {
            public void run() {
                spacer.setPreferredSize(-2, 0);
            }
        });
        refuses("an unknown directive", ARGUMENT, new Attempt() {
            public void run() {
                spacer.setLayout(4);
            }
        });
        refuses("a Spacer's label", STATE, new Attempt() {
            public void run() {
                spacer.setLabel("a");
            }
        });
        refuses("an unknown appearance", ARGUMENT, new Attempt() {
            public void run() {
                new StringItem(null, null, 3).getText();
            }
        });
        refuses("an unknown command type", ARGUMENT, new Attempt() {
            public void run() {
                new Command("a", 9, 0).getLabel();
            }
        });
        refuses("a null command", NULL, new Attempt() {
            public void run() {
                new Form(null).addCommand(null);
            }
        });
        refuses("a null ticker text", NULL, new Attempt() {
            public void run() {
                new Ticker(null).getString();
            }
        });
        refuses("an unknown colour", ARGUMENT, new Attempt() {
            public void run() {
                display.getColor(6);
            }
        });
        refuses("a negative vibration", ARGUMENT, new Attempt() {
            public void run() {
                display.vibrate(-1);
            }
        });
    }
}
