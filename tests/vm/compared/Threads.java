/** Only what every legal schedule agrees on. */
public final class Threads extends Cases {
    static volatile boolean flag;
    static int total;

    static final class Mailbox {
        private Object content;

        synchronized void put(Object item) throws InterruptedException {
            while (content != null) {
                wait();
            }
            content = item;
            notifyAll();
        }

        synchronized Object take() throws InterruptedException {
            while (content == null) {
                wait();
            }
            Object item = content;
            content = null;
            notifyAll();
            return item;
        }
    }

    static abstract class Worker extends Thread {
        Object outcome = "finished";

        abstract void work() throws InterruptedException;

        public void run() {
            try {
                work();
            } catch (InterruptedException e) {
                outcome = e;
            }
        }

        Worker started() {
            start();
            return this;
        }

        Object result() throws InterruptedException {
            join();
            return outcome;
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        handOver();
        exclusion();
        preEmption();
        interruption();
        nestedWait();
        movedMonitors();
        timing();
        new Threads().print("case");
        new Worker() {
            void work() throws InterruptedException {
                sleep(50);
                Out.line("outlives main");
            }
        }.start();
    }

    /** The garbage before each lock makes a collection move it, while threads wait on it or are blocked on it. */
    static void movedMonitors() throws InterruptedException {
        Object garbage = new int[100];
        final Mailbox empty = new Mailbox();
        final Mailbox held = new Mailbox();
        Worker waiter = new Worker() {
            void work() throws InterruptedException {
                outcome = empty.take();
            }
        }.started();
        Worker blocked = new Worker() {
            void work() throws InterruptedException {
                held.put("blocked");
            }
        };
        synchronized (held) {
            blocked.start();
            Thread.sleep(20);
            Out.line("collecting " + (garbage != null));
            garbage = null;
            System.gc();
        }
        empty.put("woken");
        Out.line(waiter.result() + " " + blocked.result() + " " + held.take());
    }

    static void handOver() throws InterruptedException {
        final Mailbox mailbox = new Mailbox();
        new Worker() {
            void work() throws InterruptedException {
                for (int i = 0; i < 20; i++) {
                    mailbox.put("item" + i);
                }
            }
        }.start();
        for (int i = 0; i < 20; i++) {
            Out.add(mailbox.take());
        }
        Out.line("mailbox");
    }

    static synchronized void addSlowly() {
        int before = total;
        Thread.yield();
        total = before + 1;
    }

    static void exclusion() throws InterruptedException {
        Worker[] workers = new Worker[5];
        for (int i = 0; i < workers.length; i++) {
            workers[i] = new Worker() {
                void work() {
                    for (int round = 0; round < 40; round++) {
                        addSlowly();
                    }
                }
            }.started();
        }
        for (int i = 0; i < workers.length; i++) {
            workers[i].join();
        }
        Out.add(total);
        Out.line("exclusion");
    }

    static void preEmption() throws InterruptedException {
        Worker spinner = new Worker() {
            void work() {
                while (!flag) {
                    total++;
                }
            }
        }.started();
        spinner.setPriority(Thread.MAX_PRIORITY);
        Thread.sleep(20);
        Out.add(spinner.isAlive());
        flag = true;
        Out.add(spinner.result());
        Out.add(spinner.isAlive());
        Out.line("pre-emption");
    }

    static void interruption() throws InterruptedException {
        final Thread main = Thread.currentThread();
        for (int i = 0; i < 3; i++) {
            final int way = i;
            Worker blocked = new Worker() {
                void work() throws InterruptedException {
                    if (way == 0) {
                        sleep(1000000);
                    } else if (way == 1) {
                        new Mailbox().take();
                    } else {
                        main.join();
                    }
                }
            }.started();
            Thread.sleep(10);
            blocked.interrupt();
            Out.add(blocked.result());
        }
        main.interrupt();
        try {
            Thread.sleep(1000000);
        } catch (InterruptedException e) {
            Thread.sleep(1);
            Out.add("pending, then cleared");
        }
        Out.line("interruption");
    }

    /** Waiting gives up every level of a monitor, and takes them all back. */
    static void nestedWait() throws InterruptedException {
        final Mailbox mailbox = new Mailbox();
        synchronized (mailbox) {
            synchronized (mailbox) {
                new Worker() {
                    void work() throws InterruptedException {
                        mailbox.put("through");
                    }
                }.start();
                Out.add(mailbox.take());
            }
            mailbox.notify();
        }
        Out.line("nested wait");
    }

    static void timing() throws InterruptedException {
        Object lock = new Object();
        long start = System.currentTimeMillis();
        Thread.sleep(30);
        synchronized (lock) {
            lock.wait(30);
            lock.wait(0, 1);
        }
        Out.add(System.currentTimeMillis() - start >= 59);
        Out.line("timing");
    }

    protected Object run(int index) throws InterruptedException {
        Thread thread = new Thread((Runnable) null, "named");
        switch (index) {
        case 0: return thread.getName() + thread.getPriority() + thread.isAlive();
        case 1: thread.join(); break;
        case 2: thread.start(); thread.start(); break;
        case 3: thread.start(); thread.join(); thread.start(); break;
        case 4: thread.setPriority(11); break;
        case 5: thread.setPriority(0); break;
        case 6: Thread.sleep(-1); break;
        case 7: wait(); break;
        case 8: notifyAll(); break;
        case 9: synchronized (this) { wait(-1); } break;
        case 10: synchronized (this) { wait(1, 1000000); } break;
        case 11: return new Thread((String) null);
        default: return NO_MORE;
        }
        return "returned";
    }
}
