package resuming;

import java.io.ByteArrayInputStream;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.helpers.DefaultHandler;

/** Waits in the middle of a document. */
class Parse extends Task {
    private static final String DOCUMENT = "<level>\n<wait/>\n<door to='caf\u00e9'>key</door>\n</level>";

    void perform() throws Exception {
        ByteArrayInputStream in = new ByteArrayInputStream(DOCUMENT.getBytes("UTF-8"));
        SAXParserFactory.newInstance().newSAXParser().parse(in, new DefaultHandler() {
            private Locator locator;

            public void setDocumentLocator(Locator given) {
                locator = given;
            }

            public void startElement(String uri, String localName, String name, Attributes attributes) {
                if (name.equals("wait")) {
                    sleepUntil(MOMENT + 100);
                }
                say("element " + name + " in line " + locator.getLineNumber() + " to " + attributes.getValue("to"));
            }
        });
    }
}
