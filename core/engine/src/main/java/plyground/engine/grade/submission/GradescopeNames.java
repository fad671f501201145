package plyground.engine.grade.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.LoadSettings;
import plyground.api.BadInputException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Gradescope's export numbers its folders, and says in a file beside them whose they are. */
final class GradescopeNames {
    static final String FILE = "submission_metadata.yml";

    /** The file holds every earlier result of every student, so it can be large. */
    private static final int MAX_CHARACTERS = 200 << 20;

    private GradescopeNames() {}

    /** The student, or the group, by the name of the folder. */
    static Map<String, String> read(Item metadata) {
        YAMLFactory yaml = YAMLFactory.builder()
                .loadSettings(
                        LoadSettings.builder().setCodePointLimit(MAX_CHARACTERS).build())
                .build();
        Map<String, String> names = new HashMap<>();
        try (InputStream in = metadata.content().open()) {
            new YAMLMapper(yaml)
                    .readTree(in)
                    .forEachEntry((folder, about) -> names.put(
                            folder,
                            about.path(":submitters")
                                    .valueStream()
                                    .map(GradescopeNames::nameOf)
                                    .collect(Collectors.joining(" & "))));
        } catch (IOException | JacksonException damage) {
            throw new BadInputException(
                    FILE + " cannot be read. Export it again, or delete it to grade by folder name.", damage);
        }
        names.values().removeIf(String::isBlank);
        return names;
    }

    private static String nameOf(JsonNode submitter) {
        String id = submitter.path(":sid").asString("");
        return submitter.path(":name").asString("") + (id.isBlank() ? "" : " (" + id + ")");
    }
}
