package qboard.board.serial;

import qboard.board.Transport;
import qboard.text.InputException;

/** What carries the protocol, and how much longer everything takes for that. */
public final class Line {
    public static final int USUAL_BAUD = SerialPorts.BAUD;
    public static final int LEAST_BAUD = 9600;
    public static final int MOST_BAUD = 3_000_000;

    /** Wi-Fi that saves power holds a packet back until the next beacon, 102 ms on. */
    private static final int NETWORK_DELAY_MS = 150;

    /** A part of a picture has 10 bytes round its 48. */
    private static final double PICTURE_OVERHEAD = 58 / 48.0;

    private final Transport.Opener opener;
    private final int baud;
    private final boolean network;

    private Line(Transport.Opener opener, int baud, boolean network) {
        this.opener = opener;
        this.baud = baud;
        this.network = network;
    }

    public static Line serial(int baud) {
        return new Line(SerialPorts.opener(baud), baud, false);
    }

    public static Line tcp() {
        return new Line(TcpTransport::open, USUAL_BAUD, true);
    }

    /** Any other transport counts as a serial port at the usual rate. */
    static Line over(Transport.Opener opener) {
        return new Line(opener, USUAL_BAUD, false);
    }

    /** Throws an {@link InputException} unless it is HOST:PORT. No name is looked up. */
    public static void checkTcpAddress(String address) {
        var unused = TcpTransport.parse(address);
    }

    Transport.Opener opener() {
        return opener;
    }

    /** Whether it is what qboard's own board is on. */
    boolean isUsual() {
        return baud == USUAL_BAUD && !network;
    }

    /** How long these bytes keep the wire busy. */
    int wireMs(int bytes) {
        return (10_000 * bytes + baud - 1) / baud;
    }

    int pictureMs(int chainBytes) {
        return wireMs((int) (chainBytes * PICTURE_OVERHEAD));
    }

    /** What a round trip takes besides. */
    int delayMs() {
        return network ? NETWORK_DELAY_MS : 0;
    }

    /** What to add to the wait for an answer, whose question may queue behind the longest picture. 0 on the usual line. */
    int allowanceMs() {
        return delayMs() + (baud < USUAL_BAUD ? pictureMs(3 * PictureSender.MAX_LIGHTS) : 0);
    }

    /** What to do about a board that has fallen silent. */
    String check() {
        return network ? "check its power and its network" : "check its USB cable";
    }

    /** What to do about one that has never answered. */
    String checkAddress() {
        return network
                ? "check that this is the board's address"
                : "check that this is the board's port" + (isUsual() ? "" : " and that it runs at " + baud + " baud");
    }
}
