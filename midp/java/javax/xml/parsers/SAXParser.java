package javax.xml.parsers;

import java.io.IOException;
import java.io.InputStream;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

public abstract class SAXParser {
    protected SAXParser() {
    }

    public abstract void parse(InputStream in, DefaultHandler handler) throws SAXException, IOException;

    public abstract void parse(InputSource source, DefaultHandler handler) throws SAXException, IOException;

    public abstract boolean isNamespaceAware();

    public abstract boolean isValidating();
}
