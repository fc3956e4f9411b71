package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.RunningService;

class AccessTest {
    private static final String SECRET = "0123456789abcdef";
    private static final String PROXIED = "X-Forwarded-For";
    private static final Extension PAIRED = new Extension() {
        @Override
        public boolean knows(String bearerToken) {
            return bearerToken.equals("paired");
        }
    };

    @TempDir
    Path data;

    @ParameterizedTest
    @CsvSource(textBlock = """
            127.0.0.1, 127.0.0.1:8064,       ,                       ,                        200
            ::1,       [::1]:8064,           http://[::1]:8064,      ,                        200
            127.0.0.1, LocalHost:8064,       http://localhost:8064,  ,                        200
            192.0.2.1, 192.0.2.1:8064,       ,                       ,                        200
            192.0.2.9, 192.0.2.1:8064,       ,                       ,                        401
            192.0.2.9, localhost,            ,                       ,                        401
            192.0.2.9, pi.local:8064,        ,                       Bearer 0123456789abcde,  401
            192.0.2.9, pi.local:8064,        http://pi.local:8064,   Bearer 0123456789abcdef, 200
            192.0.2.9, pi.local:8064,        ,                       Bearer paired,           200
            192.0.2.9, pi.local:8064,        http://other.example,   Bearer 0123456789abcdef, 403
            192.0.2.9, pi.example:8064,      http://pi.example:8064, Bearer 0123456789abcdef, 403
            127.0.0.1, localhost.example,    ,                       ,                        403
            127.0.0.1, 127.0.0.1.example:80, ,                       ,                        403
            127.0.0.1, localhost:8064,       http://localhost:3000,  ,                        403
            127.0.0.1, localhost:8064,       null,                   ,                        403
            """)
    void decidesByAddressHostOriginAndToken(String from, String host, String origin, String offer, int status)
            throws IOException {
        Files.writeString(data.resolve("token"), "\uFEFF" + SECRET + "\r\n");
        Map<String, String> headers = new HashMap<>();
        headers.put("Host", host);
        headers.put("Origin", origin);
        headers.put("Authorization", offer);
        Caller caller = new Caller(InetAddress.getByName(from), InetAddress.getByName("192.0.2.1"), headers::get);

        Optional<Refusal> refusal = new Access(Token.in(data), List.of("Pi"), PAIRED).refusal(caller);

        assertThat(refusal.map(why -> why.status().getCode()).orElse(200)).isEqualTo(status);
    }

    @Test
    void everyRouteThatChangesSomethingIsHeldToTheRule() throws IOException {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            for (String route : List.of("/api/events", "/api/command", "/api/arrange")) {
                assertThat(service.post(route, "-e2", PROXIED, "192.0.2.9").statusCode())
                        .isEqualTo(401);
                assertThat(service.post(route, "-e2", "Origin", "http://other.example")
                                .statusCode())
                        .isEqualTo(403);
                assertThat(service.post(route, "-e2", "Sec-Fetch-Site", "same-site")
                                .statusCode())
                        .isEqualTo(403);
                assertThat(postUnderHost(service, route, "other.example")).contains(" 403 ");
            }
            assertThat(RunningService.ok(service.get("/api/state", PROXIED, "192.0.2.9"))
                            .get("occupied"))
                    .hasSize(32);

            String bearer = "Bearer " + Files.readString(data.resolve("token")).strip();
            RunningService.ok(service.post("/api/events", "-e2", PROXIED, "192.0.2.9", "Authorization", bearer));
            assertThat(service.state().get("occupied")).hasSize(31);
        }
    }

    private static String postUnderHost(RunningService service, String route, String host) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(service.url()).getPort())) {
            String request = "POST %s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\nContent-Length: 3\r\n\r\n-e2";
            socket.getOutputStream().write(request.formatted(route, host).getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }

    @Test
    void theTokenIsPrivateAndLasts() throws IOException {
        Token first = Token.in(data);
        String secret = Files.readString(data.resolve("token")).strip();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve("token"))))
                .isEqualTo("rw-------");
        assertThat(Token.in(data).matches(secret)).isTrue();
        assertThat(first.whereabouts()).contains(data.toString()).doesNotContain(secret);
    }

    @Test
    void anEmptyTokenFileLetsNobodyIn() throws IOException {
        Files.writeString(data.resolve("token"), "\n");

        assertThat(Token.in(data).matches("")).isFalse();
    }

    @Test
    void aFolderThatCannotBeWrittenStillHasAToken() throws IOException {
        Token token = Token.in(Files.createFile(data.resolve("no-folder")));

        assertThat(token.matches(token.whereabouts().split(" ", 3)[1])).isTrue();
    }

    @Test
    void anAddressThatAsksTooOftenWaitsAndOthersDoNot() throws IOException {
        AtomicLong now = new AtomicLong();
        RateLimit limit = new RateLimit(now::get);
        InetAddress eager = InetAddress.getByName("192.0.2.9");
        LongSupplier allowed = () ->
                IntStream.range(0, 1_000).filter(request -> limit.allows(eager)).count();

        assertThat(allowed.getAsLong()).isEqualTo(RateLimit.BURST);
        assertThat(limit.allows(InetAddress.getByName("192.0.2.10"))).isTrue();
        now.set(1_000);
        assertThat(allowed.getAsLong()).isEqualTo(RateLimit.PER_SECOND);
    }
}
