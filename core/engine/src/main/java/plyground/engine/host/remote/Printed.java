package plyground.engine.host.remote;

/**
 * Text from an outside plugin.
 *
 * @param origin the file or folder that the plugin came from
 * @param isFault whether this is a fault's message and stack trace, and not something that the plugin printed
 */
public record Printed(String origin, String text, boolean isFault) {}
