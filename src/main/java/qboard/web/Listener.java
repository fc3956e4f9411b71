package qboard.web;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.UnknownHostException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import qboard.text.InputException;
import qboard.text.Words;

/** The server's socket and the names that it goes by. It is bound before Jetty starts, so that a fault is told plainly. */
record Listener(ServerSocketChannel channel, String listen, InetAddress address, int port) {
    private static final int BACKLOG = 256;

    static Listener bind(String listen, int port) {
        InetAddress address;
        try {
            address = InetAddress.getByName(listen);
        } catch (UnknownHostException e) {
            throw new InputException(
                    Words.quoted(listen) + " is no address", "give --listen 127.0.0.1, or 0.0.0.0 for the network", e);
        }
        try {
            ServerSocketChannel channel = bound(new InetSocketAddress(address, port));
            return new Listener(channel, listen, address, channel.socket().getLocalPort());
        } catch (IOException e) {
            throw new InputException("cannot listen there (" + e.getMessage() + ")", remedy(address), e)
                    .at(listen + ":" + port);
        }
    }

    private static ServerSocketChannel bound(InetSocketAddress address) throws IOException {
        ServerSocketChannel channel = ServerSocketChannel.open();
        try {
            return channel.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(address, BACKLOG);
        } catch (IOException e) {
            channel.close();
            throw e;
        } catch (UnsupportedAddressTypeException e) {
            channel.close();
            throw new IOException("this machine has no IPv6", e);
        }
    }

    /** The system's words for a fault vary, so a bind to any free port tells a bad address from a bad port. */
    private static String remedy(InetAddress address) {
        try {
            bound(new InetSocketAddress(address, 0)).close();
            return "stop the program that has the port, or give --port another, above 1023";
        } catch (IOException e) {
            return "give --listen an address of this machine, or 0.0.0.0 for all of them";
        }
    }

    /** For a browser on this machine. */
    String url() {
        return address.isAnyLocalAddress() ? "http://127.0.0.1:" + port + "/" : urlAt(address);
    }

    /** For other devices; empty on loopback, and while the machine is on no network. */
    Optional<String> networkUrl() {
        if (!address.isAnyLocalAddress()) {
            return address.isLoopbackAddress() ? Optional.empty() : Optional.of(url());
        }
        return NetworkAddress.forPhones().map(this::urlAt);
    }

    /** The name that was listened on, and the machine's own, which is had without asking a name server. */
    List<String> names() {
        try {
            return List.of(
                    listen,
                    Files.readString(Path.of("/proc/sys/kernel/hostname")).strip());
        } catch (IOException e) {
            return List.of(listen);
        }
    }

    private String urlAt(InetAddress at) {
        return "http://" + (at instanceof Inet6Address ? "[" + at.getHostAddress() + "]" : at.getHostAddress()) + ":"
                + port + "/";
    }
}
