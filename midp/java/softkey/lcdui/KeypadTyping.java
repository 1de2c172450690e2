package softkey.lcdui;

import javax.microedition.lcdui.TextField;
import softkey.vm.Machine;

/** Text entry by the phone's own keys: each further press of a key gives its next letter, and # changes the mode. */
public final class KeypadTyping {
    private static final int CYCLE_MILLIS = 900;
    private static final String[] LETTERS = {
        " 0\n", ".,?!'-@:/1", "abc2", "def3", "ghi4", "jkl5", "mno6", "pqrs7", "tuv8", "wxyz9", "*+#=_&%$()\";<>",
    };
    private static final String[] MODE_LABELS = {"abc", "ABC", "123"};
    private static final int LOWER = 0;
    private static final int UPPER = 1;
    private static final int DIGITS = 2;

    private final TextContent content;
    private int initialMode;
    private int mode;
    private int cyclingKey = -1;
    private int cycleIndex;
    private long cycleEnds;
    private boolean cycleIsUpper;

    public KeypadTyping(TextContent content) {
        this.content = content;
    }

    public void setInitialMode(String subset) {
        boolean digits = "IS_LATIN_DIGITS".equals(subset) || "IS_FULLWIDTH_DIGITS".equals(subset);
        initialMode = digits ? DIGITS : "MIDP_UPPERCASE_LATIN".equals(subset) ? UPPER : LOWER;
    }

    public void begin() {
        mode = initialMode;
        endCycle();
    }

    public void endCycle() {
        cyclingKey = -1;
    }

    public String modeLabel() {
        return MODE_LABELS[takesOnlyNumbers() ? DIGITS : mode];
    }

    /** For a digit, star or pound. Returns whether the text changed. */
    public boolean press(int key) {
        int kind = content.kind();
        if (key < Input.STAR && (takesOnlyNumbers() || mode == DIGITS)) {
            endCycle();
            return content.type(0, String.valueOf(key));
        }
        if (kind == TextField.PHONENUMBER) {
            return cycle(key, key == Input.STAR ? "*+pw" : "#");
        }
        if (takesOnlyNumbers()) {
            return key == Input.STAR && kind == TextField.DECIMAL ? content.type(0, ".") : content.toggleSign();
        }
        if (key == Input.POUND) {
            mode = (mode + 1) % MODE_LABELS.length;
            endCycle();
            return false;
        }
        return cycle(key, LETTERS[key]);
    }

    private boolean cycle(int key, String letters) {
        boolean again = key == cyclingKey && Machine.uptime() < cycleEnds && letters.length() > 1;
        cycleIndex = again ? (cycleIndex + 1) % letters.length() : 0;
        if (!again) {
            cycleIsUpper = mode == UPPER || wantsCapital();
        }
        char letter = letters.charAt(cycleIndex);
        char cased = cycleIsUpper ? Character.toUpperCase(letter) : letter;
        boolean typed = content.type(again ? 1 : 0, String.valueOf(cased));
        cyclingKey = typed ? key : -1;
        cycleEnds = Machine.uptime() + CYCLE_MILLIS;
        return typed;
    }

    private boolean wantsCapital() {
        String text = content.text;
        String before = text.substring(0, Math.min(content.caret, text.length()));
        String words = before.trim();
        if (words.length() == 0) {
            return content.has(TextField.INITIAL_CAPS_WORD | TextField.INITIAL_CAPS_SENTENCE);
        }
        boolean newWord = before.charAt(before.length() - 1) <= ' ';
        boolean newSentence = newWord && ".?!".indexOf(words.charAt(words.length() - 1)) >= 0;
        return newWord && content.has(TextField.INITIAL_CAPS_WORD)
                || newSentence && content.has(TextField.INITIAL_CAPS_SENTENCE);
    }

    private boolean takesOnlyNumbers() {
        int kind = content.kind();
        return kind == TextField.NUMERIC || kind == TextField.DECIMAL || kind == TextField.PHONENUMBER;
    }
}
