public final class ClassInitialisation {
    static int note(String event) {
        Out.add(event);
        return event.length();
    }

    interface Constants {
        int COMPUTED = note("Constants");
    }

    static class Base {
        static int inBase = note("Base");
        int instance = note("Base.instance");
    }

    static class Derived extends Base implements Constants {
        static final int FOLDED = 3;
        static int inDerived = note("Derived");

        Derived(int argument) {
            note("Derived()" + argument);
        }
    }

    static class Chicken {
        static int before = 1;
        static int sum = Egg.sum + 10;
        static int after = 2;
    }

    static class Egg {
        static int sum = Chicken.before * 100 + Chicken.after + Chicken.sum;
    }

    static class Written {
        static long value = note("Written");
    }

    static class Called {
        static {
            note("Called " + twice("x"));
        }

        static String twice(String text) {
            return text + text;
        }
    }

    static class Named {
        static {
            note("Named");
        }
    }

    static class Failing {
        static int value = 1 / (note("Failing") - 7);
    }

    static class FailingChild extends Failing {
        static int other = note("FailingChild");
    }

    static class Erring {
        static int value = fail();

        static int fail() {
            throw new OutOfMemoryError();
        }
    }

    static class Slow {
        static int value = 1;
        static {
            RIVAL.start();
            // Reading from the initialising thread must not open the way for the other one.
            readSlow();
            try {
                Thread.sleep(100);
            } catch (InterruptedException e) {
                note("interrupted");
            }
            value = 2;
        }
    }

    static final Thread RIVAL = new Thread() {
        public void run() {
            note("rival saw " + readSlow());
        }
    };

    static int readSlow() {
        return Slow.value;
    }

    public static void main(String[] arguments) throws Exception {
        Object array = new Derived[Derived.FOLDED];
        note("no trigger " + (array instanceof Derived) + ((Derived[]) array)[0]);
        note("inherited " + Derived.inBase);
        note("made " + new Derived(note("argument")).instance);
        note("interface " + Derived.COMPUTED);
        Out.line("order");

        note(Chicken.sum + " " + Egg.sum);
        Written.value = note("value first") + 100;
        note(Written.value + Called.twice("kept" + note("on the stack")));
        Class.forName("ClassInitialisation$Named");
        Class.forName("ClassInitialisation$Named");
        Out.line("triggers");

        for (int attempt = 0; attempt < 6; attempt++) {
            try {
                Out.add(attempt < 2 ? FailingChild.other : attempt < 4 ? Failing.value : Erring.value);
            } catch (Error e) {
                Out.add(e);
            }
        }
        Out.line("failures");

        int seen = readSlow();
        RIVAL.join();
        note("main saw " + seen);
        Out.line("threads");
    }
}
