package qboard.config;

/** Where the page is served. Port 0 is any free one. */
public record WebSettings(String listen, int port) {
    public static final int MAX_PORT = 65_535;

    static WebSettings read(Section web) {
        return new WebSettings(
                web.text("listen", String::strip)
                        .filter(address -> !address.isEmpty())
                        .orElse("127.0.0.1"),
                web.integer("port", 8064, 0, MAX_PORT));
    }
}
