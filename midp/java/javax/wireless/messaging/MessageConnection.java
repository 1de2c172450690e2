package javax.wireless.messaging;

import java.io.IOException;
import java.io.InterruptedIOException;
import javax.microedition.io.Connection;

public interface MessageConnection extends Connection {
    String BINARY_MESSAGE = "binary";
    String TEXT_MESSAGE = "text";

    Message newMessage(String type);

    Message newMessage(String type, String address);

    void send(Message message) throws IOException, InterruptedIOException;

    Message receive() throws IOException, InterruptedIOException;

    void setMessageListener(MessageListener listener) throws IOException;

    int numberOfSegments(Message message);
}
