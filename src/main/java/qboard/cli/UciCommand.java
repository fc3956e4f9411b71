package qboard.cli;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import qboard.game.Variant;
import qboard.opponent.UciServer;

@Command(name = "uci", description = "Offers the built-in computer to chess programs, on standard input and output.")
final class UciCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--variant",
            paramLabel = "VARIANT",
            description = "Until UCI_Variant says otherwise. Default: classic.")
    private Variant variant = Variant.CLASSIC;

    @Override
    public Integer call() throws InterruptedException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        new UciServer(variant, Main.version(), spec.commandLine().getOut())
                .serve(input.lines().iterator());
        return 0;
    }
}
