package plyground.engine.host.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import plyground.api.State;
import plyground.api.explain.Explanation;
import plyground.api.scene.Look;
import plyground.api.scene.Motion;
import plyground.api.scene.Scene;
import plyground.api.scene.Shape;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;

class CodecTest {
    private static final Catalog CATALOG = Catalog.builtIn();

    private static Scene sceneOf(String game) {
        State start = new Referee(1).start(CATALOG.variant(Spec.of(game)));
        return CATALOG.game(game).picture().scene(start, new Look(true, "", "", Map.of(), Set.of()));
    }

    @Test
    void everyBuiltInSceneAndDescriptionComesThroughUnchanged() {
        for (PluginInfo game : CATALOG.games()) {
            Scene scene = sceneOf(game.id());
            assertThat(Decoder.decode(Scene.class, Encoder.encode(Scene.class, scene)))
                    .isEqualTo(scene);
        }
        for (PluginInfo info : CATALOG.plugins()) {
            assertThat(Decoder.decode(PluginInfo.class, Encoder.encode(PluginInfo.class, info)))
                    .isEqualTo(info);
        }
    }

    @Test
    void damagedBytesGiveASceneOrAreCalledGarbled() {
        byte[] sound = Encoder.encode(Scene.class, sceneOf("2048"));
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 1_000; round++) {
            byte[] damaged =
                    Arrays.copyOf(sound, round % 10 == 0 ? 1 + random.nextInt(2 * sound.length) : sound.length);
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();

            Throwable thrown = catchThrowable(() -> Decoder.decode(Scene.class, damaged));
            if (thrown != null) {
                assertThat(thrown).isInstanceOf(GarbledException.class);
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void nestingIsBounded() {
        Shape shape = new Shape.Animated(new Motion.Vanish(), List.of());
        for (int i = 0; i < 200; i++) {
            shape = new Shape.Animated(new Motion.Vanish(), List.of(shape));
        }
        byte[] bytes = Encoder.encode(Shape.class, shape);

        assertThatThrownBy(() -> Decoder.decode(Shape.class, bytes)).hasMessageContaining("nested");
    }

    @Test
    void allThatCrossesIsPlainDataAndItsNullableComponentsAreKnown() {
        Set<String> annotated = new HashSet<>();
        Set<Type> seen = new HashSet<>();
        List.of(Order.class, Failure.class, Explanation.class).forEach(type -> visit(type, seen, annotated));

        assertThat(Layout.NULLABLE).isEqualTo(annotated);
    }

    private static void visit(Type type, Set<Type> seen, Set<String> annotated) {
        if (!seen.add(type)) {
            return;
        }
        if (type instanceof ParameterizedType generic) {
            visit(generic.getRawType(), seen, annotated);
            Arrays.stream(generic.getActualTypeArguments()).forEach(argument -> visit(argument, seen, annotated));
        } else if (type instanceof Class<?> plain && plain.getName().startsWith("plyground.") && !plain.isEnum()) {
            Layout.of(plain).alternatives.forEach(alternative -> visit(alternative, seen, annotated));
            for (RecordComponent component : plain.isRecord() ? plain.getRecordComponents() : new RecordComponent[0]) {
                visit(component.getGenericType(), seen, annotated);
                if (component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    annotated.add(plain.getSimpleName() + "." + component.getName());
                }
            }
            if (Call.class.isAssignableFrom(plain) && plain.isRecord()) {
                visit(Layout.argument(plain.getGenericInterfaces()[0], 0), seen, annotated);
            }
        }
    }
}
