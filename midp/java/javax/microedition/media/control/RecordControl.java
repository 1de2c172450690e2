package javax.microedition.media.control;

import java.io.IOException;
import java.io.OutputStream;
import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface RecordControl extends Control {
    void commit() throws IOException;

    String getContentType();

    void reset() throws IOException;

    void setRecordLocation(String locator) throws IOException, MediaException;

    int setRecordSizeLimit(int bytes) throws MediaException;

    void setRecordStream(OutputStream stream);

    void startRecord();

    void stopRecord();
}
