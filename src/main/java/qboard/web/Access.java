package qboard.web;

import io.javalin.http.HttpStatus;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import qboard.chess.Side;
import qboard.text.InputException;
import qboard.text.Words;

/** Decides who may control the board. Anyone may watch. */
final class Access {

    /** Nobody can rebind an address to this machine, as they can a name. */
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[\\p{XDigit}:.]+]");
    /** No stranger can own a name under these. */
    private static final List<String> PRIVATE_DOMAINS = List.of("", ".local", ".lan", ".home.arpa", ".internal");

    private final Predicate<String> known;
    private final Function<String, Optional<Side>> guests;
    private final Set<String> ownNames = new HashSet<>(Set.of("localhost"));

    /** {@code names} are those that the machine goes by; the features know tokens beside the operator's. */
    Access(Token token, List<String> names, Extension features) {
        this.known = offered -> token.matches(offered) || features.knows(offered);
        this.guests = features::guest;
        for (String name : names) {
            PRIVATE_DOMAINS.forEach(domain -> ownNames.add(Words.lower(name) + domain));
        }
    }

    /** Why the caller may not control the board, if so. */
    Optional<Refusal> refusal(Caller caller) {
        return foreign(caller).or(() -> tokenRefusal(caller));
    }

    /** The side that the caller may play by a guest's link. */
    Optional<Side> guest(Caller caller) {
        return caller.bearer()
                .filter(offered ->
                        offered.startsWith(Gate.GUEST_TOKEN) && foreign(caller).isEmpty())
                .flatMap(guests);
    }

    private Optional<Refusal> foreign(Caller caller) {
        String host = Words.lower(caller.header("Host").orElse("localhost"));
        String name = host.replaceFirst("\\.?(:\\d*)?$", "");
        if (!ownNames.contains(name) && !ADDRESS.matcher(name).matches()) {
            return refuse(HttpStatus.FORBIDDEN, InputException.of("access.name", Words.quoted(name)));
        }
        if (fromAnotherOrigin(caller, host)) {
            return refuse(HttpStatus.FORBIDDEN, InputException.of("access.other-site"));
        }
        return Optional.empty();
    }

    private Optional<Refusal> tokenRefusal(Caller caller) {
        // A guest is one wherever they are, on this machine too.
        if (caller.bearer()
                .filter(offered -> offered.startsWith(Gate.GUEST_TOKEN))
                .isPresent()) {
            return guest(caller).isPresent()
                    ? Optional.of(beyondAGuest())
                    : refuse(HttpStatus.UNAUTHORIZED, InputException.of("guest.ended"));
        }
        if (caller.onThisMachine() || offersKnownToken(caller)) {
            return Optional.empty();
        }
        return refuse(
                HttpStatus.UNAUTHORIZED,
                caller.bearer().isPresent()
                        ? InputException.of("access.wrong-token")
                        : InputException.of("access.no-token"));
    }

    static Refusal beyondAGuest() {
        return new Refusal(HttpStatus.FORBIDDEN, InputException.of("guest.beyond"));
    }

    boolean offersKnownToken(Caller caller) {
        return caller.bearer().filter(known).isPresent();
    }

    private static boolean fromAnotherOrigin(Caller caller, String host) {
        Set<String> own = Set.of("http://" + host, "https://" + host);
        return !caller.header("Origin").map(Words::lower).map(own::contains).orElse(true)
                || !caller.header("Sec-Fetch-Site")
                        .map(Set.of("same-origin", "none")::contains)
                        .orElse(true);
    }

    private static Optional<Refusal> refuse(HttpStatus status, InputException why) {
        return Optional.of(new Refusal(status, why));
    }
}
