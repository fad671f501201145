package plyground.api.explain;

/** The results of a move's rollouts: how many, their mean, their standard deviation and their extremes. */
public record Samples(int count, double mean, double spread, double min, double max) {}
