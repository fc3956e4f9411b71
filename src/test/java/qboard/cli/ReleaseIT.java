package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static qboard.testing.RunningService.json;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.filter.JavadocLikePackageFilter;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiHasAccessModifier;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.NotFoundException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvFileSource;
import picocli.CommandLine;
import qboard.diag.protocol.ProtocolCheckTest;
import qboard.testing.Await;
import qboard.testing.Emulator;
import qboard.testing.Players;
import qboard.testing.Release;
import qboard.testing.RunningService;
import qboard.testing.StripWatcher;

/** Holds today's jar to each release: what was written against it works, and what it stored opens. */
@ParameterizedClass
@CsvFileSource(resources = "releases.txt")
class ReleaseIT {
    private static final String SCENE = """
            version 1
            title A knight's leap
            variant cat
            fen 6rk/6pp/2p5/8/3N4/8/8/K7 w - - 0 1
            goal mate
            try d4c6 Lift your knight
            closing Well leapt.
            """;

    @Parameter
    String commit;

    @TempDir
    Path folder;

    private Release release;

    @BeforeEach
    void findTheRelease() {
        release = Release.of(commit);
    }

    @Test
    void itsPublicClassesStay() {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.getFilters().getIncludes().add(new JavadocLikePackageFilter("qboard", false));
        options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);

        List<JApiClass> classes = new JarArchiveComparator(options)
                .compare(
                        new JApiCmpArchive(release.jar().toFile(), commit),
                        new JApiCmpArchive(Release.TODAY.jar().toFile(), "today"));

        assertThat(classes)
                .filteredOn(
                        type -> type.getOldClass().filter(ReleaseIT::reachable).isPresent())
                .hasSizeGreaterThan(100)
                .flatMap(ReleaseIT::breaks)
                .isEmpty();
    }

    /** A record inside a package-private interface is public in name only. */
    private static boolean reachable(CtClass type) {
        try {
            return Modifier.isPublic(type.getModifiers())
                    && (type.getDeclaringClass() == null || reachable(type.getDeclaringClass()));
        } catch (NotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private static List<String> breaks(JApiClass type) {
        Stream<JApiCompatibility> outline =
                Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream());
        Stream<JApiCompatibility> members = Stream.of(type.getConstructors(), type.getMethods(), type.getFields())
                .<JApiHasAccessModifier>flatMap(List::stream)
                .filter(member -> member.getAccessModifier()
                        .getOldModifier()
                        .map(old -> old == AccessModifier.PUBLIC || old == AccessModifier.PROTECTED)
                        .orElse(true))
                .map(JApiCompatibility.class::cast);
        return Stream.<Stream<? extends JApiCompatibility>>of(Stream.of(type), outline, members)
                .flatMap(parts -> parts)
                .flatMap(part -> part.getCompatibilityChanges().stream()
                        .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                        .map(change -> type.getFullyQualifiedName() + ": " + change.getType()
                                + (part instanceof JApiBehavior member ? " " + member.getName() : "")))
                .toList();
    }

    @Test
    void itsCommandsAndFlagsStay() throws Exception {
        // The release's own classes, on today's picocli.
        ClassLoader libraries = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("qboard.")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {release.jar().toUri().toURL()}, libraries)) {
            Method commandLine = loader.loadClass(Main.class.getName()).getDeclaredMethod("commandLine");
            commandLine.setAccessible(true);
            Set<String> released = flags((CommandLine) commandLine.invoke(null));

            assertThat(released).contains("qboard replay --json");
            assertThat(flags(Main.commandLine())).containsAll(released);
        }
    }

    private static Set<String> flags(CommandLine command) {
        String name = command.getCommandSpec().qualifiedName();
        Set<String> flags = new TreeSet<>(Set.of(name));
        command.getCommandSpec().optionsMap().keySet().forEach(flag -> flags.add(name + " " + flag));
        command.getSubcommands().values().forEach(below -> flags.addAll(flags(below)));
        return flags;
    }

    @Test
    void itsRoutesAndKeysStay() throws IOException {
        Set<String> released = keys(release, folder.resolve("then"));

        assertThat(released).contains("state/flip/side", "game/steps", "piece/links", "demo/demo/phase");
        assertThat(keys(Release.TODAY, folder.resolve("now"))).containsAll(released);
    }

    private static Set<String> keys(Release qboard, Path data) throws IOException {
        Set<String> keys = new TreeSet<>();
        try (RunningService service = qboard.serve(data, "play")) {
            collect("state", playTwoGames(service), keys);
            collect("games", ok(service.get("/api/games")), keys);
            collect("game", ok(service.get("/api/games/2")), keys);
            for (String route : List.of("legend", "access", "sheet")) {
                collect(route, ok(service.get("/api/" + route)), keys);
            }
            for (String page : List.of("/", "/card", "/show", "/sheet", "/api/games/2/pgn")) {
                keys.add(page + " " + service.get(page).statusCode());
            }
            service.command("new entanglement");
            collect("tokens", ok(service.post("/api/arrange", "")), keys);
            collect("piece", ok(service.get("/api/pieces/e2")), keys);
            collect("demo", service.command("demo"), keys);
        }
        collect("stored", json(qboard.run("games", "show", "2", "--json", "--data", data.toString())), keys);
        return keys;
    }

    /** Leaves a finished game, and one of cat with clocks and a teleport owed. */
    private static JsonNode playTwoGames(RunningService service) {
        List.of("new classic", "move f3", "move e5", "move g4", "move Qh4", "new cat", "set clock 30+20")
                .forEach(service::command);
        List.of("set brightness 25", "move e4", "move d5", "move e4d5").forEach(service::command);
        return service.command("toss tails");
    }

    /** Keys that name squares come and go with the position, so only what is under them counts. */
    private static void collect(String path, JsonNode node, Set<String> keys) {
        keys.add(path);
        if (node.isArray()) {
            node.forEach(item -> collect(path, item, keys));
        }
        node.properties()
                .forEach(field -> collect(
                        path + "/" + field.getKey().replaceAll("^([a-h][1-8])+$", "SQUARE"), field.getValue(), keys));
    }

    @Test
    void whatItStoredOpens() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("scenes")).resolve("leap.scene"), SCENE);
        Path config = folder.resolve("qboard.toml");
        Files.copy(release.root().resolve("src/main/resources/qboard/config/serial.toml"), config);
        String[] play = {"play", "--board", "virtual", "--config", config.toString()};
        JsonNode left;
        try (RunningService service = release.serve(folder, play)) {
            left = playTwoGames(service);
        }
        String trace = folder.resolve("recent.trace").toString();
        String[] export = {"games", "export", "--data", folder.toString()};

        assertThat(Release.TODAY.run(export)).contains("Qh4#", "teleport owed").isEqualTo(release.run(export));
        assertSame(json(Release.TODAY.run("replay", "--json", trace)), left, "moves", "teleports", "tosses");
        try (RunningService service = Release.TODAY.serve(folder, play)) {
            JsonNode resumed = service.state();
            assertSame(resumed, left, "moves", "owed", "tosses", "tossSources");
            assertSame(resumed.path("settings"), left.path("settings"), "brightness", "clock");
            assertThat(service.get("/api/sheet").body()).contains("A knight's leap");
        }
    }

    private static void assertSame(JsonNode now, JsonNode then, String... keys) {
        for (String key : keys) {
            assertThat(now.get(key)).as(key).isNotNull().isEqualTo(then.get(key));
        }
    }

    @Test
    void itsFirmwareKeepsEveryRuleAndCountsAsOurs() throws IOException {
        try (Emulator board = new Emulator("--firmware", release.firmware().toString())) {
            assertThat(ProtocolCheckTest.statuses(board, "")).allMatch(status -> status.endsWith(" pass"));
            board.send("noise stuck");
            assertThat(Cli.run("diag", "coin", "--windows", 2, "--board", "serial:" + board.port(), "--data", folder)
                            .out())
                    .contains("U3, U4, U5");
        }
    }

    @Test
    void itsFirmwarePlaysUnderTodaysHost() throws IOException {
        play(Release.TODAY, release.firmware());
    }

    @Test
    void todaysFirmwarePlaysUnderItsHost() throws IOException {
        play(release, Release.TODAY.firmware());
    }

    private void play(Release host, Path firmware) throws IOException {
        Path config = Files.writeString(folder.resolve("qboard.toml"), Players.TIMERS);
        try (Emulator board = new Emulator("--firmware", firmware.toString());
                RunningService service = host.serve(
                        folder, "play", "--board", "serial:" + board.port(), "--config", config.toString())) {
            Await.until(
                    "the link",
                    () -> contentOf(folder.resolve("stderr").toFile()).contains("The board answers"));
            StripWatcher strip = new StripWatcher(service, board::frame);
            new Players(service, board, new Random(1), strip).play("e2e4 d7d5 e4d5");

            assertThat(Players.list(service.state(), "tossSources")).containsExactly("multiplier");
            assertThat(board.faults()).isEmpty();
        }
    }
}
