import java.io.EOFException;
import java.io.IOException;

/** Handlers and finally blocks, which are jsr and ret in old class files. */
public final class Exceptions {
    private static RuntimeException absent;
    private static final Object LOCK = new Object();

    public static void main(String[] arguments) {
        for (int way = 0; way < 6; way++) {
            try {
                Out.add(leave(way));
            } catch (Throwable e) {
                Out.add(e);
            }
            Out.add(overridden(way));
            Out.line("way " + way);
        }
        loops();
        localsSurvive();
        monitorsAreReleased();
        overflow();
        Out.add(new Exception().getMessage() + new Error("why") + new IllegalStateException());
        Out.line("text");
    }

    static void raise(int way) throws IOException {
        switch (way) {
        case 1: throw new EOFException();
        case 2: throw new NumberFormatException();
        case 3: throw new OutOfMemoryError();
        case 4: throw absent;
        default: break;
        }
    }

    static String leave(int way) throws IOException {
        String result = "start" + way;
        try {
            try {
                raise(way);
                if (way == 5) {
                    return result;
                }
            } catch (IllegalArgumentException e) {
                raise(1);
            } catch (IOException e) {
                return result + " caught";
            } finally {
                result = "inner" + way;
                try {
                    raise(way);
                } catch (Throwable e) {
                    Out.add(e);
                } finally {
                    Out.add(result);
                }
            }
        } finally {
            Out.add("outer" + result);
        }
        return result;
    }

    static long overridden(int way) {
        long value = way;
        try {
            raise(way);
            return value;
        } catch (IOException e) {
            return -value;
        } finally {
            value += 100;
            if (way > 1) {
                return value;
            }
        }
    }

    static void loops() {
        for (int i = 0; i < 5; i++) {
            try {
                try {
                    if (i == 1) {
                        continue;
                    }
                    if (i >= 2) {
                        break;
                    }
                } finally {
                    Out.add(i);
                    if (i == 2) {
                        continue;
                    }
                }
            } finally {
                Out.add("end" + i);
            }
        }
        Out.line("loops");
    }

    /** A store whose value was never computed must not have touched the variable. */
    static void localsSurvive() {
        int[] values = {5, 0};
        int number = 1;
        long wide = 2;
        String text = "before" + number;
        for (int step = 0; step < 4; step++) {
            try {
                number++;
                if (step == 0) {
                    number = values[2];
                } else if (step == 1) {
                    wide = wide / values[1];
                } else if (step == 2) {
                    text = (String) (Object) values;
                } else {
                    text = text.substring(99);
                }
            } catch (RuntimeException e) {
                Out.add(text + number + wide);
            }
        }
        Out.line("locals");
    }

    static synchronized void failInsideMonitors() throws IOException {
        synchronized (LOCK) {
            synchronized (LOCK) {
                raise(1);
            }
        }
    }

    static void monitorsAreReleased() {
        try {
            failInsideMonitors();
        } catch (IOException e) {
            Out.add(e);
        }
        Object[] monitors = {LOCK, Exceptions.class, null};
        for (int i = 0; i < monitors.length; i++) {
            try {
                synchronized (monitors[i]) {
                    monitors[i].notify();
                }
                monitors[i].notify();
            } catch (RuntimeException e) {
                Out.add(e);
            }
        }
        Out.line("monitors");
    }

    static int forever(int depth) {
        return forever(depth + 1) + 1;
    }

    static void overflow() {
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                Out.add(forever(0));
            } catch (StackOverflowError e) {
                Out.add(e);
            }
        }
        Out.line("overflow");
    }
}
