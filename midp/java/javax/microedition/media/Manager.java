package javax.microedition.media;

import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.protocol.DataSource;
import softkey.media.Beeper;
import softkey.media.ClipPlayer;
import softkey.media.Playback;
import softkey.media.Sources;
import softkey.media.SystemTimeBase;
import softkey.vm.Machine;

public final class Manager {
    public static final String TONE_DEVICE_LOCATOR = "device://tone";
    public static final String MIDI_DEVICE_LOCATOR = "device://midi";

    private static final String DEVICE = "device";
    private static final String[] DEVICE_TYPES = {"audio/x-tone-seq", "audio/midi"};
    private static final String[] STREAM_PROTOCOLS = {"http", "https", "file"};
    private static final String[] STREAM_TYPES = {"audio/x-tone-seq", "audio/midi", "audio/sp-midi", "audio/x-wav",
        "audio/wav", "audio/mpeg", "audio/mp3", "audio/amr", "audio/basic", "audio/imelody", "application/vnd.smaf"};

    private Manager() {
    }

    public static String[] getSupportedContentTypes(String protocol) {
        String[] types = new String[0];
        if (protocol == null || contains(STREAM_PROTOCOLS, protocol)) {
            types = allStreamTypes();
        } else if (protocol.equalsIgnoreCase(DEVICE)) {
            types = DEVICE_TYPES;
        }
        return copyOf(types, types.length);
    }

    public static String[] getSupportedProtocols(String contentType) {
        if (contentType == null || contains(DEVICE_TYPES, contentType)) {
            String[] protocols = copyOf(STREAM_PROTOCOLS, STREAM_PROTOCOLS.length + 1);
            protocols[STREAM_PROTOCOLS.length] = DEVICE;
            return protocols;
        }
        return copyOf(STREAM_PROTOCOLS, contains(allStreamTypes(), contentType) ? STREAM_PROTOCOLS.length : 0);
    }

    public static Player createPlayer(String locator) throws IOException, MediaException {
        if (locator == null) {
            throw new IllegalArgumentException("no locator");
        }
        if (locator.equalsIgnoreCase(TONE_DEVICE_LOCATOR)) {
            return ClipPlayer.toneDevice();
        }
        if (locator.equalsIgnoreCase(MIDI_DEVICE_LOCATOR)) {
            return ClipPlayer.midiDevice();
        }
        if (locator.startsWith("capture:") || locator.startsWith("rtsp:") || locator.startsWith("device:")) {
            throw unsupported(locator);
        }
        try {
            return playerOf(Sources.read(locator), null);
        } catch (IllegalArgumentException malformed) {
            throw new MediaException("not a media locator: " + locator);
        }
    }

    public static Player createPlayer(InputStream stream, String type) throws IOException, MediaException {
        if (stream == null) {
            throw new IllegalArgumentException("no stream");
        }
        return playerOf(Sources.read(stream), type);
    }

    public static Player createPlayer(DataSource source) throws IOException, MediaException {
        if (source == null) {
            throw new IllegalArgumentException("no source");
        }
        source.connect();
        try {
            return playerOf(Sources.read(source), source.getContentType());
        } finally {
            source.disconnect();
        }
    }

    public static void playTone(int note, int duration, int volume) throws MediaException {
        if (note < 0 || note > 127 || duration <= 0) {
            throw new IllegalArgumentException("note " + note + " for " + duration + " ms");
        }
        Beeper.beep(Playback.frequencyOf(note), duration, volume);
    }

    public static TimeBase getSystemTimeBase() {
        return SystemTimeBase.INSTANCE;
    }

    /** A longer STREAM_TYPES would take longer to initialise, and so change the regular timing of every game. */
    private static String[] allStreamTypes() {
        String[] more = {"audio/amr-wb", "audio/aac", "audio/mp4", "audio/3gpp"};
        String[] all = copyOf(STREAM_TYPES, STREAM_TYPES.length + more.length);
        System.arraycopy(more, 0, all, STREAM_TYPES.length, more.length);
        return all;
    }

    private static Player playerOf(byte[] data, String type) throws MediaException {
        String declared = type == null ? "" : type.toLowerCase();
        Playback playback = new Playback();
        // A game can go on without a sound, but would wait for ever for the picture of a video.
        if (!playback.load(data, declared) && (declared.startsWith("video/") || declared.startsWith("image/"))) {
            throw unsupported(type);
        }
        return new ClipPlayer(playback);
    }

    private static MediaException unsupported(String what) {
        Machine.log(Machine.UNIMPLEMENTED, "media", what + " cannot be played");
        return new MediaException(what + " is not supported");
    }

    private static boolean contains(String[] names, String name) {
        for (int i = 0; i < names.length; i++) {
            if (names[i].equalsIgnoreCase(name)) {
                return true;
            }
        }
        return false;
    }

    private static String[] copyOf(String[] names, int length) {
        String[] copy = new String[length];
        System.arraycopy(names, 0, copy, 0, Math.min(length, names.length));
        return copy;
    }
}
