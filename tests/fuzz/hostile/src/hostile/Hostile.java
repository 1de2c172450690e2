package hostile;

import java.io.IOException;
import javax.microedition.midlet.MIDlet;

/**
 * Makes every call in calls.txt, round after round, with the results of some as the arguments of others.
 * App properties: Seed; Rounds; Only, a part of the names of the calls to make; Network, to use the peer's servers;
 * Show=calls to print each first, or Show=unreached; Natives, to call those too, if this is part of the library.
 */
public class Hostile extends MIDlet implements Runnable {
    private static final int MAX_TIMES_STUCK = 2;
    private static final String[] PUBLIC_CALLS = {"/calls.txt"};
    /** The public calls are there to make objects for the natives, which get more turns. */
    private static final String[] ALL_CALLS = {"/calls.txt", "/natives.txt", "/natives.txt", "/natives.txt"};

    private Call[] calls;
    private Call[] lastCalls;
    private int total;
    private int made;
    private Thread worker;
    private Call current;

    protected void startApp() {
        if (calls == null) {
            new Thread() {
                public void run() {
                    supervise();
                }
            }.start();
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    private String setting(String name, String otherwise) {
        String value = getAppProperty(name);
        return value == null ? otherwise : value;
    }

    /** A call may rightly wait for ever, so a worker that stops making progress is replaced. */
    void supervise() {
        try {
            boolean callsNatives = getAppProperty("Natives") != null;
            calls = Call.readAll(callsNatives ? ALL_CALLS : PUBLIC_CALLS, setting("Only", ""));
            lastCalls = Call.readAll(callsNatives ? new String[] {"/last-natives.txt"} : new String[0], "");
            Pool.fill(this, Long.parseLong(setting("Seed", "1")));
        } catch (IOException e) {
            throw new RuntimeException(e.toString());
        }
        Perishables.usesNetwork = getAppProperty("Network") != null;
        // With a socket open, time is real.
        int patienceMillis = Perishables.usesNetwork ? 100 : 500;
        Perishables.renew();
        total = calls.length * Integer.parseInt(setting("Rounds", "20"));
        for (int seen = -1; made < total;) {
            if (seen == made || worker == null) {
                if (current != null) {
                    current.timesStuck++;
                    worker.interrupt();
                }
                worker = new Thread(this);
                worker.start();
            }
            seen = made;
            try {
                Thread.sleep(patienceMillis);
            } catch (InterruptedException e) {
                seen = -1;
            }
        }
        report();
        for (int i = 0; i < lastCalls.length; i++) {
            for (int times = 0; times < 10; times++) {
                lastCalls[i].make();
            }
        }
        notifyDestroyed();
    }

    public void run() {
        boolean show = setting("Show", "").equals("calls");
        while (made < total && worker == Thread.currentThread()) {
            Call call = calls[made++ % calls.length];
            if (made == total / 2) {
                System.out.println("HALFWAY");
            }
            if (made % calls.length == 0) {
                current = null;
                Perishables.renew();
                Pool.shuffle(calls);
            }
            Perishables.renewFor(call);
            if (call.timesStuck < MAX_TIMES_STUCK) {
                if (show) {
                    System.out.println(call.label);
                }
                current = call;
                call.make();
            }
        }
    }

    private void report() {
        int returned = 0;
        for (int i = 0; i < calls.length; i++) {
            if (calls[i].hasReturned) {
                returned++;
            } else if (setting("Show", "").equals("unreached")) {
                System.out.println("never returned: " + calls[i].label);
            }
        }
        System.out.println("SURVIVED " + made + " calls of " + calls.length + " methods, of which " + returned
                + " returned at least once");
    }
}
