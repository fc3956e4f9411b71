package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.text.Language;

/** The pages' files, from the resources under qboard/web. */
final class Assets {
    /** Has no room for a way out of the folder. */
    private static final Pattern NAME = Pattern.compile("(?:[a-z0-9-]{1,40}/){0,3}[a-z0-9-]{1,40}\\.(html|js|css|svg)");

    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private static final String INDEX = "index.html";

    private Assets() {}

    /** To be added last, as it takes every name. */
    static void addTo(RoutesConfig routes) {
        addTo(routes, INDEX);
        add(routes, "/{page}", request -> request.pathParam("page") + ".html");
    }

    /** For a server with one page. */
    static void addTo(RoutesConfig routes, String page) {
        add(routes, "/", request -> page);
        add(routes, "/assets/<file>", request -> request.pathParam("file"));
    }

    private static void add(RoutesConfig routes, String path, Function<Context, String> name) {
        // Left to itself, Javalin answers a HEAD with 200 wherever a GET has a route, file or no file.
        for (HandlerType method : List.of(HandlerType.GET, HandlerType.HEAD)) {
            routes.addHttpHandler(method, path, request -> serve(request, name.apply(request)));
        }
    }

    private static void serve(Context request, String name) {
        Matcher parts = NAME.matcher(name);
        String text = (parts.matches() ? read(name, Languages.of(request)) : Optional.<String>empty())
                .map(file -> name.endsWith(".html") ? served(file, name, request) : file)
                .orElseThrow(NotFoundResponse::new);

        // With a tag, a browser that has the file gets a 304.
        request.header("ETag", '"' + Integer.toHexString(text.hashCode()) + '"');
        Replies.text(request, TYPES.getOrDefault(parts.group(1), "text/plain"), text);
    }

    private static String served(String page, String name, Context request) {
        SettingFields fields = new SettingFields(
                Languages.of(request), Languages.serving(request).folder());
        return PageWords.forScripts(name.equals(INDEX) ? fields.fill(page) : page, request);
    }

    /** A page comes with its words in it. */
    static Optional<String> read(String name, Language language) {
        try (InputStream resource = Assets.class.getResourceAsStream(name)) {
            return resource == null
                    ? Optional.empty()
                    : Optional.of(filled(name, new String(resource.readAllBytes(), UTF_8), language));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String filled(String name, String text, Language language) {
        return name.endsWith(".html") ? PageWords.fill(text, language) : text;
    }
}
