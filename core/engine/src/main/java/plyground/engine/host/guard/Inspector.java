package plyground.engine.host.guard;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Follows a provider to every class that it can reach, and checks each. With no reflection, no other class can run. */
public final class Inspector {
    private final Classes classes;
    private final boolean trusted;
    private final Set<List<String>> passed = new HashSet<>();

    /** A trusted plugin is refused only for a missing supertype, or a missing class that its provider names. */
    public Inspector(Classes classes, boolean trusted) {
        this.classes = classes;
        this.trusted = trusted;
    }

    /**
     * The internal names of a class and of the plugin's own classes that it leads to.
     *
     * @throws Refusal if one of them asks for something that is missing or not allowed
     */
    public Set<String> reach(String provider) {
        Set<String> reached = new LinkedHashSet<>(Set.of(provider));
        Deque<String> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            ClassNode type = classes.own(waiting.remove()).orElseThrow();
            for (Use use : Use.in(type)) {
                if (classes.own(use.owner()).isPresent() && reached.add(use.owner())) {
                    waiting.add(use.owner());
                }
                if (!trusted || use.kind() == Use.Kind.SUPERTYPE || type.name.equals(provider)) {
                    check(type, use);
                }
            }
            if (!trusted) {
                checkInterfaces(type);
            }
        }
        return reached;
    }

    private void check(ClassNode user, Use use) {
        if (!passed.add(List.of(use.kind().name(), use.owner(), use.name(), use.descriptor()))) {
            return;
        }
        boolean own = classes.own(use.owner()).isPresent();
        Optional<Class<?>> provided = own ? Optional.empty() : classes.provided(use.owner());
        Optional<Refusal> refusal = Optional.empty();
        if (!own && provided.isEmpty()) {
            refusal = Optional.of(Refusal.missing(user, use));
        } else if (!trusted) {
            refusal = forbidden(use, provided).map(owner -> Refusal.forbidden(user, use, owner));
        }
        if (refusal.isPresent()) {
            passed.clear();
            throw refusal.get();
        }
    }

    /** The internal name of the class that a use may not have. */
    private Optional<String> forbidden(Use use, Optional<Class<?>> provided) {
        AllowList list = AllowList.STANDARD;
        Stream<Class<?>> refused = switch (use.kind()) {
            case MENTION -> Stream.empty();
            case SUPERTYPE -> provided.stream().filter(type -> !list.allowsSubtype(type));
            case MEMBER ->
                (provided.isPresent() ? provided.stream() : inheritedFrom(use.owner(), use.name(), use.descriptor()))
                        .filter(type -> !list.allows(type, use.name(), use.descriptor()));
            case BOOTSTRAP, NATIVE, FINALIZER -> Stream.of(Object.class);
        };
        return refused.findFirst().map(Class::getName);
    }

    /** The provided classes from which one of the plugin's own may inherit a member. */
    private Stream<Class<?>> inheritedFrom(String owner, String name, String descriptor) {
        ClassNode type = classes.own(owner).orElseThrow();
        // A call through an interface passes over a private or a static method, and so may land on an inherited one.
        boolean declared = type.methods.stream()
                        .filter(method -> method.name.equals("<init>")
                                || (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) == 0)
                        .anyMatch(method -> method.name.equals(name) && method.desc.equals(descriptor))
                || type.fields.stream().anyMatch(field -> field.name.equals(name) && field.desc.equals(descriptor));
        return declared
                ? Stream.empty()
                : classes.ancestry(owner).stream()
                        .filter(above -> classes.own(above).isEmpty())
                        .<Class<?>>flatMap(above -> classes.provided(above).stream())
                        .filter(above -> AllowList.has(above, name, descriptor));
    }

    /** An inherited method can be reached through an interface of the plugin's own that declares the same one. */
    private void checkInterfaces(ClassNode type) {
        classes.ancestry(type.name).stream()
                .flatMap(above -> classes.own(above).stream())
                .filter(above -> (above.access & Opcodes.ACC_INTERFACE) != 0)
                .flatMap(above -> above.methods.stream())
                .forEach(method -> check(type, new Use(Use.Kind.MEMBER, type.name, method.name, method.desc, 0)));
    }
}
