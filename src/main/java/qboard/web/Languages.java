package qboard.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.text.Json;
import qboard.text.Language;
import qboard.text.LanguageFolder;

/** Which language each request is answered in. docs/languages.md gives the order. */
public final class Languages {
    /** The name of the query parameter, and of the cookie that a page's switch sets. */
    static final String CHOICE = "language";

    private static final String HEADER = "Qboard-Language";
    private static final String ATTRIBUTE = "qboard.languages";
    private static final Languages PLAIN = new Languages(LanguageFolder.builtIn(), Language.ENGLISH::tag);

    private final LanguageFolder folder;
    private final Supplier<String> boardsTag;

    Languages(LanguageFolder folder, Supplier<String> boardsTag) {
        this.folder = folder;
        this.boardsTag = boardsTag;
    }

    /** To be added first, so that even a refusal has its language. */
    void addTo(RoutesConfig routes) {
        routes.before(request -> request.attribute(ATTRIBUTE, this));
        routes.get("/api/languages", request -> {
            var json = Json.object().put("language", boards().tag());
            json.set("faults", Json.array(folder.faults()));
            json.set("languages", PageWords.offered(folder));
            Replies.json(request, json);
        });
    }

    public static Language of(Context request) {
        Languages languages = serving(request);
        return languages.own(request).orElseGet(languages::boards);
    }

    static Languages serving(Context request) {
        Languages languages = request.attribute(ATTRIBUTE);
        return languages == null ? PLAIN : languages;
    }

    LanguageFolder folder() {
        return folder;
    }

    /** English, if the file of the one that is set has gone. */
    Language boards() {
        return folder.find(boardsTag.get()).orElse(Language.ENGLISH);
    }

    /** A program gets the board's language unless it asks; a page on another device follows that device. */
    Optional<Language> own(Context request) {
        Optional<Language> asked = find(request.queryParam(CHOICE)).or(() -> find(request.header(HEADER)));
        return request.path().startsWith("/api/")
                ? asked
                : asked.or(() -> find(request.cookie(CHOICE)))
                        .or(() -> find(Caller.of(request).onThisMachine() ? null : request.header("Accept-Language")));
    }

    Optional<Language> find(@Nullable String wanted) {
        return Optional.ofNullable(wanted).flatMap(folder::find);
    }
}
