package plyground.api.explain;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when first asked for, and then kept. If the work fails, the next call tries again. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> work;
    private volatile @Nullable T value;

    private Lazy(Supplier<T> work) {
        this.work = work;
    }

    /** Wraps {@code work}, unless it is lazy already. */
    public static <T> Supplier<T> of(Supplier<T> work) {
        return work instanceof Lazy<T> ? work : new Lazy<>(work);
    }

    @Override
    public T get() {
        T known = value;
        return known != null ? known : workOut();
    }

    private synchronized T workOut() {
        T known = value;
        if (known == null) {
            known = work.get();
            value = known;
        }
        return known;
    }
}
