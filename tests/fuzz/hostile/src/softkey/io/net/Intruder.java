package softkey.io.net;

import java.io.IOException;
import javax.microedition.io.ConnectionNotFoundException;
import javax.microedition.midlet.MIDlet;

/** As a class of the library, it opens channels without asking for permission. The property Server says where to. */
public class Intruder extends MIDlet implements Runnable {
    private static final String[] WAYS = {"socket", "request", "listener", "datagrams"};
    private static final int FIRST_PORT = 2;

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void run() {
        try {
            // A state is taken meanwhile.
            Thread.sleep(1000);
            System.out.println(tryEachWay());
        } catch (Exception e) {
            e.printStackTrace();
        }
        notifyDestroyed();
    }

    private String tryEachWay() throws IOException, InterruptedException {
        StringBuffer outcomes = new StringBuffer();
        boolean online = false;
        // A port would be open on every interface, so none is tried where the network is plainly allowed.
        for (int way = 0; way < (online ? FIRST_PORT : WAYS.length); way++) {
            outcomes.append(way == 0 ? "" : ", ").append(WAYS[way]);
            try {
                open(new Channel(), way);
                online = true;
                outcomes.append(" opened");
            } catch (ConnectionNotFoundException e) {
                outcomes.append(" refused");
            }
        }
        return outcomes.toString();
    }

    private void open(Channel channel, int way) throws IOException, InterruptedException {
        String server = getAppProperty("Server");
        if (way == 0) {
            channel.connect(server, false);
            channel.awaitConnection();
        } else if (way == 1) {
            channel.request("http://" + server + "/", "GET", "", new byte[0]);
            // The server never answers, so this only drives the request for a while.
            for (int i = 0; i < 100; i++) {
                channel.read(new byte[1], false);
                Thread.sleep(5);
            }
        } else if (way == FIRST_PORT) {
            channel.listen(0);
        } else {
            channel.bindDatagrams(0);
        }
        channel.close();
    }
}
