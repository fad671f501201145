package plyground.engine.grade.submission;

import java.nio.file.Path;
import java.util.List;

/**
 * A student's code, ready to load.
 *
 * @param plugins a folder of sources, or jars
 * @param notes what was left out, where that may surprise
 */
public record Unpacked(List<Path> plugins, List<String> notes) {}
