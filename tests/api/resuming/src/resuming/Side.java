package resuming;

import javax.microedition.midlet.MIDlet;

/** One of the two phones. */
public abstract class Side extends MIDlet {
    abstract Task[] tasks();

    protected void startApp() {
        Task[] tasks = tasks();
        for (int i = 0; i < tasks.length; i++) {
            tasks[i].start();
        }
        new Task() {
            void perform() {
                sleepUntil(END);
                say("done");
                notifyDestroyed();
            }
        }.start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
