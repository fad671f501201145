package plyground.ui.cli;

import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import plyground.engine.files.Json;
import tools.jackson.databind.JsonNode;

/** What a command returned and printed. */
public record CliRun(int status, String out, String err) {
    /** Runs a command in this process. */
    public static CliRun of(Object... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Cli.run(out, err, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new CliRun(status, out.toString(), err.toString());
    }

    /** Each line of the output as JSON. */
    public List<JsonNode> json() {
        return out.lines().map(Json.mapper()::readTree).toList();
    }
}
