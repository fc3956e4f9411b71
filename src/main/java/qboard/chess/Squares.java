package qboard.chess;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import qboard.text.InputException;
import qboard.text.Words;

/** A square is an int, a1 = 0, b1 = 1 ... h8 = 63, and a set of squares is a long with those bits. */
public final class Squares {
    public static final int COUNT = 64;
    public static final int NONE = -1;

    /** Where the pieces stand before a game. */
    public static final long START = 0xFFFF_0000_0000_FFFFL;

    public static final long LIGHT = 0x55AA_55AA_55AA_55AAL;
    public static final long BACK_RANKS = 0xFF00_0000_0000_00FFL;
    public static final long CENTRE = 0x0000_0018_1800_0000L;
    public static final long CORNERS = 0x8100_0000_0000_0081L;
    public static final long FILE_A = 0x0101_0101_0101_0101L;
    public static final long FILE_H = FILE_A << 7;

    private Squares() {}

    /** File and rank count from 0. */
    public static int of(int file, int rank) {
        return rank * 8 + file;
    }

    public static int file(int square) {
        return square & 7;
    }

    public static int rank(int square) {
        return square >> 3;
    }

    /** In king's steps. */
    public static int distance(int one, int other) {
        return Math.max(Math.abs(file(one) - file(other)), Math.abs(rank(one) - rank(other)));
    }

    public static long wholeRank(int rank) {
        return 0xFFL << (8 * rank);
    }

    public static long bit(int square) {
        return 1L << square;
    }

    public static boolean has(long set, int square) {
        return (set >>> square & 1) != 0;
    }

    /** Whether all of these squares are light, or all dark. */
    public static boolean oneColour(long set) {
        return (set & LIGHT) == 0 || (set & ~LIGHT) == 0;
    }

    public static int first(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    public static int[] each(long set) {
        int[] squares = new int[Long.bitCount(set)];
        long rest = set;
        for (int i = 0; i < squares.length; i++, rest &= rest - 1) {
            squares[i] = first(rest);
        }
        return squares;
    }

    public static String name(int square) {
        return String.valueOf(new char[] {(char) ('a' + file(square)), (char) ('1' + rank(square))});
    }

    /** In alphabetical order. */
    public static List<String> names(long set) {
        return Arrays.stream(each(set)).mapToObj(Squares::name).sorted().toList();
    }

    public static int parse(String name) {
        if (name.length() == 2) {
            int file = Character.toLowerCase(name.charAt(0)) - 'a';
            int rank = name.charAt(1) - '1';
            if (file >= 0 && file < 8 && rank >= 0 && rank < 8) {
                return of(file, rank);
            }
        }
        throw InputException.of("move.no-square", Words.quoted(name));
    }

    public static long parseAll(List<String> names) {
        return setOf(names.stream().mapToInt(Squares::parse));
    }

    public static long setOf(IntStream squares) {
        return union(squares.mapToLong(Squares::bit));
    }

    public static long union(LongStream sets) {
        return sets.reduce(0, (a, b) -> a | b);
    }

    /** The neighbours of these squares on their ranks. */
    public static long beside(long squares) {
        return (squares & ~FILE_A) >>> 1 | (squares & ~FILE_H) << 1;
    }
}
