package qboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import qboard.testing.Log;
import qboard.text.Words;

/** A server in a Java of its own, under the installed service's options and any in JAVA_OPTS. It prints its address. */
final class Program implements AutoCloseable {
    private static final String JAR = "target/qboard.jar";

    private final long startedNs = System.nanoTime();
    private final Log<String> output = new Log<>();
    private final Process process;

    /** {@code classes} is the option that writes a list of classes, or the one that reads their archive. */
    Program(String classes, Class<?> main, String... arguments) throws IOException {
        this(java(classes, "-cp", JAR + File.pathSeparator + "target/test-classes", main.getName()), arguments);
    }

    /** A class of the benchmarks on today's jar, with no archive of classes. */
    static Program of(Class<?> main, String... arguments) throws IOException {
        return on(Path.of(JAR), main, arguments);
    }

    /** The same on another build's jar. */
    static Program on(Path jar, Class<?> main, String... arguments) throws IOException {
        return new Program(java("-cp", jar + File.pathSeparator + "target/test-classes", main.getName()), arguments);
    }

    /** As the launcher runs a command that is not the board's service. */
    static Program launched(String... arguments) throws IOException {
        return new Program(new ArrayList<>(List.of("./qboard")), arguments);
    }

    private Program(List<String> command, String... arguments) throws IOException {
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("QBOARD_LOG", "warn");
        // As the launchers set it.
        builder.environment().put("MALLOC_ARENA_MAX", "2");
        process = builder.start();
        Thread reader = new Thread(() -> process.inputReader(UTF_8).lines().forEach(output::add), "program-output");
        reader.setDaemon(true);
        reader.start();
    }

    static String listing(Path list) {
        return "-XX:DumpLoadedClassList=" + list;
    }

    /** Archives the listed classes as the package does when it is installed, and returns the option that uses them. */
    static String archived(Path list) throws IOException, InterruptedException {
        String option = "-XX:SharedArchiveFile=" + list + ".jsa";
        Process dump = new ProcessBuilder(java("-Xshare:dump", "-XX:SharedClassListFile=" + list, option, "-cp", JAR))
                .redirectErrorStream(true)
                .start();
        String remarks = new String(dump.getInputStream().readAllBytes(), UTF_8);
        if (dump.waitFor() != 0) {
            throw new IOException("the classes were not archived: " + remarks);
        }
        return option;
    }

    private static List<String> java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@src/main/config/java.options",
                "@src/main/config/service.options"));
        command.addAll(Words.split(Objects.toString(System.getenv("JAVA_OPTS"), "")));
        command.addAll(List.of(arguments));
        return command;
    }

    String url() {
        return await("http://");
    }

    String await(String start) {
        return output.await(0, line -> line.startsWith(start), "a line that starts with " + start);
    }

    void tell(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Tells it a line, and returns the next that it prints. */
    String ask(String line) throws IOException {
        int answer = output.size();
        tell(line);
        return output.await(answer, any -> true, "an answer");
    }

    double secondsSinceStart() {
        return (System.nanoTime() - startedNs) / 1e9;
    }

    double cpuSeconds() {
        return Cpu.seconds(process.toHandle());
    }

    /** The exact processor time of its living threads, the collector's included, but not that of compiling. */
    double workSeconds() throws IOException {
        long nanos = 0;
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/" + process.pid() + "/task"))) {
            for (Path thread : threads) {
                try {
                    if (!Files.readString(thread.resolve("comm")).contains("Compiler")) {
                        String figures = Files.readString(thread.resolve("schedstat"));
                        nanos += Long.parseLong(Words.split(figures).get(0));
                    }
                } catch (IOException ended) {
                    // Java ends the compiler threads that it no longer needs.
                }
            }
        }
        return nanos / 1e9;
    }

    /** {@code field} is VmRSS for what is resident now, or VmHWM for the most that ever was. */
    double mebibytes(String field) throws IOException {
        String line = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(each -> each.startsWith(field + ":"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
    }

    /** What is left of its heap after a full collection. */
    double liveMebibytes() throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        List<String> lines = new ProcessBuilder(jcmd, Long.toString(process.pid()), "GC.class_histogram")
                .start()
                .inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("Total"))
                .toList();
        return Long.parseLong(Words.split(lines.get(0)).get(2)) / 1024.0 / 1024.0;
    }

    @Override
    public void close() {
        process.toHandle().destroy();
        process.onExit().join();
    }
}
