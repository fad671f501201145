package plyground.engine.scaffold;

import java.util.Map;
import java.util.Set;
import plyground.api.BadInputException;
import plyground.engine.files.TextFiles;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.PluginInfo.Kind;

/** The source of a plugin that works as it stands. */
public enum Template {
    STRATEGY(Kind.STRATEGY, "Strategy"),
    HEURISTIC(Kind.HEURISTIC, "Heuristic"),
    GAME(Kind.GAME, "Game");

    private final Kind kind;
    private final String word;

    Template(Kind kind, String word) {
        this.kind = kind;
        this.word = word;
    }

    public Kind kind() {
        return kind;
    }

    /** A name for the class, such as {@code MyStrategy}. */
    public String usualName() {
        return "My" + word;
    }

    /**
     * The source of a class with this name, written for a game's own type of state.
     *
     * @throws BadInputException if a class cannot have the name
     */
    public String source(String name, PluginInfo game) {
        checkName(name, game);
        return fill(word + ".java.txt", words(name, game));
    }

    String test(Map<String, String> words) {
        return fill(word + "Test.java.txt", words);
    }

    static Map<String, String> words(String name, PluginInfo game) {
        String type = game.stateType().replace('$', '.');
        // A class in no package cannot be imported, and needs no import.
        boolean imported = game.stateType().contains(".") && !game.takesAnyState();
        return Map.of(
                "NAME",
                name,
                "STATE",
                imported ? simple(type) : game.takesAnyState() ? "State" : type,
                "IMPORT",
                imported ? "import " + type + ";\n" : "");
    }

    static String simple(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    static boolean isUsable(String name, PluginInfo game) {
        return name.matches("[A-Z][A-Za-z0-9_]{0,79}")
                && !name.equals(simple(game.stateType()))
                && !Set.of("Sticks", "Take", "List", "Set", "ArrayList", "RandomGenerator", "Test")
                        .contains(name)
                && Template.class.getResource("/plyground/api/" + name + ".class") == null
                && Object.class.getResource(name + ".class") == null;
    }

    private void checkName(String name, PluginInfo game) {
        if (!isUsable(name, game)) {
            throw new BadInputException(
                    "\"" + name + "\" will not do as the name of a class. Start with a capital letter,"
                            + " go on with letters and digits, and avoid the names that Java and the API use: "
                            + usualName() + ", say.");
        }
    }

    /** A resource with each {@code @KEY@} replaced. */
    static String fill(String resource, Map<String, String> words) {
        String text = TextFiles.resource(Template.class, resource);
        for (Map.Entry<String, String> word : words.entrySet()) {
            text = text.replace("@" + word.getKey() + "@", word.getValue());
        }
        return text;
    }
}
