package softkey.media;

import softkey.vm.Machine;

/** The picture never dims and there are no lamps, so what a game asks of the lights goes only to the trace. */
public final class Lights {
    private Lights() {
    }

    public static void set(String light, String setting, long value) {
        // Built whether or not it is wanted, so that tracing does not move the virtual clock.
        Machine.log(Machine.TRACE, "media", light + ": " + setting + " " + value);
    }
}
