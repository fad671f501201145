package plyground.engine.host.load;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.jspecify.annotations.Nullable;

/** What the compiler can see besides a unit: the JDK, the product, and the other units of the plugin folder. */
final class Surroundings implements INameEnvironment {
    private static final Set<String> JDK_PACKAGES = jdkPackages();
    private static final Map<String, byte[]> PROVIDED = new ConcurrentHashMap<>();

    private record Offer(Unit unit, @Nullable SourceFile source) {}

    private final Map<String, Offer> offers = new HashMap<>();
    private final Set<String> packages = new HashSet<>();
    private final Map<String, String> used = new HashMap<>();

    Surroundings(List<SourceFile> own, List<Unit> others) {
        for (Unit unit : others) {
            if (unit.isJar()) {
                unit.files().keySet().stream()
                        .filter(path -> path.endsWith(".class"))
                        .forEach(path -> offers.putIfAbsent(path.replaceFirst("\\.class$", ""), new Offer(unit, null)));
            } else {
                unit.sources().forEach((path, text) -> {
                    SourceFile source = new SourceFile(path, text);
                    offers.putIfAbsent(source.likelyClass(), new Offer(unit, source));
                });
            }
        }
        own.forEach(source -> addPackagesOf(source.likelyClass(), packages));
        offers.keySet().forEach(name -> addPackagesOf(name, packages));
    }

    /** The digest of each other unit that has been drawn on, by name. */
    Map<String, String> used() {
        return used;
    }

    @Override
    public @Nullable NameEnvironmentAnswer findType(char[][] name) {
        return find(new String(CharOperation.concatWith(name, '/')));
    }

    @Override
    public @Nullable NameEnvironmentAnswer findType(char[] name, char[][] inPackage) {
        return find(new String(CharOperation.concatWith(inPackage, name, '/')));
    }

    private @Nullable NameEnvironmentAnswer find(String name) {
        byte[] provided = PROVIDED.computeIfAbsent(name, Surroundings::readProvided);
        if (provided != null) {
            return answer(name, provided);
        }
        Offer offer = offers.get(name);
        if (offer == null) {
            return null;
        }
        used.put(offer.unit.name(), offer.unit.digest());
        return offer.source != null
                ? new NameEnvironmentAnswer(offer.source, null)
                : answer(name, Objects.requireNonNull(offer.unit.files().get(name + ".class")));
    }

    private static @Nullable NameEnvironmentAnswer answer(String name, byte[] classFile) {
        try {
            ClassFileReader type = new ClassFileReader(classFile, name.toCharArray());
            // A file system that ignores letter case answers for names that are not there.
            return name.equals(new String(type.getName())) ? new NameEnvironmentAnswer(type, null) : null;
        } catch (ClassFormatException damaged) {
            return null;
        }
    }

    /** The product's libraries are not offered, so that a plugin is free to bring other versions of them. */
    private static byte @Nullable [] readProvided(String name) {
        String inPackage = name.substring(0, Math.max(0, name.lastIndexOf('/')));
        if (!JDK_PACKAGES.contains(inPackage) && !name.startsWith("plyground/")) {
            return null;
        }
        try (InputStream in = Surroundings.class.getClassLoader().getResourceAsStream(name + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException unreadable) {
            return null;
        }
    }

    @Override
    public boolean isPackage(char @Nullable [][] parent, char[] last) {
        String name = new String(CharOperation.concatWith(parent, last, '/'));
        return JDK_PACKAGES.contains(name)
                || packages.contains(name)
                || (name.matches("plyground(/[a-z0-9]+)*") && Surroundings.class.getResource("/" + name) != null);
    }

    @Override
    public void cleanup() {
        // It holds nothing but memory.
    }

    private static Set<String> jdkPackages() {
        Set<String> names = new HashSet<>();
        for (Module module : ModuleLayer.boot().modules()) {
            module.getPackages().stream()
                    .filter(module::isExported)
                    .forEach(name -> addPackagesOf(name.replace('.', '/') + "/", names));
        }
        return names;
    }

    private static void addPackagesOf(String className, Set<String> names) {
        for (int end = className.indexOf('/'); end > 0; end = className.indexOf('/', end + 1)) {
            names.add(className.substring(0, end));
        }
    }
}
