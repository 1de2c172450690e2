package javax.microedition.amms;

import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.media.Controllable;
import javax.microedition.media.MediaException;

public interface MediaProcessor extends Controllable {
    int REALIZED = 200;
    int STARTED = 400;
    int STOPPED = 300;
    int UNKNOWN = -1;
    int UNREALIZED = 100;

    void abort();

    void addMediaProcessorListener(MediaProcessorListener mediaProcessorListener);

    void complete() throws MediaException;

    int getProgress();

    int getState();

    void removeMediaProcessorListener(MediaProcessorListener mediaProcessorListener);

    void setInput(InputStream input, int length) throws MediaException;

    void setInput(Object image) throws MediaException;

    void setOutput(OutputStream output);

    void start() throws MediaException;

    void stop() throws MediaException;
}
