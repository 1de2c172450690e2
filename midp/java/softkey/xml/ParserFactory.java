package softkey.xml;

import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.SAXNotRecognizedException;

public final class ParserFactory extends SAXParserFactory {
    private static final String FEATURES = "http://xml.org/sax/features/";
    private static final String NAMESPACES = FEATURES + "namespaces";
    private static final String PREFIXES = FEATURES + "namespace-prefixes";
    private static final String VALIDATION = FEATURES + "validation";

    private boolean reportsPrefixes;

    public SAXParser newSAXParser() throws ParserConfigurationException {
        if (isValidating()) {
            throw new ParserConfigurationException("Validation is not supported");
        }
        return new Parser(isNamespaceAware(), reportsPrefixes);
    }

    public void setFeature(String name, boolean value) throws SAXNotRecognizedException {
        if (name.equals(NAMESPACES)) {
            setNamespaceAware(value);
        } else if (name.equals(PREFIXES)) {
            reportsPrefixes = value;
        } else if (name.equals(VALIDATION)) {
            setValidating(value);
        } else {
            throw new SAXNotRecognizedException(name);
        }
    }

    public boolean getFeature(String name) throws SAXNotRecognizedException {
        if (name.equals(NAMESPACES)) {
            return isNamespaceAware();
        }
        if (name.equals(PREFIXES)) {
            return reportsPrefixes || !isNamespaceAware();
        }
        if (name.equals(VALIDATION)) {
            return isValidating();
        }
        throw new SAXNotRecognizedException(name);
    }
}
