package javax.bluetooth;

import java.io.IOException;
import javax.microedition.io.Connection;
import softkey.bluetooth.Adapter;
import softkey.bluetooth.Channel;
import softkey.bluetooth.Devices;

public class RemoteDevice {
    private final String address;

    protected RemoteDevice(String address) {
        this.address = Adapter.normalAddress(address);
        if (Adapter.isOn() && this.address.equals(Adapter.address())) {
            throw new IllegalArgumentException(address + " is the local device");
        }
    }

    public static RemoteDevice getRemoteDevice(Connection connection) throws IOException {
        if (connection == null) {
            throw new NullPointerException();
        }
        return Channel.openOf(connection).peer;
    }

    public final String getBluetoothAddress() {
        return address;
    }

    public String getFriendlyName(boolean alwaysAsk) throws IOException {
        return Devices.nameOf(address, alwaysAsk);
    }

    /** A trusted device skips the question whether it may connect, and Softkey never asks that. */
    public boolean isTrustedDevice() {
        return false;
    }

    public boolean authenticate() throws IOException {
        return Adapter.authenticate(address);
    }

    public boolean isAuthenticated() {
        return Adapter.isOn() && Adapter.security(address) >= ServiceRecord.AUTHENTICATE_NOENCRYPT;
    }

    public boolean encrypt(Connection connection, boolean on) throws IOException {
        return channelTo(connection).encrypt(on);
    }

    public boolean isEncrypted() {
        return Adapter.isOn() && Adapter.security(address) == ServiceRecord.AUTHENTICATE_ENCRYPT;
    }

    public boolean authorize(Connection connection) throws IOException {
        return channelTo(connection).authorize();
    }

    public boolean isAuthorized(Connection connection) throws IOException {
        return channelTo(connection).isAuthorized();
    }

    public boolean equals(Object other) {
        return other instanceof RemoteDevice && address.equals(((RemoteDevice) other).address);
    }

    public int hashCode() {
        return address.hashCode();
    }

    private Channel channelTo(Connection connection) throws IOException {
        Channel channel = Channel.openOf(connection);
        if (!channel.peer.address.equals(address)) {
            throw new IllegalArgumentException("The connection is with another device");
        }
        return channel;
    }
}
