package qboard.board;

import java.nio.file.Path;

/** A small file in which a board keeps what it has learnt. The device closes it. */
public interface KeptFile extends AutoCloseable {
    /** It may not exist yet. */
    Path path();

    /** Never blocks. */
    void replace(String text);

    @Override
    void close();
}
