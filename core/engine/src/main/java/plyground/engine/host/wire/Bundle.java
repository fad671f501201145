package plyground.engine.host.wire;

import java.util.Map;

/**
 * Checked classes and their resources, held in memory so that no file stays open.
 *
 * @param name the file or folder that they came from
 * @param digest differs whenever the files do
 * @param files the content of each path, as in a jar
 * @param sources the text of each source file that is at hand, by the name that stack traces give it
 */
public record Bundle(String name, String digest, Map<String, byte[]> files, Map<String, String> sources) {}
