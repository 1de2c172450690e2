package graphicstest;

import javax.microedition.midlet.MIDlet;

public class Specifications extends MIDlet {
    protected void startApp() {
        try {
            runChecks();
        } catch (Throwable failure) {
            failure.printStackTrace();
        }
    }

    void runChecks() throws Exception {
        new GraphicsChecks().check();
        new ImageChecks().check();
        new LayerChecks().check();
        new NokiaChecks().check();
        new SiemensChecks().check();
        new MotorolaChecks().check();
        System.out.println("graphics checks passed");
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
