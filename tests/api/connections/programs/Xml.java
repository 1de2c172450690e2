import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Writes each event down. */
public final class Xml extends DefaultHandler {
    private final StringBuffer events = new StringBuffer();

    public static void main() throws Exception {
        Check.equal("plain", "(||a x=1<4e2d> y=\"&)one~two <3>(||b)(/b)?go now(/a)$",
                parse("<a x='1&#x4e2d;' y='\"&amp;'>one~two <![CDATA[<3>]]><!-- no --><b/><?go now?></a>", "UTF-8",
                        false));
        Check.equal("namespaces", "+=u+p=v(u|a|a p:x=1)(v|b|p:b)(/p:b)(/a)$",
                parse("<a xmlns='u' xmlns:p='v' p:x='1'><p:b/></a>", "UTF-8", true));
        Check.equal("no namespaces", "(||p:a xmlns:p=v)(/p:a)$", parse("<p:a xmlns:p='v'/>", "UTF-8", false));
        String[] encodings = {"UTF-8", "UTF-16", "GB2312", "Big5", "Shift_JIS"};
        for (int i = 0; i < encodings.length; i++) {
            Check.equal(encodings[i], "(||a)<4e2d>(/a)$",
                    parse("<?xml version='1.0' encoding=\"" + encodings[i] + "\"?><a>\u4e2d</a>", encodings[i], false));
        }
        Check.equal("mark", "(||a)(/a)$", parse("\ufeff<a/>", "UTF-8", false));
        Check.equal("fault", "(||a)<a>(||b)! 2:6 mismatched tag", parse("<a>\n<b></a>", "UTF-8", false));
        Check.equal("empty", "! 1:1 no element found", parse("", "UTF-8", false));
        Check.equal("encoding", "! 1:1 unknown encoding no",
                parse("<?xml version='1.0' encoding='no'?><a/>", "UTF-8", false));
        Check.equal("entities", "(||a n=default)in&far;(/a)$",
                parse("<!DOCTYPE a SYSTEM 'certificate.pem' [<!ENTITY near 'in'><!ENTITY far SYSTEM 'certificate.pem'>"
                                + "<!ATTLIST a n CDATA 'default'>]><a>&near;&far;</a>",
                        "UTF-8", false));

        StringBuffer doubling = new StringBuffer("<!DOCTYPE a [<!ENTITY e0 'text'>");
        for (int i = 1; i <= 40; i++) {
            doubling.append("<!ENTITY e" + i + " '&e" + (i - 1) + ";&e" + (i - 1) + ";'>");
        }
        Check.that("expansion is bounded",
                parse(doubling + "]><a x='&e40;'/>", "UTF-8", false).indexOf("amplification") > 0);

        StringBuffer wide = new StringBuffer("<a xmlns:p='" + new String(new char[100000]).replace('\0', 'u') + "'");
        StringBuffer declared = new StringBuffer("<!DOCTYPE a [<!ATTLIST a");
        for (int i = 0; i <= 2000; i++) {
            wide.append(" p:a").append(i).append("=''");
            declared.append(" a").append(i).append(" CDATA #IMPLIED");
        }
        Check.that("namespaces are bounded", parse(wide + "/>", "UTF-8", true).endsWith("the document is too large"));
        Check.that("declarations are bounded",
                parse(declared + ">]><a/>", "UTF-8", false).endsWith("too many declared attributes"));

        Xml handler = new Xml();
        Reader reader = new InputStreamReader(
                new ByteArrayInputStream("<?xml version='1.0' encoding='GBK'?><a>\u00e9</a>".getBytes()));
        SAXParserFactory.newInstance().newSAXParser().parse(new InputSource(reader), handler);
        Check.equal("reader", "(||a)<e9>(/a)$", handler.events);
        Check.done();
    }

    static String parse(String document, String encoding, boolean namespaces) throws Exception {
        SAXParserFactory factory = SAXParserFactory.newInstance();
        factory.setNamespaceAware(namespaces);
        Xml handler = new Xml();
        try {
            factory.newSAXParser().parse(new ByteArrayInputStream(document.getBytes(encoding)), handler);
        } catch (SAXParseException e) {
            handler.events.append("! " + e.getLineNumber() + ":" + e.getColumnNumber() + " " + e.getMessage());
        }
        return handler.events.toString();
    }

    public void startElement(String uri, String localName, String qName, Attributes attributes) {
        events.append("(" + uri + "|" + localName + "|" + qName);
        for (int i = 0; i < attributes.getLength(); i++) {
            events.append(" " + attributes.getQName(i) + "=" + attributes.getValue(attributes.getQName(i)));
        }
        events.append(")");
    }

    public void endElement(String uri, String localName, String qName) {
        events.append("(/" + qName + ")");
    }

    public void characters(char[] characters, int start, int length) {
        events.append(characters, start, length);
    }

    public void startPrefixMapping(String prefix, String uri) {
        events.append("+" + prefix + "=" + uri);
    }

    public void processingInstruction(String target, String data) {
        events.append("?" + target + " " + data);
    }

    public void skippedEntity(String name) {
        events.append("&" + name + ";");
    }

    public void endDocument() {
        events.append("$");
    }
}
