package com.siemens.mp.media;

import com.siemens.mp.media.protocol.DataSource;
import java.io.IOException;
import java.io.InputStream;

/** Siemens shipped a draft of the media API under its own names. Everything here passes on to the standard one. */
public final class Manager {
    public static final String TONE_DEVICE_LOCATOR = javax.microedition.media.Manager.TONE_DEVICE_LOCATOR;
    public static final String MIDI_DEVICE_LOCATOR = javax.microedition.media.Manager.MIDI_DEVICE_LOCATOR;

    private static final TimeBase systemTimeBase = new TimeBase() {
        public long getTime() {
            return javax.microedition.media.Manager.getSystemTimeBase().getTime();
        }
    };

    private Manager() {
    }

    public static String[] getSupportedContentTypes(String protocol) {
        return javax.microedition.media.Manager.getSupportedContentTypes(protocol);
    }

    public static String[] getSupportedProtocols(String contentType) {
        return javax.microedition.media.Manager.getSupportedProtocols(contentType);
    }

    public static TimeBase getSystemTimeBase() {
        return systemTimeBase;
    }

    public static Player createPlayer(String locator) throws IOException, MediaException {
        try {
            return new StandardPlayer(javax.microedition.media.Manager.createPlayer(locator));
        } catch (javax.microedition.media.MediaException refusal) {
            throw new MediaException(refusal.getMessage());
        }
    }

    public static Player createPlayer(InputStream stream, String type) throws IOException, MediaException {
        try {
            return new StandardPlayer(javax.microedition.media.Manager.createPlayer(stream, type));
        } catch (javax.microedition.media.MediaException refusal) {
            throw new MediaException(refusal.getMessage());
        }
    }

    public static Player createPlayer(DataSource source) throws IOException, MediaException {
        try {
            return new StandardPlayer(javax.microedition.media.Manager.createPlayer(source));
        } catch (javax.microedition.media.MediaException refusal) {
            throw new MediaException(refusal.getMessage());
        }
    }

    public static void playTone(int note, int duration, int volume) throws MediaException {
        try {
            javax.microedition.media.Manager.playTone(note, duration, volume);
        } catch (javax.microedition.media.MediaException refusal) {
            throw new MediaException(refusal.getMessage());
        }
    }
}
