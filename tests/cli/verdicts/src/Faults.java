import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.Display;

import javax.microedition.sip.SipAddress;

/** The ways of not playing. */
public final class Faults {
    private Faults() {
    }

    /** Its picture follows the clock so closely that the time taken to ignore a key changes it. */
    public static class Clock extends Subject {
        void onKey(String name) {
            for (long end = System.currentTimeMillis() + 40; System.currentTimeMillis() < end;) {
                Thread.yield();
            }
        }

        public void run() {
            while (true) {
                text = String.valueOf(System.currentTimeMillis());
                canvas.repaint();
                canvas.serviceRepaints();
            }
        }
    }

    public static class Monochrome extends Subject {
        public void run() {
            sleep(1000);
            show("");
        }
    }

    public static class Screenless extends Subject {
        protected void startApp() {
        }
    }

    public static class Deadlock extends Subject {
        private final Object other = new Object();

        public void run() {
            final Object first = this;
            new Thread() {
                public void run() {
                    lockBoth(other, first);
                }
            }.start();
            lockBoth(first, other);
        }

        void lockBoth(Object outer, Object inner) {
            synchronized (outer) {
                sleep(100);
                synchronized (inner) {
                    show("Done");
                }
            }
        }
    }

    public static class StuckKey extends Subject {
        void onKey(String name) {
            sleep(Integer.MAX_VALUE);
        }
    }

    public static class Spinner extends Subject {
        public void run() {
            while (text != null) {
                Thread.yield();
            }
        }
    }

    public static class FailedStart extends Subject {
        protected void startApp() {
            throw new IllegalStateException("</pre><img src=x onerror=alert(1)>]]>&\"\0\uFFFF\uD800");
        }
    }

    /** It answers keys until its loop dies. */
    public static class LateCrash extends Subject {
        private String key = "none";

        void onKey(String name) {
            key = name;
        }

        public void run() {
            for (int frame = 0; frame < 30; frame++) {
                show(key);
                sleep(100);
            }
            throw new ArithmeticException("in the loop");
        }
    }

    public static class NeedsApi extends Subject {
        public void run() {
            show(new SipAddress().toString());
        }
    }

    /** It would use the API if a property said so, and otherwise answers every key with an apology. */
    public static class Apologises extends Subject {
        void onKey(String name) {
            if (System.getProperty("microedition.sip.version") != null) {
                show(new SipAddress().toString());
            } else {
                Display.getDisplay(this).setCurrent(new Alert("No SIP"), canvas);
            }
        }
    }

    /** Only its first answer is an apology. */
    public static class ApologisesOnce extends Apologises {
        private int keys;

        void onKey(String name) {
            if (++keys == 1) {
                super.onKey(name);
            } else {
                show(name + keys);
            }
        }
    }

    /** It does without the API that it looks for. */
    public static class ProbesApi extends Subject {
        void onKey(String name) {
            try {
                show(new SipAddress().toString());
            } catch (Error absent) {
                show(name);
            }
        }
    }
}
