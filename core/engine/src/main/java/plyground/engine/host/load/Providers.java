package plyground.engine.host.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import plyground.api.BadInputException;
import plyground.engine.host.guard.Classes;
import plyground.engine.plugins.PluginInfo.Kind;

/** Finds the plugins among a unit's files, and says for each that ServiceLoader would reject what is wrong with it. */
final class Providers {
    static final List<Kind> KINDS = List.of(Kind.GAME, Kind.STRATEGY, Kind.HEURISTIC);

    private static final String SERVICES = "META-INF/services/";

    private final Map<String, byte[]> files;
    private final Classes classes;

    /** Over the unit's own files, which {@code classes} can see along with those that it borrows. */
    Providers(Map<String, byte[]> files, Classes classes) {
        this.files = files;
        this.classes = classes;
    }

    /** Those that a jar's service files list; or, if they list none, those that they should. */
    List<Provider> ofJar() {
        List<Provider> listed = KINDS.stream()
                .flatMap(kind -> entries(kind).map(name -> check(Provider.of(kind, name))))
                .toList();
        List<Provider> all = new ArrayList<>(listed);
        for (Provider found : implementations()) {
            boolean kindIsListed = listed.stream().anyMatch(provider -> provider.kind() == found.kind());
            if (!kindIsListed
                    && (listed.isEmpty() || check(found).error().isEmpty())
                    && listed.stream()
                            .noneMatch(provider -> provider.className().equals(found.className()))) {
                all.add(found.failing("The jar has no service entry for " + found.className() + ". Add the file "
                        + serviceFile(found.kind()) + ", with the line " + found.className() + "."));
            }
        }
        return all;
    }

    /** Sources need no service files. A class that cannot be a plugin is taken for a helper, if there is one that can. */
    List<Provider> ofSources() {
        List<Provider> found = implementations().stream().map(this::check).toList();
        boolean anyWorks = found.stream().anyMatch(provider -> provider.error().isEmpty());
        return found.stream()
                .filter(provider -> provider.error().isEmpty() || !anyWorks || isPublicTopLevel(provider))
                .toList();
    }

    private boolean isPublicTopLevel(Provider provider) {
        return classes.own(provider.internalName())
                .filter(type -> (type.access & Opcodes.ACC_PUBLIC) != 0 && type.nestHostClass == null)
                .isPresent();
    }

    private Stream<String> entries(Kind kind) {
        return new String(files.getOrDefault(serviceFile(kind), new byte[0]), UTF_8)
                .lines()
                .map(line -> line.replaceFirst("#.*", "").replace("\uFEFF", "").strip())
                .filter(line -> !line.isEmpty())
                .distinct();
    }

    private static String serviceFile(Kind kind) {
        return SERVICES + kind.service().getName();
    }

    private Stream<String> classNames() {
        return files.keySet().stream()
                .filter(path -> path.endsWith(".class"))
                .map(path -> path.substring(0, path.length() - ".class".length()))
                .sorted();
    }

    private List<Provider> implementations() {
        return classNames()
                .flatMap(name -> KINDS.stream()
                        .filter(kind -> isImplementation(name, kind))
                        .map(kind -> Provider.of(kind, name.replace('/', '.'))))
                .toList();
    }

    private boolean isImplementation(String name, Kind kind) {
        try {
            return classes.own(name)
                            .filter(type -> (type.access & Opcodes.ACC_ABSTRACT) == 0 && type.outerClass == null)
                            .isPresent()
                    && classes.isA(name, kind.service());
        } catch (BadInputException unusable) {
            // It is reported if a service file or a plugin names it.
            return false;
        }
    }

    private Provider check(Provider provider) {
        try {
            Optional<ClassNode> type = classes.own(provider.internalName());
            Optional<String> error = type.isPresent() ? flaw(provider, type.get()) : Optional.of(absence(provider));
            return new Provider(provider.kind(), provider.className(), error);
        } catch (BadInputException unusable) {
            return provider.failing(String.valueOf(unusable.getMessage()));
        }
    }

    private Optional<String> flaw(Provider provider, ClassNode type) {
        String name = provider.simpleName();
        if (classes.isComplete(type.name)
                && !classes.isA(type.name, provider.kind().service())) {
            return Optional.of(serviceFile(provider.kind()) + " lists " + name + ", which is not a "
                    + provider.kind().word() + ". List it in the file of the interface that it implements.");
        } else if ((type.access & Opcodes.ACC_ABSTRACT) != 0) {
            return Optional.of(name + " is abstract. List a class that can be created.");
        } else if ((type.access & Opcodes.ACC_PUBLIC) == 0) {
            return Optional.of(name + " is not public. Write: public class " + name);
        }
        boolean creatable = type.methods.stream()
                .anyMatch(method -> method.name.equals("<init>")
                        && method.desc.equals("()V")
                        && (method.access & Opcodes.ACC_PUBLIC) != 0);
        String nested = type.nestHostClass == null ? "" : "Make the class static, and give it one";
        return creatable
                ? Optional.empty()
                : Optional.of(name + " has no public constructor without parameters. "
                        + (nested.isEmpty() ? "Add one" : nested) + ": public " + name + "() {}");
    }

    private String absence(Provider provider) {
        String wanted = provider.internalName();
        Optional<String> misplaced =
                classNames().filter(path -> wanted.equals(declaredName(path))).findFirst();
        if (misplaced.isPresent()) {
            return "The class " + provider.className() + " is at " + misplaced.get() + ".class, but must be at "
                    + wanted + ".class. Make the folders in the jar match its package.";
        }
        String fix = implementations().stream()
                .filter(found -> found.kind() == provider.kind())
                .map(Provider::className)
                .max(Comparator.comparingLong(name -> likeness(name, provider.className())))
                .map(name -> "Did you mean " + name + "?")
                .orElse("Check its spelling and its package, and that the jar holds compiled classes.");
        return serviceFile(provider.kind()) + " lists " + provider.className() + ", but the jar has no such class. "
                + fix;
    }

    /** How many pairs of neighbouring letters two names share. */
    private static long likeness(String one, String other) {
        return IntStream.range(1, one.length())
                .filter(end -> other.contains(one.substring(end - 1, end + 1)))
                .count();
    }

    private String declaredName(String path) {
        try {
            return new ClassReader(files.get(path + ".class")).getClassName();
        } catch (RuntimeException unreadable) {
            return "";
        }
    }
}
