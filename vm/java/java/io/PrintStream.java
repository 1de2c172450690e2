package java.io;

import softkey.io.Console;

public class PrintStream extends OutputStream {
    private OutputStream out;
    private boolean trouble;

    public PrintStream(OutputStream out) {
        if (out == null) {
            throw new NullPointerException();
        }
        this.out = out;
    }

    public void flush() {
        try {
            stream().flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void close() {
        OutputStream closing = out;
        if (closing == null || closing instanceof Console) {
            return;
        }
        out = null;
        try {
            closing.close();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public boolean checkError() {
        if (out != null) {
            flush();
        }
        return trouble;
    }

    protected void setError() {
        trouble = true;
    }

    public void write(int value) {
        try {
            stream().write(value);
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void write(byte[] bytes, int offset, int length) {
        try {
            stream().write(bytes, offset, length);
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void print(boolean value) {
        put(String.valueOf(value));
    }

    public void print(char value) {
        put(String.valueOf(value));
    }

    public void print(int value) {
        put(String.valueOf(value));
    }

    public void print(long value) {
        put(String.valueOf(value));
    }

    public void print(float value) {
        put(String.valueOf(value));
    }

    public void print(double value) {
        put(String.valueOf(value));
    }

    public void print(char[] value) {
        put(String.valueOf(value));
    }

    public void print(String value) {
        put(String.valueOf(value));
    }

    public void print(Object value) {
        put(String.valueOf(value));
    }

    public void println() {
        put("\n");
    }

    public synchronized void println(boolean value) {
        print(value);
        put("\n");
    }

    public synchronized void println(char value) {
        print(value);
        put("\n");
    }

    public synchronized void println(int value) {
        print(value);
        put("\n");
    }

    public synchronized void println(long value) {
        print(value);
        put("\n");
    }

    public synchronized void println(float value) {
        print(value);
        put("\n");
    }

    public synchronized void println(double value) {
        print(value);
        put("\n");
    }

    public synchronized void println(char[] value) {
        print(value);
        put("\n");
    }

    public synchronized void println(String value) {
        print(value);
        put("\n");
    }

    public synchronized void println(Object value) {
        print(value);
        put("\n");
    }

    private OutputStream stream() throws IOException {
        if (out == null) {
            throw new IOException("Stream closed");
        }
        return out;
    }

    private synchronized void put(String text) {
        if (out instanceof Console) {
            ((Console) out).print(text);
            return;
        }
        byte[] bytes = text.getBytes();
        try {
            stream().write(bytes, 0, bytes.length);
        } catch (IOException e) {
            trouble = true;
        }
    }
}
