package com.nokia.mid.ui;

import java.io.IOException;
import softkey.vm.Machine;

/** The phone has no file browser, so each launch ends as if the user had chosen nothing. */
public final class FileSelect {
    public static final int MEDIA_TYPE_ALL = 0;
    public static final int MEDIA_TYPE_PICTURE = 1;
    public static final int MEDIA_TYPE_AUDIO = 2;
    public static final int MEDIA_TYPE_VIDEO = 4;
    public static final int MEDIA_TYPE_APPLICATION = 8;
    public static final String FILE_SYSTEM_ALL = "ALL";
    public static final String FILE_SYSTEM_EXTERNAL = "EXTERNAL";
    public static final String FILE_SYSTEM_INTERNAL = "INTERNAL";

    private FileSelect() {
    }

    public static FileSelectDetail[] launch(String startUrl, int mediaType, boolean multipleSelection)
            throws IOException {
        if (mediaType < 0 || mediaType >= 2 * MEDIA_TYPE_APPLICATION) {
            throw new IllegalArgumentException("media type " + mediaType);
        }
        Machine.log(Machine.UNIMPLEMENTED, "files", "the game asked the user to choose a file, and got none");
        return null;
    }
}
