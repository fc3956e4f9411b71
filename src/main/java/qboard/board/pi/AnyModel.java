package qboard.board.pi;

import com.pi4j.boardinfo.datareader.BoardCodeReader;
import com.pi4j.boardinfo.definition.BoardModel;
import com.pi4j.boardinfo.util.BoardInfoHelper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Pi4J loads its native code only on the models in its list, though nothing that we use of it depends on the model. */
final class AnyModel {
    private AnyModel() {}

    /** Has a newer Pi pass for one in the list. It must come before the first use of a provider. */
    static synchronized void admit() {
        if (BoardInfoHelper.runningOnRaspberryPi()) {
            return;
        }
        try {
            Path model = Files.createTempFile("qboard", "model");
            try {
                Files.writeString(model, BoardModel.MODEL_4_B.getLabel());
                BoardCodeReader.setModelFilePath(model.toString());
                BoardInfoHelper.reinitialize();
            } finally {
                Files.delete(model);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
