package plyground.engine.host.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import plyground.api.BadInputException;
import plyground.api.explain.Node.SourceLine;
import plyground.engine.host.guard.Classes;
import plyground.engine.host.guard.Inspector;
import plyground.engine.host.guard.Refusal;
import plyground.engine.host.wire.Bundle;

/**
 * A unit after its checks.
 *
 * @param bundle its resources, and no class but those that the providers without an error can reach
 * @param providers none, if it is a library or a helper
 * @param problems the lines that were refused
 * @param wantsTrust whether it would load further if it were trusted
 * @param uses the names of the other units that it draws on
 */
public record Vetted(
        Bundle bundle, List<Provider> providers, List<Problem> problems, boolean wantsTrust, Set<String> uses) {
    /** Checks a unit that has compiled. It may use classes of the other units, which are then checked as its own. */
    static Vetted of(Unit unit, Build build, List<Unit> others, boolean trusted) {
        Map<String, byte[]> own = new HashMap<>(unit.files());
        own.putAll(build.classes());
        Map<String, byte[]> visible = new HashMap<>(own);
        build.borrowed().forEach(visible::putIfAbsent);
        others.stream().filter(Unit::isJar).forEach(jar -> jar.files().forEach(visible::putIfAbsent));
        Classes classes = new Classes(visible);
        Providers finder = new Providers(own, classes);
        List<Provider> found = unit.isJar() ? finder.ofJar() : finder.ofSources();

        Map<String, byte[]> shipped = besidesReached(own, trusted);
        Optional<String> copy = copyOfProduct(own);
        Inspector inspector = new Inspector(classes, trusted);
        List<Provider> providers = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        boolean wantsTrust = false;
        for (Provider provider : found) {
            try {
                if (copy.isEmpty() && provider.error().isEmpty()) {
                    inspector.reach(provider.internalName()).stream()
                            .map(name -> name + ".class")
                            .forEach(path -> shipped.put(path, Objects.requireNonNull(visible.get(path))));
                }
                providers.add(copy.map(provider::failing).orElse(provider));
            } catch (Refusal refusal) {
                wantsTrust |= refusal.isLiftedByTrust();
                providers.add(
                        provider.failing(refusal.getMessage() + (refusal.isLiftedByTrust() ? trustHint(unit) : "")));
                refusal.line().ifPresent(line -> problems.add(problemAt(line, refusal, unit)));
            } catch (BadInputException unusable) {
                providers.add(provider.failing(String.valueOf(unusable.getMessage())));
            } catch (RuntimeException | StackOverflowError garbled) {
                providers.add(provider.failing("Its class files are damaged. Build the jar again."));
            }
        }
        Set<String> uses = new HashSet<>(build.inputs().keySet());
        for (Unit jar : others) {
            if (jar.isJar()
                    && shipped.keySet().stream()
                            .anyMatch(path -> !own.containsKey(path)
                                    && isClass(path)
                                    && jar.files().containsKey(path))) {
                uses.add(jar.name());
                besidesReached(jar.files(), trusted).forEach(shipped::putIfAbsent);
            }
        }
        Map<String, String> sources = new HashMap<>();
        unit.sources().forEach((path, text) -> sources.put(Unit.fileName(path), text));
        String digest = Unit.digest(unit.digest(), shipped);
        return new Vetted(new Bundle(unit.name(), digest, shipped, sources), providers, problems, wantsTrust, uses);
    }

    /** The resources; and for trusted code, which may use reflection, every class. */
    private static Map<String, byte[]> besidesReached(Map<String, byte[]> files, boolean trusted) {
        Map<String, byte[]> kept = new HashMap<>(files);
        kept.keySet().removeIf(path -> isClass(path) ? !trusted || isReserved(path) : Unit.isSource(path));
        return kept;
    }

    private static boolean isClass(String path) {
        return path.endsWith(".class");
    }

    private static boolean isReserved(String path) {
        return Classes.isReserved(path.substring(0, path.length() - ".class".length()));
    }

    private static Optional<String> copyOfProduct(Map<String, byte[]> files) {
        return files.keySet().stream()
                .filter(path -> isClass(path) && path.startsWith("plyground/") && isReserved(path))
                .sorted()
                .findFirst()
                .map(path -> "It holds its own copy of the Plyground API (" + path + "). Leave the plyground classes"
                        + " out; in Maven, give the dependency <scope>provided</scope>.");
    }

    private static String trustHint(Unit unit) {
        return " Remove that, or trust " + unit.name() + " in the Plugins view or with --trust.";
    }

    private static Problem problemAt(SourceLine line, Refusal refusal, Unit unit) {
        String file = unit.files().keySet().stream()
                .filter(path -> Unit.fileName(path).equals(line.file()))
                .findFirst()
                .orElse(line.file());
        return new Problem(file, line.line(), 1, 0, String.valueOf(refusal.getMessage()));
    }
}
