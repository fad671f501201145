package plyground.ui.testing;

import java.awt.GraphicsEnvironment;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Lets window tests run only where there is a display, and says how to get one where there is none. */
final class DisplayCondition implements ExecutionCondition {
    private static final String ADVICE = "Window tests need a display, or else Xvfb and openbox."
            + " On Debian or Ubuntu: sudo apt-get install xvfb xauth openbox fonts-wqy-microhei";

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (!GraphicsEnvironment.isHeadless()) {
            return ConditionEvaluationResult.enabled("There is a display.");
        }
        if (System.getenv("CI") != null) {
            throw new IllegalStateException(ADVICE);
        }
        // Surefire counts skipped tests but does not print why they were skipped.
        System.err.println("Skipping " + context.getDisplayName() + ". " + ADVICE);
        return ConditionEvaluationResult.disabled(ADVICE);
    }
}
