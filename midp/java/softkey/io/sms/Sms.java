package softkey.io.sms;

import java.util.Date;
import javax.wireless.messaging.BinaryMessage;
import javax.wireless.messaging.Message;
import javax.wireless.messaging.TextMessage;

/** Its toString is its payload, for the log. */
abstract class Sms implements Message {
    private String address;

    public final String getAddress() {
        return address;
    }

    public final void setAddress(String address) {
        this.address = address;
    }

    /** Only a received message has one. */
    public final Date getTimestamp() {
        return null;
    }

    static final class Text extends Sms implements TextMessage {
        private String text;

        public String getPayloadText() {
            return text;
        }

        public void setPayloadText(String text) {
            this.text = text;
        }

        public String toString() {
            return text == null ? "" : text;
        }
    }

    static final class Binary extends Sms implements BinaryMessage {
        private byte[] data;

        public byte[] getPayloadData() {
            return data;
        }

        public void setPayloadData(byte[] data) {
            this.data = data;
        }

        public String toString() {
            return (data == null ? 0 : data.length) + " bytes";
        }
    }
}
