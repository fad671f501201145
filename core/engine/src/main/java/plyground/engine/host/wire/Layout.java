package plyground.engine.host.wire;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a record, or a sealed interface of records, is laid out on the wire. */
final class Layout {
    /** The components that may be null. The annotation that says so is not there at run time. */
    static final Set<String> NULLABLE =
            Set.of("Node.source", "Candidate.samples", "Control.hover", "PluginInfo.needs", "PluginInfo.error");

    private static final ClassValue<Layout> KNOWN = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return new Layout(type);
        }
    };

    record Component(String name, Type type, Method accessor, boolean nullable) {}

    final List<Component> components = new ArrayList<>();
    final List<Class<?>> alternatives;
    private final Class<?> type;
    private @Nullable Constructor<?> constructor;

    private Layout(Class<?> type) {
        this.type = type;
        if (type.isRecord()) {
            alternatives = List.of();
            for (RecordComponent component : type.getRecordComponents()) {
                String name = type.getSimpleName() + "." + component.getName();
                components.add(new Component(
                        name, component.getGenericType(), component.getAccessor(), NULLABLE.contains(name)));
            }
        } else if (type.isSealed()) {
            alternatives = List.of(type.getPermittedSubclasses());
        } else {
            throw new IllegalArgumentException(type + " is not plain data.");
        }
    }

    static Layout of(Class<?> type) {
        return KNOWN.get(type);
    }

    static Class<?> erase(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    static Type argument(Type type, int index) {
        return ((ParameterizedType) type).getActualTypeArguments()[index];
    }

    static @Nullable Object read(Component component, Object record) {
        try {
            return component.accessor.invoke(record);
        } catch (ReflectiveOperationException notPublic) {
            throw new IllegalArgumentException(component.name + " cannot be read.", notPublic);
        }
    }

    Object create(@Nullable Object[] values) {
        try {
            Constructor<?> canonical = constructor;
            if (canonical == null) {
                Class<?>[] types = new Class<?>[components.size()];
                for (int i = 0; i < types.length; i++) {
                    types[i] = erase(components.get(i).type);
                }
                canonical = type.getConstructor(types);
                constructor = canonical;
            }
            return canonical.newInstance(values);
        } catch (InvocationTargetException refused) {
            throw new GarbledException(type.getSimpleName() + " refuses its components: " + refused.getCause());
        } catch (ReflectiveOperationException notPublic) {
            throw new IllegalArgumentException(type + " cannot be created.", notPublic);
        }
    }
}
