package javax.microedition.media.protocol;

public class ContentDescriptor {
    private final String contentType;

    public ContentDescriptor(String contentType) {
        this.contentType = contentType;
    }

    public String getContentType() {
        return contentType;
    }
}
