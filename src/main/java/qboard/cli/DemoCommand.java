package qboard.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import qboard.demo.Programme;

@Command(
        name = "demo",
        description = "Runs a stand at an event. The big screen is /show, and the volunteer's sheet is /sheet.")
final class DemoCommand implements Callable<Integer> {
    @Mixin
    private ServeOptions options = new ServeOptions();

    @Override
    public Integer call() {
        return options.serve(Programme.Opening.SELF_TEST);
    }
}
