package plyground.engine.plugins;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import plyground.api.State;

/** Finds the {@code Board} in {@code class Greedy implements Strategy<Board>}, which says what game it is for. */
final class StateTypes {
    private StateTypes() {}

    /** The type argument that {@code plugin} gives to {@code service}, or {@code State} if it gives none. */
    static Class<?> takenBy(Class<?> plugin, Class<?> service) {
        return find(plugin, service, Map.of()).map(StateTypes::erase).orElse(State.class);
    }

    private static Optional<Type> find(Type type, Class<?> service, Map<Type, Type> subtypeArguments) {
        Class<?> erased = erase(type);
        Map<Type, Type> arguments = new HashMap<>();
        if (type instanceof ParameterizedType generic) {
            Type[] given = generic.getActualTypeArguments();
            for (int i = 0; i < given.length; i++) {
                arguments.put(erased.getTypeParameters()[i], subtypeArguments.getOrDefault(given[i], given[i]));
            }
        }
        if (erased == service) {
            return Optional.ofNullable(arguments.get(service.getTypeParameters()[0]));
        }
        return Stream.concat(Stream.of(erased.getGenericSuperclass()), Arrays.stream(erased.getGenericInterfaces()))
                .filter(Objects::nonNull)
                .flatMap(supertype -> find(supertype, service, arguments).stream())
                .findFirst();
    }

    private static Class<?> erase(Type type) {
        if (type instanceof ParameterizedType generic) {
            return erase(generic.getRawType());
        }
        return type instanceof TypeVariable<?> variable ? erase(variable.getBounds()[0]) : (Class<?>) type;
    }
}
