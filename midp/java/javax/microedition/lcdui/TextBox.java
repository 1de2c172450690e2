package javax.microedition.lcdui;

public class TextBox extends Screen {
    private final TextField body;

    public TextBox(String title, String text, int maxSize, int constraints) {
        super(title);
        body = new TextField(null, text, maxSize, constraints);
        body.owner = this;
        page.setItems(new Item[] {body});
    }

    public String getString() {
        return body.getString();
    }

    public void setString(String text) {
        body.setString(text);
    }

    public int getChars(char[] data) {
        return body.getChars(data);
    }

    public void setChars(char[] data, int offset, int length) {
        body.setChars(data, offset, length);
    }

    public void insert(String text, int position) {
        body.insert(text, position);
    }

    public void insert(char[] data, int offset, int length, int position) {
        body.insert(data, offset, length, position);
    }

    public void delete(int offset, int length) {
        body.delete(offset, length);
    }

    public int size() {
        return body.size();
    }

    public int getMaxSize() {
        return body.getMaxSize();
    }

    public int setMaxSize(int maxSize) {
        return body.setMaxSize(maxSize);
    }

    public int getCaretPosition() {
        return body.getCaretPosition();
    }

    public int getConstraints() {
        return body.getConstraints();
    }

    public void setConstraints(int constraints) {
        body.setConstraints(constraints);
    }

    public void setInitialInputMode(String characterSubset) {
        body.setInitialInputMode(characterSubset);
    }

    public void setTitle(String title) {
        super.setTitle(title);
    }

    public void setTicker(Ticker ticker) {
        super.setTicker(ticker);
    }

    final int screenKind() {
        return KIND_TEXT_BOX;
    }
}
