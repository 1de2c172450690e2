package softkey.xml;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import javax.xml.parsers.SAXParser;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import softkey.io.Streams;
import softkey.text.Encodings;

/** Reads the whole document, has Expat turn it into events, and replays those to the handler. */
final class Parser extends SAXParser {
    private static final int CHUNK = 4096;

    private final boolean namespaces;
    private final boolean reportsPrefixes;

    Parser(boolean namespaces, boolean reportsPrefixes) {
        this.namespaces = namespaces;
        this.reportsPrefixes = reportsPrefixes;
    }

    public boolean isNamespaceAware() {
        return namespaces;
    }

    public boolean isValidating() {
        return false;
    }

    public void parse(InputStream in, DefaultHandler handler) throws SAXException, IOException {
        parse(in == null ? null : new InputSource(in), handler);
    }

    public void parse(InputSource source, DefaultHandler handler) throws SAXException, IOException {
        if (source == null || handler == null) {
            throw new IllegalArgumentException("No source or no handler");
        }
        Events events;
        if (source.getCharacterStream() != null) {
            events = new Events(source, readAll(source.getCharacterStream()), "UTF-8", namespaces);
        } else if (source.getByteStream() != null) {
            events = new Events(source, Streams.readAll(source.getByteStream()), source.getEncoding(), namespaces);
        } else {
            throw new IOException("The source has no stream, and " + source.getSystemId() + " is not fetched");
        }
        handler.setDocumentLocator(events);
        handler.startDocument();
        replay(events, handler);
        handler.endDocument();
    }

    private void replay(Events events, DefaultHandler handler) throws SAXException {
        AttributeList attributes = new AttributeList();
        while (events.advance()) {
            String[] texts = events.texts();
            switch (events.kind()) {
            case Events.START_ELEMENT:
                for (int i = 3; i < texts.length; i += 5) {
                    attributes.add(texts[i], texts[i + 1], texts[i + 2], texts[i + 3], texts[i + 4]);
                }
                // Handlers written for phones compare names with ==.
                handler.startElement(texts[0], texts[1].intern(), texts[2].intern(), attributes);
                attributes = new AttributeList();
                break;
            case Events.END_ELEMENT:
                handler.endElement(texts[0], texts[1].intern(), texts[2].intern());
                break;
            case Events.CHARACTERS:
                handler.characters(texts[0].toCharArray(), 0, texts[0].length());
                break;
            case Events.INSTRUCTION:
                handler.processingInstruction(texts[0], texts[1]);
                break;
            case Events.START_PREFIX:
                if (reportsPrefixes) {
                    attributes.add("", "", texts[0].length() == 0 ? "xmlns" : "xmlns:" + texts[0], texts[1], "CDATA");
                }
                handler.startPrefixMapping(texts[0], texts[1]);
                break;
            case Events.END_PREFIX:
                handler.endPrefixMapping(texts[0]);
                break;
            case Events.SKIPPED_ENTITY:
                handler.skippedEntity(texts[0]);
                break;
            case Events.NOTATION:
                handler.notationDecl(texts[0], nullIfEmpty(texts[1]), nullIfEmpty(texts[2]));
                break;
            case Events.UNPARSED_ENTITY:
                handler.unparsedEntityDecl(texts[0], nullIfEmpty(texts[1]), texts[2], texts[3]);
                break;
            default:
                SAXParseException fault = new SAXParseException(texts[0], events);
                handler.fatalError(fault);
                throw fault;
            }
        }
    }

    private static String nullIfEmpty(String text) {
        return text.length() == 0 ? null : text;
    }

    private static byte[] readAll(Reader in) throws IOException {
        StringBuffer all = new StringBuffer();
        char[] chunk = new char[CHUNK];
        for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
            all.append(chunk, 0, count);
        }
        return Encodings.encode(Encodings.UTF_8, all.toString());
    }
}
