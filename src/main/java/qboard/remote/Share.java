package qboard.remote;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.chess.Side;
import qboard.coin.Coin;
import qboard.coin.CoinFailure;
import qboard.text.Sha256;
import qboard.text.Words;
import qboard.web.Token;

/**
 * One board's half of a toss, as the text that it commits to. The side is in it, so that nobody can echo the other's
 * commitment and so force the result.
 */
record Share(Side side, int step, boolean bit, String source, String nonce) {
    private static final Pattern FORM =
            Pattern.compile("(white|black)-([0-9]{1,5})-([01])-([a-z]{1,20})-([0-9a-f]{32})");

    static Share draw(Side side, int step, Coin coin) throws CoinFailure {
        boolean bit = coin.toss();
        return new Share(side, step, bit, Words.lower(coin.source()).replaceAll("[^a-z]", ""), Token.fresh());
    }

    /** Empty unless the text is this side's share for this step, and the one that it committed to. */
    static Optional<Share> revealed(Side side, int step, String text, String commitment) {
        Matcher parts = FORM.matcher(text);
        return parts.matches() && Sha256.of(text).equals(commitment)
                ? Optional.of(new Share(side, step, parts.group(3).equals("1"), parts.group(4), parts.group(5)))
                        .filter(share -> share.toString().equals(text))
                : Optional.empty();
    }

    String commitment() {
        return Sha256.of(toString());
    }

    /** The source of their toss in the record, which is all that it takes to check it. */
    static String evidence(Share white, Share black) {
        return String.join(
                " ", "two boards:", white.toString(), white.commitment(), black.toString(), black.commitment());
    }

    @Override
    public String toString() {
        return String.join("-", Words.id(side), String.valueOf(step), bit ? "1" : "0", source, nonce);
    }
}
