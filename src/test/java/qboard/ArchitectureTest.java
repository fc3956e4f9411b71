package qboard;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.demo.Repertoire;
import qboard.game.Variant;
import qboard.variant.GameState;

/** Holds the package table of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");
    private static final String[] PURE = {
        "qboard.chess..",
        "qboard.variant..",
        "qboard.game..",
        "qboard.hands..",
        "qboard.referee..",
        "qboard.lights..",
        "qboard.demo.."
    };

    /** Any package may use these. */
    private static final Set<String> BASE = Set.of("text", "threads", "registry", "chess");

    /** Just the packages that each one names in its own code. */
    private static final String USES = """
            text:
            threads:
            registry:
            chess:
            variant:
            game: variant
            hands: game variant
            board:
            referee: board game hands variant
            driver: board
            coin: board
            lights: board game hands referee variant
            opponent: game variant
            demo: board game hands referee variant
            table: board coin game hands lights referee variant
            trace: board game hands referee table variant
            store: game referee table variant
            config: board driver game hands referee
            json: board demo game hands lights referee store variant
            web: board demo game hands json lights referee store table trace variant
            diag: board coin config driver hands
            systemd:
            app: board coin config demo game opponent referee store systemd table trace variant web
            setup: app board config diag driver hands referee store systemd table web
            remote: app board coin config game referee store table variant web
            wall: app board config game referee remote store table variant web
            review: app game opponent referee store table variant web
            cli: app board coin config demo diag driver game hands json lights opponent referee remote review setup store systemd table trace variant wall
            """;

    private static String part(JavaClass type) {
        return type.getPackageName().split("\\.", 3)[1];
    }

    /** What is only kept for programs written against a release may use anything, and nothing else may use it. */
    private static Stream<Dependency> uses() {
        return CLASSES.stream()
                .filter(type -> !type.isAnnotatedWith(Deprecated.class))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith("qboard."))
                .filter(use -> use.getOriginClass().getMembers().stream()
                        .noneMatch(member -> member.isAnnotatedWith(Deprecated.class)
                                && use.getDescription().contains("<" + member.getFullName() + ">")));
    }

    @Test
    void eachPackageUsesJustWhatTheTableSays() {

        Map<String, Set<String>> found = new TreeMap<>();
        CLASSES.forEach(type -> found.put(part(type), new TreeSet<>()));
        uses().forEach(use -> found.get(part(use.getOriginClass())).add(part(use.getTargetClass())));

        List<String> order = USES.lines().map(line -> line.split(":", 2)[0]).toList();
        found.forEach((user, used) -> {
            used.remove(user);
            assertThat(used)
                    .as("what %s uses stands above it, so there is no cycle", user)
                    .isSubsetOf(order.subList(0, Math.max(0, order.indexOf(user))));
            used.removeAll(BASE);
        });
        assertThat(found.entrySet().stream()
                        .map(row -> (row.getKey() + ": " + String.join(" ", row.getValue())).strip()))
                .containsExactlyInAnyOrderElementsOf(USES.lines().toList());
    }

    @Test
    void nothingUsesWhatIsOnlyKeptForARelease() {
        assertThat(uses())
                .filteredOn(use -> use.getTargetClass().isAnnotatedWith(Deprecated.class))
                .isEmpty();
    }

    @Test
    void onlyTheVariantsAndTheSearchKnowWhichVariantAStateIs() {
        assertThat(uses().filter(use -> use.getTargetClass().isAssignableTo(GameState.class)
                        && !use.getTargetClass().isInterface()))
                .isNotEmpty()
                .filteredOn(use -> !Set.of("variant", "opponent").contains(part(use.getOriginClass()))
                        && !use.getOriginClass().isEquivalentTo(Variant.class))
                .isEmpty();
    }

    @Test
    void threadsAreMadeInOnePlace() {
        noClasses()
                .that()
                .resideOutsideOfPackage("qboard.threads")
                .should()
                .callMethod(Thread.class, "setDaemon", boolean.class)
                .check(CLASSES);
    }

    @Test
    void theCoreHasNoClockThreadFileOrLibrary() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                // It reads the built-in scenes from the jar, once.
                .and()
                .doNotBelongToAnyOf(Repertoire.class)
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
        "io.javalin.., qboard.web.. qboard.setup qboard.remote qboard.review",
        "org.eclipse.paho.., qboard.remote",
        "java.sql.., qboard.store",
        "org.tomlj.., qboard.config",
        "picocli.., qboard.cli"
    })
    void eachLibraryKeepsToItsPackages(String library, String users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(users.split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }
}
