package qboard.setup;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.nio.file.Path;
import qboard.config.BoardChoice;
import qboard.config.ConfigChange;
import qboard.config.ConfigFile;
import qboard.referee.Input;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.web.Bodies;
import qboard.web.Refusal;
import qboard.web.Replies;

/** Shows and saves the configuration file. What is saved takes effect at the next start. */
record ConfigRoutes(Path file) {
    /** Any character of the longest file may take three bytes. */
    private static final int MAX_BYTES = 3 * ConfigFile.MAX_LENGTH;

    void addTo(RoutesConfig routes) {
        routes.post("/api/config", request -> {
            ConfigChange change = ConfigChange.of(file);
            String read = request.queryParam("was");
            if (read != null && !read.equals(tag(change.before()))) {
                throw new Refusal(
                        HttpStatus.CONFLICT,
                        "the file has changed since this page read it; copy your changes, and load the page again");
            }
            save(request, change.replaced(Bodies.text(request, MAX_BYTES)));
        });
        routes.post("/api/config/board", request -> {
            String board = BoardChoice.parse(
                            Bodies.text(request, Input.Command.MAX_LENGTH).strip())
                    .toString();
            save(request, ConfigChange.of(file).edited(editor -> editor.set("board", "kind", board)));
        });
    }

    private static void save(Context request, ConfigChange change) {
        ObjectNode json = Json.object();
        json.set("changes", Json.array(change.checkedForThePage().preview()));
        boolean saves = request.queryParam("check") == null && !change.after().equals(change.before());
        json.put("saved", saves)
                .put("backup", saves ? change.save().map(Path::toString).orElse(null) : null);
        Replies.json(request, json);
    }

    ObjectNode describe() {
        ObjectNode json = Json.object().put("file", file.toString());
        try {
            String text = ConfigChange.of(file).before();
            return json.put("text", text).put("tag", tag(text));
        } catch (InputException e) {
            return json.put("error", e.getMessage());
        }
    }

    private static String tag(String text) {
        return Integer.toHexString(text.hashCode());
    }
}
