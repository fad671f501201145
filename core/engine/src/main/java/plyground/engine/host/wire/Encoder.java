package plyground.engine.host.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes plain data: numbers, text, enums, collections, records and sealed interfaces of records. No class is named in
 * the bytes, since the {@link Decoder} is told what type to expect. A {@link Supplier} is not run, but set aside.
 */
public final class Encoder {
    /** A supplier that was met, and the type of its value. */
    public record Deferred(Type type, Supplier<?> supplier) {}

    private final List<Deferred> deferred = new ArrayList<>();
    private ByteBuffer out = ByteBuffer.allocate(256);

    public static byte[] encode(Type type, Object value) {
        return new Encoder().write(type, value).bytes();
    }

    public Encoder write(Type type, Object value) {
        write(type, value, "The answer");
        return this;
    }

    public byte[] bytes() {
        return Arrays.copyOf(out.array(), out.position());
    }

    /** The suppliers met so far, in the order in which the decoder numbers them. */
    public List<Deferred> deferred() {
        return deferred;
    }

    private void write(Type type, @Nullable Object value, String name) {
        if (value == null) {
            throw new NullPointerException(name + " is null, or holds a null");
        }
        Class<?> raw = Layout.erase(type);
        if (raw == String.class) {
            writeBytes(((String) value).getBytes(UTF_8));
        } else if (raw == int.class || raw == Integer.class) {
            writeInt((Integer) value);
        } else if (raw == long.class || raw == Long.class) {
            room(Long.BYTES).putLong((Long) value);
        } else if (raw == double.class || raw == Double.class) {
            room(Double.BYTES).putDouble((Double) value);
        } else if (raw == boolean.class || raw == Boolean.class) {
            writeFlag((Boolean) value);
        } else if (raw == Character.class) {
            room(Character.BYTES).putChar((Character) value);
        } else if (raw == byte[].class) {
            writeBytes((byte[]) value);
        } else if (raw.isEnum()) {
            writeInt(position(raw.getEnumConstants(), value));
        } else if (raw == List.class || raw == Set.class) {
            writeAll(Layout.argument(type, 0), ((Collection<?>) value).toArray(), name);
        } else if (raw == Optional.class) {
            writeAll(Layout.argument(type, 0), ((Optional<?>) value).stream().toArray(), name);
        } else if (raw == Map.class) {
            writeMap(type, (Map<?, ?>) value, name);
        } else if (raw == Supplier.class) {
            deferred.add(new Deferred(Layout.argument(type, 0), (Supplier<?>) value));
        } else {
            writeRecord(Layout.of(raw), value, name);
        }
    }

    private static int position(Object[] constants, Object value) {
        return Arrays.asList(constants).indexOf(value);
    }

    private void writeAll(Type type, Object[] items, String name) {
        writeInt(items.length);
        for (Object item : items) {
            write(type, item, name);
        }
    }

    private void writeMap(Type type, Map<?, ?> map, String name) {
        writeInt(map.size());
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            write(Layout.argument(type, 0), entry.getKey(), name);
            write(Layout.argument(type, 1), entry.getValue(), name);
        }
    }

    private void writeRecord(Layout layout, Object value, String name) {
        for (int i = 0; i < layout.alternatives.size(); i++) {
            if (layout.alternatives.get(i).isInstance(value)) {
                writeInt(i);
                write(layout.alternatives.get(i), value, name);
                return;
            }
        }
        for (Layout.Component component : layout.components) {
            Object part = Layout.read(component, value);
            if (component.nullable()) {
                writeFlag(part != null);
            }
            if (part != null || !component.nullable()) {
                write(component.type(), part, component.name());
            }
        }
    }

    private void writeFlag(boolean flag) {
        room(1).put((byte) (flag ? 1 : 0));
    }

    private void writeInt(int number) {
        room(Integer.BYTES).putInt(number);
    }

    private void writeBytes(byte[] bytes) {
        writeInt(bytes.length);
        room(bytes.length).put(bytes);
    }

    private ByteBuffer room(int bytes) {
        if (out.remaining() < bytes) {
            long needed = (long) out.position() + bytes;
            Channel.checkSize(needed, Channel.MAX_BYTES);
            int capacity = (int) Math.min(Channel.MAX_BYTES, Math.max(needed, 2L * out.capacity()));
            out = ByteBuffer.allocate(capacity).put(out.flip());
        }
        return out;
    }
}
