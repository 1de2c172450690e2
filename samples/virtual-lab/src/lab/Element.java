package lab;

import java.io.ByteArrayInputStream;
import java.util.Hashtable;
import java.util.Stack;
import java.util.Vector;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An XML element, which knows where it was written. */
final class Element {
    final String tag;
    final String origin;
    final Hashtable attributes = new Hashtable();
    final Vector children = new Vector();

    Element(String tag, String origin) {
        this.tag = tag;
        this.origin = origin;
    }

    static Element parse(byte[] xml, String file, String rootTag) throws Problem {
        Builder builder = new Builder(file);
        try {
            SAXParserFactory.newInstance().newSAXParser().parse(new ByteArrayInputStream(xml), builder);
        } catch (SAXParseException e) {
            throw new Problem(file + " line " + e.getLineNumber() + ": " + e.getMessage());
        } catch (Exception e) {
            throw new Problem(file + ": " + e);
        }
        if (!builder.lastClosed.tag.equals(rootTag)) {
            throw builder.lastClosed.problem("should be <" + rootTag + ">");
        }
        if (builder.lastClosed.number("version", 1) > 1) {
            throw builder.lastClosed.problem("is of a later version than this engine");
        }
        return builder.lastClosed;
    }

    Element[] all(String childTag) {
        Vector found = new Vector();
        for (int i = 0; i < children.size(); i++) {
            if (((Element) children.elementAt(i)).tag.equals(childTag)) {
                found.addElement(children.elementAt(i));
            }
        }
        Element[] elements = new Element[found.size()];
        found.copyInto(elements);
        return elements;
    }

    /** At least one. */
    Element[] some(String childTag) throws Problem {
        Element[] elements = all(childTag);
        if (elements.length == 0) {
            throw problem("holds no <" + childTag + ">");
        }
        return elements;
    }

    String text(String name, String fallback) {
        String value = (String) attributes.get(name);
        return value == null ? fallback : value;
    }

    String text(String name) throws Problem {
        if (text(name, null) == null) {
            throw problem("has no " + name);
        }
        return text(name, null);
    }

    int number(String name) throws Problem {
        return numbers(name, 1)[0];
    }

    int number(String name, int fallback) throws Problem {
        return text(name, null) == null ? fallback : number(name);
    }

    /** A list with commas, such as "10,-20". */
    int[] numbers(String name, int count) throws Problem {
        String[] words = list(name);
        int[] numbers = new int[count];
        try {
            for (int i = 0; i < count && words.length == count; i++) {
                numbers[i] = Short.parseShort(words[i]);
            }
            if (words.length == count) {
                return numbers;
            }
        } catch (NumberFormatException e) {
            // Reported below, like a list of the wrong length.
        }
        throw problem("has " + name + "=\"" + text(name) + "\", which is not "
                + (count == 1 ? "a number" : count + " numbers"));
    }

    String[] list(String name) throws Problem {
        String rest = text(name) + ",";
        Vector words = new Vector();
        for (int comma = rest.indexOf(','); comma >= 0; comma = rest.indexOf(',')) {
            words.addElement(rest.substring(0, comma).trim());
            rest = rest.substring(comma + 1);
        }
        String[] list = new String[words.size()];
        words.copyInto(list);
        return list;
    }

    Problem problem(String complaint) {
        return new Problem(origin + ": <" + tag + "> " + complaint);
    }

    static final class Builder extends DefaultHandler {
        Element lastClosed;
        private final String file;
        private final Stack open = new Stack();
        private Locator locator;

        Builder(String file) {
            this.file = file;
        }

        public void setDocumentLocator(Locator locator) {
            this.locator = locator;
        }

        public void startElement(String uri, String localName, String qName, Attributes attributes) {
            Element element = new Element(qName, file + " line " + locator.getLineNumber());
            for (int i = 0; i < attributes.getLength(); i++) {
                element.attributes.put(attributes.getQName(i), attributes.getValue(i));
            }
            if (!open.empty()) {
                ((Element) open.peek()).children.addElement(element);
            }
            open.push(element);
        }

        public void endElement(String uri, String localName, String qName) {
            lastClosed = (Element) open.pop();
        }
    }
}
