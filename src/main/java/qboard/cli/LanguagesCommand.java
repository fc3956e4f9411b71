package qboard.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.LanguageFolder;

@Command(name = "languages", description = "Lists the languages, and names the bad lines of those that you added.")
final class LanguagesCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DataOption data = new DataOption(System.getenv());

    @Option(
            names = "--template",
            paramLabel = "TAG",
            arity = "0..1",
            fallbackValue = "en",
            description = "Prints a built-in language's file, to translate. Default: en.")
    private @Nullable String template;

    @Option(names = "--json", description = "For scripts, with the keys that each language lacks.")
    private boolean json;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        if (template != null) {
            try {
                out.println(LanguageFolder.template(template).strip());
                return 0;
            } catch (InputException e) {
                throw new ParameterException(spec.commandLine(), "--template: " + e.getMessage());
            }
        }
        LanguageFolder folder = LanguageFolder.in(data.folder());
        if (json) {
            out.println(Json.write(json(folder)));
        } else {
            for (String tag : folder.tags()) {
                int lacking = folder.lacking(tag).size();
                out.printf(
                        "%-6s %-12s %s%n",
                        tag, folder.ownName(tag), lacking == 0 ? "whole" : lacking + " left to English");
            }
            folder.faults().forEach(fault -> spec.commandLine().getErr().println("qboard: " + fault));
        }
        return folder.faults().isEmpty() ? 0 : Main.FAULT;
    }

    private static ObjectNode json(LanguageFolder folder) {
        ObjectNode json = Json.object();
        ArrayNode languages = json.putArray("languages");
        folder.tags()
                .forEach(tag -> languages
                        .addObject()
                        .put("tag", tag)
                        .put("name", folder.ownName(tag))
                        .set("lacking", Json.array(folder.lacking(tag))));
        return json.set("faults", Json.array(folder.faults()));
    }
}
