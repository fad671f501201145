package plyground.engine.host.guard;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.tree.ClassNode;
import plyground.api.BadInputException;
import plyground.api.explain.Node.SourceLine;

/** A class asks for something that it cannot have. */
public final class Refusal extends BadInputException {
    private static final long serialVersionUID = 1L;

    /** What a name is for, by how it starts. */
    private static final List<Map.Entry<String, String>> PURPOSES = List.of(
            Map.entry("java\\.lang\\.(System\\.exit|Runtime\\.(exit|halt)).*", "end the program"),
            Map.entry("java\\.lang\\.((System|Runtime)\\.load|foreign\\.).*", "use native code"),
            Map.entry("java\\.lang\\.(Process|Runtime\\.exec).*", "start or look at processes"),
            Map.entry("java\\.lang\\.System\\.in", "read the keyboard"),
            Map.entry("(javax?\\.net\\.|java\\.nio\\.channels\\.).*", "use the network"),
            Map.entry("java\\.(io\\.(.*File|Print)|nio\\.file\\.|util\\.(Formatter|Scanner)).*", "use files"),
            Map.entry("(java\\.lang\\.(Class|Module|reflect\\.|invoke\\.)|sun\\.|jdk\\.).*", "use reflection"),
            Map.entry("plyground\\..*", "use Plyground's inner workings"));

    private final transient Optional<SourceLine> line;
    private final boolean liftedByTrust;

    private Refusal(ClassNode user, Use use, String what, boolean liftedByTrust) {
        super(place(user, use) + " " + what);
        this.line = user.sourceFile == null
                ? Optional.empty()
                : Optional.of(new SourceLine(user.sourceFile, Math.max(1, use.line())));
        this.liftedByTrust = liftedByTrust;
    }

    static Refusal missing(ClassNode user, Use use) {
        String name = use.owner().replace('/', '.');
        String fix = name.startsWith("java.")
                ? "this Java does not have. Do without it, or run Plyground on a newer Java."
                : "is missing. Pack that class into the plugin, or put the jar that has it into the plugin folder.";
        return new Refusal(user, use, "needs " + name + ", which " + fix, false);
    }

    static Refusal forbidden(ClassNode user, Use use, String owner) {
        String member = owner + (use.name().isEmpty() ? "" : "." + use.name());
        String asked = switch (use.kind()) {
            case NATIVE -> "declares the native method " + use.name() + ", but a plugin may not use native code.";
            case FINALIZER -> "declares finalize(), but a plugin may not leave code to run after its move.";
            case BOOTSTRAP -> "links a call through " + use.name() + ", but a plugin may not use reflection.";
            case SUPERTYPE -> "extends " + owner + but(member);
            case MEMBER, MENTION -> "uses " + (use.name().equals("<init>") ? "new " + owner : member) + but(member);
        };
        return new Refusal(user, use, asked, true);
    }

    private static String but(String member) {
        return PURPOSES.stream()
                .filter(purpose -> member.matches(purpose.getKey()))
                .findFirst()
                .map(purpose -> ", but a plugin may not " + purpose.getValue() + ".")
                .orElse(", but a plugin may use only the computing parts of Java.");
    }

    private static String place(ClassNode user, Use use) {
        String file = Objects.requireNonNullElse(user.sourceFile, user.name + ".class");
        return use.line() > 0 ? file + ":" + use.line() : file;
    }

    /** The line that asks. */
    public Optional<SourceLine> line() {
        return line;
    }

    /** Whether a trusted plugin would be given it. */
    public boolean isLiftedByTrust() {
        return liftedByTrust;
    }
}
