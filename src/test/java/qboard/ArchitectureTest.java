package qboard;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.text.Words;

/** Holds the package table of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");
    private static final String[] PURE = {
        "qboard.chess..", "qboard.variant..", "qboard.game..", "qboard.hands..", "qboard.referee..", "qboard.lights.."
    };

    /** A package may use those that it names, and whatever they may use. */
    private static final Map<String, String> KNOWS = Map.ofEntries(
            Map.entry("text", ""),
            Map.entry("threads", ""),
            Map.entry("chess", "text"),
            Map.entry("variant", "chess"),
            Map.entry("game", "variant"),
            Map.entry("board", "chess threads"),
            Map.entry("coin", "board"),
            Map.entry("hands", "game"),
            Map.entry("referee", "hands"),
            Map.entry("lights", "referee board"),
            Map.entry("opponent", "game"),
            Map.entry("table", "lights coin opponent"),
            Map.entry("demo", "table"),
            Map.entry("trace", "table demo"),
            Map.entry("store", "table demo"),
            Map.entry("driver", "board"),
            Map.entry("config", "referee driver"),
            Map.entry("json", "store"),
            Map.entry("web", "json trace config"),
            Map.entry("diag", "config coin store trace"),
            Map.entry("systemd", "table"),
            Map.entry("cli", "web diag systemd"));

    private static String part(JavaClass type) {
        return type.getPackageName().split("\\.", 3)[1];
    }

    private static boolean mayUse(String user, String used) {
        return user.equals(used)
                || Words.split(KNOWS.getOrDefault(user, "")).stream().anyMatch(known -> mayUse(known, used));
    }

    @Test
    void eachPackageKnowsOnlyWhatTheTableAllows() {
        assertThat(CLASSES.stream().map(ArchitectureTest::part).distinct()).isSubsetOf(KNOWS.keySet());
        assertThat(CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("qboard."))
                .isNotEmpty()
                .filteredOn(use -> !mayUse(part(use.getOriginClass()), part(use.getTargetClass())))
                .isEmpty();
        slices().matching("qboard.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theCoreHasNoClockThreadFileOrLibrary() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "qboard..",
                        "java.lang..",
                        "java.util",
                        "java.util.function",
                        "java.util.stream",
                        "java.util.regex",
                        "java.math",
                        "java.text",
                        "org.jspecify..",
                        "")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, Random.class, SplittableRandom.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "com.pi4j.., qboard.board.pi",
        "com.fazecast.., qboard.board.serial",
        "io.javalin.., qboard.web..",
        "java.sql.., qboard.store",
        "org.tomlj.., qboard.config",
        "picocli.., qboard.cli"
    })
    void eachLibraryHasOneUser(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }
}
