package qboard.store;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import qboard.text.InputException;

/** One row's values. SQLite lets any column hold anything, so each is checked, and a fault names its column. */
final class Row {
    private final Map<String, @Nullable Object> values = new HashMap<>();

    Row(ResultSet row) throws SQLException {
        ResultSetMetaData columns = row.getMetaData();
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            values.put(columns.getColumnName(i), row.getObject(i));
        }
    }

    boolean has(String column) {
        return values.get(column) != null;
    }

    long number(String column) {
        Object value = values.get(column);
        if (value instanceof Integer || value instanceof Long) {
            return ((Number) value).longValue();
        }
        throw wrongType(column, "a whole number");
    }

    <T> T text(String column, Function<String, T> parser) {
        if (!(values.get(column) instanceof String text)) {
            throw wrongType(column, "text");
        }
        try {
            return parser.apply(text);
        } catch (InputException e) {
            throw e.at(column);
        }
    }

    <T> Optional<T> optionalText(String column, Function<String, T> parser) {
        return has(column) ? Optional.of(text(column, parser)) : Optional.empty();
    }

    @Override
    public String toString() {
        return values.toString();
    }

    private InputException wrongType(String column, String wanted) {
        return new InputException(has(column) ? "it is not " + wanted : "it is NULL").at(column);
    }
}
