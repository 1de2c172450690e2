package javax.microedition.amms.control.camera;

import javax.microedition.media.Control;

public interface SnapshotControl extends Control {
    int FREEZE = -2;
    int FREEZE_AND_CONFIRM = -1;
    String SHOOTING_STOPPED = "SHOOTING_STOPPED";
    String STORAGE_ERROR = "STORAGE_ERROR";
    String WAITING_UNFREEZE = "WAITING_UNFREEZE";

    String getDirectory();

    String getFilePrefix();

    String getFileSuffix();

    void setDirectory(String directory);

    void setFilePrefix(String prefix);

    void setFileSuffix(String suffix);

    void start(int maxShots);

    void stop();

    void unfreeze(boolean save);
}
