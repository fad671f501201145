package plyground.ui.tree;

import java.util.List;
import java.util.Optional;
import plyground.engine.session.Inquirer;
import plyground.engine.session.Session;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.Twig;
import plyground.ui.shell.Attention;

/** The parts that the tree's card and the lecture window share, so that both show and do the same. */
final class TreeParts {
    final Attention attention;
    final Inquirer inquirer;
    final Exploration exploration = new Exploration();
    final Curtain curtain = new Curtain(exploration);
    final Stepper stepper;
    final Quiz quiz;
    final Listing listing;
    final Grower grower;

    TreeParts(Session session, Attention attention) {
        this.attention = attention;
        inquirer = session.game().inquirer();
        stepper = new Stepper(exploration, attention.valuesHidden);
        quiz = new Quiz(exploration, curtain, attention.valuesHidden);
        listing = new Listing(session, exploration);
        grower = new Grower(session, attention.valuesHidden, exploration);
        exploration.changes.listen(this::share);
        attention.move.listen(this::showMove);
    }

    /** What a presenter's clicker does going forward. */
    void forward() {
        if (quiz.on.get()) {
            quiz.question().filter(Twig::isOpen).ifPresentOrElse(curtain::reveal, quiz::next);
        } else if (attention.valuesHidden.get()) {
            curtain.revealNext();
        } else {
            stepper.into();
        }
    }

    void backward() {
        if (attention.valuesHidden.get()) {
            curtain.hideLast();
        } else if (exploration.playback().isPresent()) {
            stepper.back();
        }
    }

    /** Reveals the selected node's value if that is hidden, and otherwise opens or folds the node. */
    void activate() {
        exploration.selectedCard().ifPresent(card -> {
            if (card.hidden()) {
                curtain.reveal(card.twig());
            } else {
                grower.toggle(card.twig());
            }
        });
    }

    void showSource() {
        exploration.selected().map(twig -> twig.node().source()).ifPresent(attention.sourceWanted::fire);
    }

    void close() {
        stepper.stop();
        grower.close();
        listing.close();
    }

    private void share(Exploration.Change change) {
        Optional<Diagram.Card> card = exploration.search().flatMap(_ -> exploration.selectedCard());
        attention.node.set(card.filter(shown -> !shown.hidden())
                .map(shown -> new Attention.Selection(shown.node(), shown.twig().depth())));
    }

    private void showMove(String move) {
        if (!move.isEmpty() && exploration.playback().isEmpty()) {
            exploration
                    .search()
                    .map(search -> search.root().follow(List.of(move)))
                    .ifPresent(exploration::select);
        }
    }
}
