package racer;

import java.util.Vector;
import racer.net.BluetoothConnection;
import racer.net.FoundPlayer;
import racer.net.MasterCommand;
import racer.net.Message;
import racer.net.PlayerAction;
import racer.net.SlaveCommand;
import racer.race.Car;
import racer.race.Race;

/** The hub of the star. It starts the race, passes each Slave's news to the others, and declares the results. */
final class Master extends Session {
    private static final int COUNTDOWN_MILLIS = 4500;
    /** A Slave that has answered the call but is not ready by then is dropped. */
    private static final int GREETING_MILLIS = 10000;
    /** How long the race waits for computers after the last player, and for anyone after the first. */
    private static final int WAIT_FOR_COMPUTERS_MILLIS = 4000;
    private static final int WAIT_FOR_PLAYERS_MILLIS = 45000;
    /** A moment to see the flag before the results. */
    private static final int FLAG_MILLIS = 1500;

    static final class Peer {
        BluetoothConnection connection;
        String name;
        boolean connected;
        boolean ready;
        int latency;
        int car;
    }

    private final Vector peers = new Vector();
    private final boolean invitedAnyone;
    private boolean starting = true;
    private int shortReadsOfLost;

    Master(Game game, FoundPlayer[] players) {
        super(game);
        invitedAnyone = players.length > 0;
        for (int i = 0; i < players.length; i++) {
            Peer peer = new Peer();
            peer.name = players[i].name;
            peer.connection = game.canvas.connect(players[i]);
            peers.addElement(peer);
        }
    }

    String[] status() {
        String[] lines = new String[peers.size()];
        for (int i = 0; i < lines.length; i++) {
            lines[i] = peer(i).name + (peer(i).ready ? ": " + peer(i).latency + " ms" : ": calling");
        }
        return lines;
    }

    void raceAgain() {
        starting = true;
    }

    public void publish(PlayerAction message) {
        if (racing) {
            broadcast(message, null);
        }
    }

    boolean isOnline() {
        return !peers.isEmpty();
    }

    void update(long now) {
        boolean allReady = true;
        for (int i = peers.size() - 1; i >= 0; i--) {
            Peer peer = peer(i);
            allReady &= peer.ready;
            boolean stalled = peer.connected && !peer.ready && now - peer.connection.lastHeard() > GREETING_MILLIS;
            if (stalled || hasFallenSilent(peer.connection, now)) {
                lost(peer.connection);
            }
        }
        if (starting && allReady) {
            start(now);
        } else if (racing && isRaceOver()) {
            declareResults();
        }
    }

    void connected(BluetoothConnection connection) {
        peerOf(connection).connected = true;
    }

    void answer(BluetoothConnection from, SlaveCommand command) {
        Peer peer = peerOf(from);
        long now = System.currentTimeMillis();
        if (command.kind == SlaveCommand.SLAVE_NETSYNCHRONIZE) {
            MasterCommand reply = new MasterCommand(MasterCommand.MASTER_RE_NETSYNCHRONIZE);
            reply.echoedTime = command.time;
            reply.time = now;
            game.canvas.transportCommand(from, reply);
        } else if (command.kind == SlaveCommand.SLAVE_NETSYNCHRONIZE2) {
            peer.latency = (int) (now - command.time) / 2;
        } else {
            peer.name = Profile.tidyName(command.name);
            peer.ready = true;
            System.out.println(peer.name + " has joined, " + peer.latency + " ms away");
        }
    }

    void hear(BluetoothConnection from, PlayerAction message) {
        // Until its Slave hears of the new race, news of the last one is still arriving.
        if (racing && game.race.millis >= -1000 && message.car == peerOf(from).car) {
            game.race.hear(message);
            MasterCommand forwarded = new MasterCommand(MasterCommand.MASTER_RETRANSMITMSG);
            forwarded.payload = message.serialize();
            broadcast(forwarded, from);
        }
    }

    void lost(BluetoothConnection connection) {
        Peer peer = peerOf(connection);
        peers.removeElement(peer);
        shortReadsOfLost += connection.shortReads();
        game.canvas.disconnect(connection);
        if (racing) {
            MasterCommand notice = new MasterCommand(MasterCommand.MASTER_PLAYER_LEFT);
            notice.car = peer.car;
            broadcast(notice, null);
            game.playerLeft(peer.car);
        }
    }

    int shortReads() {
        int count = shortReadsOfLost;
        for (int i = 0; i < peers.size(); i++) {
            count += peer(i).connection.shortReads();
        }
        return count;
    }

    void close() {
        racing = false;
        for (int i = 0; i < peers.size(); i++) {
            game.canvas.disconnect(peer(i).connection);
        }
    }

    private void start(long now) {
        starting = false;
        if (invitedAnyone && peers.isEmpty() && game.race.player == null) {
            game.showMenu("Nobody answered");
            return;
        }
        MasterCommand start = new MasterCommand(MasterCommand.MASTER_START);
        start.names = new String[Race.MAX_CARS];
        System.arraycopy(Game.COMPUTER_NAMES, 0, start.names, 0, Race.MAX_CARS);
        start.names[0] = game.profile.name;
        start.people = peers.size() + 1;
        start.laps = game.profile.laps;
        int slowest = 0;
        for (int i = 0; i < peers.size(); i++) {
            peer(i).car = i + 1;
            start.names[i + 1] = peer(i).name;
            slowest = Math.max(slowest, peer(i).latency);
        }
        // Even the farthest Slave sees the whole countdown.
        start.time = now + COUNTDOWN_MILLIS + slowest;
        for (int i = 0; i < peers.size(); i++) {
            start.car = peer(i).car;
            game.canvas.transportCommand(peer(i).connection, start);
        }
        racing = true;
        game.startRace(start.names, start.people, 0, start.laps, start.time);
    }

    private boolean isRaceOver() {
        Race race = game.race;
        int firstPlayer = Integer.MAX_VALUE;
        int lastPlayer = 0;
        boolean playersOut = false;
        boolean computersOut = false;
        for (int i = 0; i < race.cars.length; i++) {
            Car car = race.cars[i];
            if (car.finishMillis == 0) {
                playersOut |= car.human && !car.gone;
                computersOut |= !car.human;
            } else if (car.human) {
                firstPlayer = Math.min(firstPlayer, car.finishMillis);
                lastPlayer = Math.max(lastPlayer, car.finishMillis);
            }
        }
        if (playersOut) {
            return race.millis - WAIT_FOR_PLAYERS_MILLIS > firstPlayer;
        }
        return race.millis > lastPlayer + (computersOut ? WAIT_FOR_COMPUTERS_MILLIS : FLAG_MILLIS);
    }

    private void declareResults() {
        racing = false;
        Car[] order = game.race.standings();
        MasterCommand results = new MasterCommand(MasterCommand.MASTER_RESULTS);
        results.order = new int[order.length];
        results.millis = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            results.order[i] = order[i].number;
            results.millis[i] = order[i].finishMillis;
        }
        broadcast(results, null);
        game.showResults(results.order, results.millis);
    }

    private void broadcast(Message message, BluetoothConnection except) {
        for (int i = 0; i < peers.size(); i++) {
            if (peer(i).connection != except) {
                game.canvas.transportCommand(peer(i).connection, message);
            }
        }
    }

    private Peer peer(int index) {
        return (Peer) peers.elementAt(index);
    }

    private Peer peerOf(BluetoothConnection connection) {
        int index = 0;
        while (peer(index).connection != connection) {
            index++;
        }
        return peer(index);
    }
}
