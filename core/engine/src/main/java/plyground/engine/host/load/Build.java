package plyground.engine.host.load;

import java.util.List;
import java.util.Map;

/**
 * What the compiler made of a unit's sources.
 *
 * @param classes the unit's own class files, by path
 * @param borrowed class files from the sources of other units that it uses
 * @param errors if there are any, there are no classes
 * @param inputs the digest of each other unit that had a bearing on it, by name
 */
public record Build(
        Map<String, byte[]> classes, Map<String, byte[]> borrowed, List<Problem> errors, Map<String, String> inputs) {
    /** A jar needs no compiler. */
    static final Build NONE = new Build(Map.of(), Map.of(), List.of(), Map.of());

    /** Any new unit may have the class that a failed build lacked. */
    boolean holdsAmong(Map<String, String> otherDigests) {
        return errors.isEmpty() ? otherDigests.entrySet().containsAll(inputs.entrySet()) : otherDigests.equals(inputs);
    }
}
