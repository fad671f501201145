package plyground.ui.tree;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.engine.session.Signal;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.Playback;
import plyground.ui.diagram.Twig;

/** What the tree's views show: a search or one step of it, the selected node, or the reason why there is none. */
final class Exploration {
    /** What has happened, from the most sweeping to the least. */
    enum Change {
        /** Another tree, or none. */
        REPLACED,
        /** The same position's tree, from a new search. */
        REGROWN,
        STEPPED,
        /** The selected node has opened, folded or been revealed. */
        RESHAPED,
        SELECTED,
        NOTICE
    }

    /** Words for the user in place of a tree, or beside it. */
    record Notice(String text, boolean failure) {
        static final Notice NONE = new Notice("", false);
    }

    final Signal<Change> changes = new Signal<>();

    private @Nullable Search search;
    private @Nullable Playback playback;
    private @Nullable Diagram diagram;
    private @Nullable Twig selected;
    private Notice notice = Notice.NONE;

    /** The search, unless a newer one is on its way. */
    Optional<Search> search() {
        return Optional.ofNullable(search);
    }

    Optional<Playback> playback() {
        return Optional.ofNullable(playback);
    }

    Optional<Diagram> diagram() {
        return Optional.ofNullable(diagram);
    }

    Optional<Twig> selected() {
        return Optional.ofNullable(selected);
    }

    Optional<Diagram.Card> selectedCard() {
        return diagram().flatMap(shown -> selected().flatMap(shown::card));
    }

    Notice notice() {
        return notice;
    }

    void show(Search found, Twig selection, Change change) {
        search = found;
        playback = null;
        notice = Notice.NONE;
        selection.bringIntoView();
        lay(selection, change);
    }

    void showStep(Playback stepped) {
        Change change = stepped == playback ? Change.STEPPED : Change.REPLACED;
        playback = stepped;
        notice = Notice.NONE;
        lay(stepped.current(), change);
    }

    /** Lets go of the search. Its picture stays until it is replaced, but can no longer be acted on. */
    void retire() {
        search = null;
        playback = null;
        changes.fire(Change.NOTICE);
    }

    /** Shows words in place of a tree. */
    void clear(Notice why) {
        search = null;
        playback = null;
        diagram = null;
        selected = null;
        notice = why;
        changes.fire(Change.REPLACED);
    }

    void tell(Notice told) {
        notice = told;
        changes.fire(Change.NOTICE);
    }

    void select(Twig twig) {
        if (search == null) {
            return;
        }
        if (diagram().flatMap(shown -> shown.card(twig)).isEmpty()) {
            twig.bringIntoView();
            reshape(twig);
        } else if (twig != selected) {
            selected = twig;
            notice = notice.failure() ? Notice.NONE : notice;
            changes.fire(Change.SELECTED);
        }
    }

    /** Lays the tree out again after a change at a twig, which becomes the selection. */
    void reshape(Twig twig) {
        notice = Notice.NONE;
        lay(twig, Change.RESHAPED);
    }

    private void lay(Twig selection, Change change) {
        if (search != null) {
            diagram = playback != null ? playback.diagram() : search.diagram();
            selected = selection;
            changes.fire(change);
        }
    }
}
