package qboard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Pages in the machine's Chromium, for a test's {@code @RegisterExtension} field. One browser serves the whole run. A
 * script error, a breach of the content policy or a request to another host fails the test.
 */
public final class Browser implements BeforeEachCallback, AfterEachCallback {
    private static final double PATIENCE_MS = 1_000.0 * Await.PATIENCE_S;

    private final List<Page> pages = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private Chromium chromium;

    /** JUnit closes it after the last test. */
    private record Chromium(Playwright playwright, com.microsoft.playwright.Browser browser) implements AutoCloseable {
        static Chromium launch(Path program) {
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
            return new Chromium(
                    playwright,
                    playwright
                            .chromium()
                            .launch(new BrowserType.LaunchOptions()
                                    .setExecutablePath(program)
                                    .setArgs(List.of("--disable-gpu", "--disable-quic"))));
        }

        @Override
        public void close() {
            playwright.close();
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        Needs.that(
                Browser.class.getResource("/driver/linux/node") != null,
                "Playwright's driver, which comes with -Pbrowser");
        // The whole browser draws its own window for each page, even headless.
        Path program = Needs.program("chromium-headless-shell");
        chromium = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Chromium.class, type -> Chromium.launch(program), Chromium.class);
    }

    public Page open(String url) {
        return open(url, new NewContextOptions().setViewportSize(1280, 800));
    }

    public Page openOnPhone(String url) {
        return open(
                url,
                new NewContextOptions()
                        .setViewportSize(360, 740)
                        .setIsMobile(true)
                        .setHasTouch(true));
    }

    public Page open(String url, NewContextOptions options) {
        Page page = chromium.browser().newContext(options).newPage();
        pages.add(page);
        page.setDefaultTimeout(PATIENCE_MS);
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith(URI.create(url).resolve("/").toString())) {
                faults.add("asked for " + request.url());
            }
        });
        page.navigate(url);
        return page;
    }

    /** With -Dscreenshots, saves target/screenshots/NAME.png. They are slow, and no test reads them. */
    public static void screenshot(Page page, String name) {
        screenshot(page, name, false);
    }

    /** The same, with what is scrolled out of sight. */
    public static void fullScreenshot(Page page, String name) {
        screenshot(page, name, true);
    }

    private static void screenshot(Page page, String name, boolean full) {
        if (Boolean.getBoolean("screenshots")) {
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(full)
                    .setPath(Path.of("target", "screenshots", name + ".png")));
        }
    }

    @Override
    public void afterEach(ExtensionContext context) {
        pages.forEach(page -> page.context().close());
        pages.clear();
        List<String> found = List.copyOf(faults);
        faults.clear();
        assertThat(found).isEmpty();
    }
}
