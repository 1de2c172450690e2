package clock;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;

/** The VM and CLDC. */
final class LanguageWork {
    static long total;
    static Object kept;

    private LanguageWork() {
    }

    static Work[] all() {
        return new Work[] {
            new Work("start") {
                void perform() {
                    total = 0;
                }
            },
            new Work("nothing") {
                void perform() {
                    total = 0;
                }
            },
            new Work("bytecodes") {
                void perform() {
                    for (int i = 0; i < 1000; i++) {
                        total += i;
                    }
                }
            },
            new Work("allocation") {
                void perform() {
                    kept = new Object();
                    kept = new int[10000];
                    kept = new byte[30][40];
                }
            },
            new Work("exception") {
                void perform() {
                    try {
                        total = (new int[0])[1];
                    } catch (ArrayIndexOutOfBoundsException expected) {
                        kept = expected;
                    }
                }
            },
            new Work("out of memory") {
                void perform() {
                    try {
                        kept = new long[1 << 28];
                    } catch (OutOfMemoryError expected) {
                        kept = expected;
                    }
                }
            },
            new Work("reading the clock") {
                void perform() {
                    total = System.currentTimeMillis();
                }
            },
            new Work("yield") {
                void perform() {
                    Thread.yield();
                }
            },
            new Work("sleep") {
                void perform() throws Exception {
                    Thread.sleep(3);
                }
            },
            new Work("System.gc") {
                void perform() {
                    System.gc();
                    total = Runtime.getRuntime().freeMemory();
                }
            },
            new Work("arraycopy") {
                void perform() {
                    System.arraycopy(new int[5000], 0, new int[5000], 0, 5000);
                    System.arraycopy(new String[500], 0, new Object[500], 0, 500);
                }
            },
            new Work("strings") {
                void perform() {
                    String text = new String(new char[3000]);
                    total = text.hashCode() + text.indexOf("x") + text.compareTo(text.toUpperCase());
                    kept = text.intern();
                    kept = System.getProperty(text);
                }
            },
            new Work("numbers as text") {
                void perform() {
                    kept = Double.toString(Double.parseDouble("1.2345e-7")) + Long.toString(total);
                }
            },
            new Work("Math") {
                void perform() {
                    total = (long) (Math.sin(1) + Math.tan(2) + Math.sqrt(3));
                }
            },
            new Work("encodings") {
                void perform() throws Exception {
                    kept = new String(new String(new char[2000]).getBytes("UTF-8"), "UTF-8");
                    new DataOutputStream(new ByteArrayOutputStream()).writeUTF((String) kept);
                }
            },
            new Work("classes and resources") {
                void perform() throws Exception {
                    kept = Class.forName("java.util.Vector").newInstance();
                    total = getClass().getResourceAsStream("/META-INF/MANIFEST.MF").read(new byte[100]);
                }
            },
        };
    }
}
