package softkey.xml;

import org.xml.sax.InputSource;
import org.xml.sax.Locator;

/** A parsed document, stepped through one event at a time. midp/io/xml_events.h lists each kind's texts. */
final class Events implements Locator {
    static final int START_ELEMENT = 0;
    static final int END_ELEMENT = 1;
    static final int CHARACTERS = 2;
    static final int INSTRUCTION = 3;
    static final int START_PREFIX = 4;
    static final int END_PREFIX = 5;
    static final int SKIPPED_ENTITY = 6;
    static final int NOTATION = 7;
    static final int UNPARSED_ENTITY = 8;

    private final InputSource source;
    private int nativeHandle;
    private boolean onEvent;

    Events(InputSource source, byte[] document, String encoding, boolean namespaces) {
        this.source = source;
        parse(document, encoding, namespaces);
    }

    boolean advance() {
        onEvent = next();
        return onEvent;
    }

    public String getPublicId() {
        return source.getPublicId();
    }

    public String getSystemId() {
        return source.getSystemId();
    }

    public int getLineNumber() {
        return onEvent ? line() : -1;
    }

    public int getColumnNumber() {
        return onEvent ? column() : -1;
    }

    native int kind();

    native String[] texts();

    private native void parse(byte[] document, String encoding, boolean namespaces);

    private native boolean next();

    private native int line();

    private native int column();
}
