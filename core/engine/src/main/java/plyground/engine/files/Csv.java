package plyground.engine.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.api.Numbers;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes tables that are safe to open in a spreadsheet: text stays text, and numbers stay numbers. */
public final class Csv {
    private static final CsvFactory FACTORY = CsvFactory.builder()
            .enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
            .build();

    /** Where a formula could begin: at the start, or where a spreadsheet set to other separators would cut. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@])");

    private Csv() {}

    /** Writes a file whole or not at all. A cell is a number or text; a number that is not finite is left empty. */
    public static void write(Path file, List<String> headings, Stream<? extends List<?>> rows) {
        AtomicFiles.write(file, out -> {
            try (JsonGenerator csv = FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
                writeRow(csv, headings);
                rows.forEachOrdered(row -> writeRow(csv, row));
            } catch (JacksonException failure) {
                throw new IOException(failure.getOriginalMessage(), failure);
            }
        });
    }

    private static void writeRow(JsonGenerator csv, List<?> cells) {
        csv.writeStartArray();
        cells.forEach(cell -> csv.writeString(text(cell)));
        csv.writeEndArray();
    }

    private static String text(@Nullable Object cell) {
        if (cell instanceof Double number) {
            return Double.isFinite(number) ? Numbers.exact(number) : "";
        }
        if (cell instanceof Number) {
            return cell.toString();
        }
        return FORMULA.matcher(Objects.toString(cell, "")).replaceAll("$1'");
    }
}
