package racer;

import racer.net.BluetoothConnection;
import racer.net.PlayerAction;
import racer.race.Race;

/** This phone's part in a series of races: Master or Slave. */
abstract class Session implements Race.Listener {
    /** Cars report several times a second, so a phone that is silent this long in a race has gone. */
    private static final int SILENCE_MILLIS = 4000;

    final Game game;
    /** From the start until the results. */
    boolean racing;

    Session(Game game) {
        this.game = game;
    }

    /** Lines that say what it is waiting for. */
    abstract String[] status();

    abstract boolean isOnline();

    abstract void update(long now);

    abstract void connected(BluetoothConnection connection);

    abstract void hear(BluetoothConnection from, PlayerAction message);

    abstract void lost(BluetoothConnection connection);

    abstract int shortReads();

    abstract void close();

    final boolean hasFallenSilent(BluetoothConnection connection, long now) {
        return racing && now - Math.max(connection.lastHeard(), game.race.startTime) > SILENCE_MILLIS;
    }
}
