package qboard.board.serial;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.board.DeviceException;
import qboard.board.Transport;
import qboard.text.InputException;
import qboard.text.Words;

/** A connection to a board that listens on the network. One that vanishes without a word is left to the session. */
record TcpTransport(Socket socket) implements Transport {
    private static final int CONNECT_PATIENCE_MS = 3000;
    private static final Pattern ADDRESS = Pattern.compile("([\\w.-]+|\\[[\\w:.%]+]):(\\d{1,5})");

    static InetSocketAddress parse(String address) {
        Matcher parts = ADDRESS.matcher(address);
        int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (port < 1 || port > 0xFFFF) {
            throw new InputException(
                    address.isEmpty()
                            ? "no address follows 'tcp'"
                            : Words.quoted(address) + " is not a host and a port",
                    "write tcp:HOST:PORT, with a port from 1 to 65535 and an IPv6 address in [brackets]");
        }
        return InetSocketAddress.createUnresolved(parts.group(1), port);
    }

    /** The name is looked up each time, since a board that restarts may get another address. */
    static Transport open(String address) throws IOException {
        InetSocketAddress named = parse(address);
        TcpTransport transport = new TcpTransport(new Socket());
        try {
            transport.socket.setTcpNoDelay(true);
            transport.socket.setSoTimeout(READ_TIMEOUT_MS);
            transport.socket.connect(
                    new InetSocketAddress(named.getHostString(), named.getPort()), CONNECT_PATIENCE_MS);
            return transport;
        } catch (IOException failure) {
            transport.close();
            throw failure instanceof UnknownHostException
                    ? new DeviceException(
                            "no host has that name", "check the name, or give the board's IP address", failure)
                    : new DeviceException(
                            "no connection can be made (" + failure.getMessage() + ")",
                            "check that the board is on, has joined the network and listens on that port",
                            failure);
        }
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        int count;
        try {
            count = socket.getInputStream().read(buffer);
        } catch (SocketTimeoutException quiet) {
            count = 0;
        } catch (IOException reset) {
            count = -1;
        }
        if (count < 0) {
            throw new DeviceException(
                    "the board closed the connection", "check its power, and that no other program connects to it");
        }
        return count;
    }

    @Override
    public void write(byte[] bytes) {
        try {
            socket.getOutputStream().write(bytes);
        } catch (IOException gone) {
            close();
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException unusable) {
            // It is of no more use either way.
        }
    }
}
