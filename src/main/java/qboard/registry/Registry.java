package qboard.registry;

import java.util.List;
import java.util.ServiceLoader;

/** Finds the parts that are named in {@code META-INF/services}, so that a package need not know its own extensions. */
public final class Registry {
    private Registry() {}

    /** A fresh one of each, in the order of their lines. */
    public static <T> List<T> load(Class<T> type) {
        return ServiceLoader.load(type, type.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
