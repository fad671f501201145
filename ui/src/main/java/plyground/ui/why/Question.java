package plyground.ui.why;

import java.util.Optional;
import javax.swing.JComponent;
import plyground.engine.session.Finding;

/** One tab of the Why card. */
sealed interface Question permits CompareQuestion, TermsQuestion, DepthQuestion, RivalQuestion {
    /** The key of its words in the bundle. */
    String id();

    JComponent component();

    /** Fills the component for a finding, or says why there is no answer. */
    Optional<String> answer(Finding.Explained found);

    /** Stops any work for an earlier answer. */
    default void stop() {}
}
