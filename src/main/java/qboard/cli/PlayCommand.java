package qboard.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import qboard.demo.Programme;

@Command(
        name = "play",
        description = "Runs the board and serves its page. With no board configured, the board is a virtual one.")
final class PlayCommand implements Callable<Integer> {
    @Mixin
    private ServeOptions options = new ServeOptions();

    @Override
    public Integer call() {
        return options.serve(Programme.Opening.PLAY);
    }
}
