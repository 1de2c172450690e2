package java.io;

import softkey.text.Encodings;

/** As on phones, it holds nothing back: games read the stream underneath without flushing the writer. */
public class OutputStreamWriter extends Writer {
    private OutputStream out;
    private int encoding;
    private String halfOfPair = "";

    public OutputStreamWriter(OutputStream out) {
        super(out);
        this.out = out;
        encoding = Encodings.DEFAULT;
    }

    public OutputStreamWriter(OutputStream out, String encoding) throws UnsupportedEncodingException {
        super(out);
        this.out = out;
        this.encoding = Encodings.find(encoding);
    }

    public void write(int character) throws IOException {
        put(String.valueOf((char) character));
    }

    public void write(char[] characters, int offset, int length) throws IOException {
        put(String.valueOf(characters, offset, length));
    }

    public void write(String text, int offset, int length) throws IOException {
        put(text.substring(offset, offset + length));
    }

    public void flush() throws IOException {
        stream().flush();
    }

    public void close() throws IOException {
        if (out != null) {
            emit(halfOfPair);
            OutputStream closing = out;
            out = null;
            closing.close();
        }
    }

    private OutputStream stream() throws IOException {
        if (out == null) {
            throw new IOException("Stream closed");
        }
        return out;
    }

    private void put(String text) throws IOException {
        stream();
        synchronized (lock) {
            String all = halfOfPair.concat(text);
            int end = all.length();
            if (end > 0 && (all.charAt(end - 1) & 0xfc00) == 0xd800) {
                end--;
            }
            halfOfPair = all.substring(end);
            emit(all.substring(0, end));
        }
    }

    private void emit(String text) throws IOException {
        if (text.length() > 0) {
            byte[] bytes = Encodings.encode(encoding, text);
            if (encoding == Encodings.UTF_16) {
                encoding = Encodings.UTF_16BE;
            }
            out.write(bytes, 0, bytes.length);
        }
    }
}
