package racer;

import java.io.IOException;
import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.m3g.Graphics3D;
import racer.net.BluetoothConnection;
import racer.net.EM3DSerialization;
import racer.net.MasterCommand;
import racer.net.Message;
import racer.net.PlayerAction;
import racer.net.PlayerState;
import racer.net.SlaveCommand;

/**
 * Where the game's threads meet: its own repaint thread, the system's key events, and one receiving thread for each
 * connection. Each locks the Game while it works, and sends only after letting go, since sending can block.
 */
public final class BluetoothCanvas extends Canvas implements Runnable, BluetoothConnection.Receiver {
    private static final int LONGEST_NAP = 20;

    private final Game game;
    private final int frameMillis;
    private final Vector connections = new Vector();
    private volatile boolean running = true;

    BluetoothCanvas(Game game) {
        this.game = game;
        frameMillis = game.midlet.setting("Racer-Frame-Millis", 33);
        setFullScreenMode(true);
        game.begin(this);
    }

    void start() {
        new Thread(this).start();
    }

    void stop() {
        running = false;
        synchronized (game) {
            game.end();
        }
    }

    public void run() {
        long nextFrame = 0;
        while (running) {
            long now = System.currentTimeMillis();
            synchronized (game) {
                game.update(now, isShown());
            }
            flush();
            if (now >= nextFrame) {
                nextFrame = Math.max(nextFrame + frameMillis, now);
                repaint();
                serviceRepaints();
            }
            try {
                Thread.sleep(Math.max(1, Math.min(nextFrame - System.currentTimeMillis(), LONGEST_NAP)));
            } catch (InterruptedException interrupted) {
                return;
            }
        }
    }

    protected void paint(Graphics g) {
        synchronized (game) {
            game.screen.pose();
            Graphics3D renderer = Graphics3D.getInstance();
            renderer.bindTarget(g);
            try {
                renderer.render(game.scene.world(getWidth(), getHeight()));
            } finally {
                renderer.releaseTarget();
            }
            game.screen.draw(g, getWidth(), getHeight());
        }
    }

    protected void keyPressed(int code) {
        synchronized (game) {
            game.screen.keyPressed(Keys.meaningOf(this, code));
        }
    }

    protected void keyReleased(int code) {
        synchronized (game) {
            game.screen.keyReleased(Keys.meaningOf(this, code));
        }
    }

    BluetoothConnection connect(BluetoothConnection.Opener opener) {
        BluetoothConnection connection = new BluetoothConnection(opener, this);
        connections.addElement(connection);
        return connection;
    }

    void disconnect(BluetoothConnection connection) {
        connections.removeElement(connection);
        connection.close();
    }

    /** Everything that is sent goes through here. */
    void transportCommand(BluetoothConnection to, EM3DSerialization message) {
        to.queue(message.serialize());
    }

    public void connected(BluetoothConnection connection) {
        synchronized (game) {
            if (connections.contains(connection)) {
                game.session.connected(connection);
            }
        }
        flush();
    }

    public void received(BluetoothConnection from, byte[] data) throws IOException {
        synchronized (game) {
            if (!connections.contains(from)) {
                return;
            }
            if (data[0] == Message.MASTER_COMMAND) {
                masterParseCommand(data);
            } else if (data[0] == Message.SLAVE_COMMAND) {
                slaveParseCommand(from, data);
            } else {
                keyParseCommand(from, data);
            }
        }
        flush();
    }

    public void lost(BluetoothConnection connection) {
        synchronized (game) {
            if (connections.contains(connection)) {
                game.session.lost(connection);
            }
        }
    }

    /** A car's keys, or its state. */
    private void keyParseCommand(BluetoothConnection from, byte[] data) throws IOException {
        PlayerAction message = data[0] == Message.PLAYER_STATE ? new PlayerState() : new PlayerAction();
        message.deserialize(data);
        game.session.hear(from, message);
    }

    /** What a Slave receives from the Master. */
    private void masterParseCommand(byte[] data) throws IOException {
        MasterCommand command = new MasterCommand();
        command.deserialize(data);
        if (command.kind == MasterCommand.MASTER_RETRANSMITMSG) {
            keyParseCommand(null, command.payload);
        } else {
            ((Slave) game.session).obey(command);
        }
    }

    /** What the Master receives from a Slave. */
    private void slaveParseCommand(BluetoothConnection from, byte[] data) throws IOException {
        SlaveCommand command = new SlaveCommand();
        command.deserialize(data);
        ((Master) game.session).answer(from, command);
    }

    private void flush() {
        BluetoothConnection[] all;
        synchronized (connections) {
            all = new BluetoothConnection[connections.size()];
            connections.copyInto(all);
        }
        for (int i = 0; i < all.length; i++) {
            all[i].flush();
        }
    }
}
