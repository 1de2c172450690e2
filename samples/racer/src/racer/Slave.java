package racer;

import racer.net.BluetoothConnection;
import racer.net.MasterCommand;
import racer.net.PlayerAction;
import racer.net.PlayerService;
import racer.net.SlaveCommand;

/** Waits to be called, learns the Master's clock, and then races as the Master says. */
final class Slave extends Session {
    /** The quickest of these round trips is the one least bent by jitter. */
    private static final int CLOCK_ROUNDS = 4;

    private final PlayerService service;
    private final BluetoothConnection master;
    private boolean connected;
    private int rounds;
    private long bestRoundTrip = Long.MAX_VALUE;
    /** The Master's clock, less this phone's. */
    private long clockOffset;

    Slave(Game game) {
        super(game);
        service = new PlayerService(game.profile.name, game.profile.l2cap);
        master = game.canvas.connect(service);
    }

    String[] status() {
        return new String[] {connected ? "Connected" : "Waiting for a host",
            game.profile.name + " on " + game.profile.protocolName()};
    }

    public void publish(PlayerAction message) {
        if (racing) {
            game.canvas.transportCommand(master, message);
        }
    }

    boolean isOnline() {
        return connected;
    }

    void update(long now) {
        if (hasFallenSilent(master, now)) {
            lost(master);
        }
    }

    void connected(BluetoothConnection connection) {
        connected = true;
        askTheTime();
    }

    void obey(MasterCommand command) {
        switch (command.kind) {
        case MasterCommand.MASTER_RE_NETSYNCHRONIZE:
            learnTheTime(command);
            break;
        case MasterCommand.MASTER_START:
            racing = true;
            game.startRace(command.names, command.people, command.car, command.laps, command.time - clockOffset);
            break;
        case MasterCommand.MASTER_PLAYER_LEFT:
            game.playerLeft(command.car);
            break;
        default:
            racing = false;
            game.showResults(command.order, command.millis);
        }
    }

    void hear(BluetoothConnection from, PlayerAction message) {
        if (racing) {
            game.race.hear(message);
        }
    }

    void lost(BluetoothConnection connection) {
        game.masterLost(connected ? "The host has gone" : "Bluetooth is unavailable");
    }

    int shortReads() {
        return master.shortReads();
    }

    void close() {
        racing = false;
        game.canvas.disconnect(master);
        service.withdraw();
    }

    private void askTheTime() {
        send(new SlaveCommand(SlaveCommand.SLAVE_NETSYNCHRONIZE, System.currentTimeMillis()));
    }

    private void learnTheTime(MasterCommand reply) {
        long now = System.currentTimeMillis();
        long roundTrip = now - reply.echoedTime;
        if (roundTrip < bestRoundTrip) {
            bestRoundTrip = roundTrip;
            clockOffset = reply.time + roundTrip / 2 - now;
        }
        send(new SlaveCommand(SlaveCommand.SLAVE_NETSYNCHRONIZE2, reply.time));
        if (++rounds < CLOCK_ROUNDS) {
            askTheTime();
            return;
        }
        SlaveCommand ready = new SlaveCommand(SlaveCommand.SLAVE_READY, now);
        ready.name = game.profile.name;
        send(ready);
    }

    private void send(SlaveCommand command) {
        game.canvas.transportCommand(master, command);
    }
}
