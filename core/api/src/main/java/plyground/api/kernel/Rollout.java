package plyground.api.kernel;

import plyground.api.State;

/** Where a stretch of random play ended, and how many moves it made. */
public record Rollout(State end, int moves) {}
