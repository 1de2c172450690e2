package softkey.media;

import javax.microedition.media.TimeBase;
import softkey.vm.Machine;

public final class SystemTimeBase implements TimeBase {
    public static final TimeBase INSTANCE = new SystemTimeBase();

    private SystemTimeBase() {
    }

    public long getTime() {
        return Machine.uptime() * 1000;
    }
}
