package plyground.engine.check;

/** An agent whose calls can be observed, which those that run in a worker are. */
public interface Examinee {
    /** Runs one trial on a new strategy, with its static fields as they were at first. */
    Report sit(Trial trial);
}
