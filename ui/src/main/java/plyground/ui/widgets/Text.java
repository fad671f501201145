package plyground.ui.widgets;

import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;

/** A package's words, from the {@code messages.properties} beside its classes. */
public final class Text {
    private final ResourceBundle bundle;

    private Text(ResourceBundle bundle) {
        this.bundle = bundle;
    }

    public static Text of(Class<?> owner) {
        return new Text(ResourceBundle.getBundle(owner.getPackageName() + ".messages"));
    }

    /** The text for a key. If there are arguments, it is a {@link String#format} pattern. */
    public String get(String key, Object... arguments) {
        String text = bundle.getString(key);
        return arguments.length == 0 ? text : String.format(Locale.ROOT, text, arguments);
    }

    public Optional<String> find(String key) {
        return bundle.containsKey(key) ? Optional.of(bundle.getString(key)) : Optional.empty();
    }
}
