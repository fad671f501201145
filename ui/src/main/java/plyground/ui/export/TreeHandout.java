package plyground.ui.export;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import plyground.api.Game;
import plyground.api.State;
import plyground.api.explain.Node;
import plyground.api.explain.Tree;
import plyground.api.scene.Area;
import plyground.ui.diagram.Boards;
import plyground.ui.diagram.Diagram;
import plyground.ui.diagram.DiagramPainter;
import plyground.ui.diagram.Headings;
import plyground.ui.diagram.Layout;
import plyground.ui.diagram.Opener;
import plyground.ui.diagram.Twig;
import plyground.ui.scene.Pen;
import plyground.ui.scene.ScenePainter;

/** A search tree to hand out. */
public record TreeHandout(Diagram diagram) {
    /**
     * Opens a tree and lays it out, which can take as long as its search did.
     *
     * @param levels how many levels to open in full; 0 opens the tree as the window first does
     * @param hideValues whether to leave out all values but the leaves', and the best line
     */
    public static TreeHandout of(Game<State> game, Tree tree, int levels, boolean hideValues) {
        Boards boards = new Boards(game, tree.node());
        Opener opener = new Opener(boards, hideValues);
        Twig root = levels == 0 ? opener.first(tree) : opener.levels(tree, levels);
        return new TreeHandout(Layout.of(root, boards, hideValues));
    }

    /** The tree as the window shows it. */
    public Drawing drawing() {
        return new Drawing(diagram.width(), diagram.height() + Diagram.HEADINGS, diagram.description(), this::draw);
    }

    private void draw(Pen pen) {
        Headings.draw(pen, diagram, new AffineTransform(), Diagram.HEADINGS, 12.5);
        var painter = new DiagramPainter(pen, diagram, (node, area) -> board(pen, node, area));
        var all = new Rectangle2D.Double(0, 0, diagram.width(), diagram.height());
        pen.within(AffineTransform.getTranslateInstance(0, Diagram.HEADINGS), 1, () -> painter.paint(all));
    }

    private void board(Pen pen, Node node, Area area) {
        var bounds = new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height());
        diagram.boards().of(node).ifPresent(scene -> ScenePainter.draw(pen, scene, bounds, 1));
    }
}
