package qboard.board.pi;

/** An open SPI bus. */
interface SpiPort extends AutoCloseable {
    /** One transfer without a gap. Throws an {@link qboard.text.InputException} if it fails. */
    void send(byte[] signal, int hertz);

    @Override
    void close();
}
