package softkey.xml;

import java.util.Vector;
import org.xml.sax.Attributes;

final class AttributeList implements Attributes {
    private static final int URI = 0;
    private static final int LOCAL_NAME = 1;
    private static final int FULL_NAME = 2;
    private static final int VALUE = 3;
    private static final int TYPE = 4;
    private static final int STRIDE = 5;

    private final Vector texts = new Vector();

    void add(String uri, String localName, String fullName, String value, String type) {
        texts.addElement(uri);
        texts.addElement(localName);
        texts.addElement(fullName);
        texts.addElement(value);
        texts.addElement(type);
    }

    public int getLength() {
        return texts.size() / STRIDE;
    }

    public String getURI(int index) {
        return part(index, URI);
    }

    public String getLocalName(int index) {
        return part(index, LOCAL_NAME);
    }

    public String getQName(int index) {
        return part(index, FULL_NAME);
    }

    public String getType(int index) {
        return part(index, TYPE);
    }

    public String getValue(int index) {
        return part(index, VALUE);
    }

    public int getIndex(String uri, String localName) {
        int index = getLength() - 1;
        while (index >= 0 && !(getURI(index).equals(uri) && getLocalName(index).equals(localName))) {
            index--;
        }
        return index;
    }

    public int getIndex(String qName) {
        int index = getLength() - 1;
        while (index >= 0 && !getQName(index).equals(qName)) {
            index--;
        }
        return index;
    }

    public String getType(String uri, String localName) {
        return getType(getIndex(uri, localName));
    }

    public String getType(String qName) {
        return getType(getIndex(qName));
    }

    public String getValue(String uri, String localName) {
        return getValue(getIndex(uri, localName));
    }

    public String getValue(String qName) {
        return getValue(getIndex(qName));
    }

    private String part(int index, int which) {
        return index < 0 || index >= getLength() ? null : (String) texts.elementAt(index * STRIDE + which);
    }
}
