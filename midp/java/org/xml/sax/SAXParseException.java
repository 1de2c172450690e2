package org.xml.sax;

public class SAXParseException extends SAXException {
    private final String publicId;
    private final String systemId;
    private final int lineNumber;
    private final int columnNumber;

    public SAXParseException(String message, Locator locator) {
        super(message);
        publicId = locator == null ? null : locator.getPublicId();
        systemId = locator == null ? null : locator.getSystemId();
        lineNumber = locator == null ? -1 : locator.getLineNumber();
        columnNumber = locator == null ? -1 : locator.getColumnNumber();
    }

    public String getPublicId() {
        return publicId;
    }

    public String getSystemId() {
        return systemId;
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public int getColumnNumber() {
        return columnNumber;
    }
}
