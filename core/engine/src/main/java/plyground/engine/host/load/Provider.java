package plyground.engine.host.load;

import java.util.Optional;
import plyground.engine.plugins.PluginInfo.Kind;

/**
 * A class that offers itself as a plugin.
 *
 * @param className as a service file would give it
 * @param error why it cannot be one, and the fix
 */
public record Provider(Kind kind, String className, Optional<String> error) {
    static Provider of(Kind kind, String className) {
        return new Provider(kind, className, Optional.empty());
    }

    Provider failing(String why) {
        return new Provider(kind, className, Optional.of(why));
    }

    /** The id that it has unless it says otherwise. */
    public String simpleName() {
        return className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
    }

    String internalName() {
        return className.replace('.', '/');
    }
}
