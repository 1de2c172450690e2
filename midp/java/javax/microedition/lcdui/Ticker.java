package javax.microedition.lcdui;

import softkey.lcdui.TextLines;

public class Ticker {
    String line;
    private String text;

    public Ticker(String text) {
        assign(text);
    }

    public String getString() {
        return text;
    }

    public void setString(String text) {
        assign(text);
    }

    private void assign(String newText) {
        line = TextLines.oneLine(newText);
        text = newText;
    }
}
