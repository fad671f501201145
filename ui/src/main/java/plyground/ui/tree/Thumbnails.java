package plyground.ui.tree;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import plyground.api.explain.Node;
import plyground.api.scene.Area;
import plyground.api.scene.Role;
import plyground.ui.diagram.Boards;
import plyground.ui.scene.ScenePainter;
import plyground.ui.theme.Palette;
import plyground.ui.theme.Theme;

/** The nodes' boards as images at the screen's own resolution, the most recently drawn kept. */
final class Thumbnails {
    private static final long MAX_PIXELS = 6_000_000;

    private record Key(String position, String event, int width, int height, Theme theme) {}

    private final Map<Key, BufferedImage> images = new LinkedHashMap<>(256, 0.75f, true);
    private long pixels;
    private @Nullable Boards source;

    void draw(Graphics2D g, Boards boards, Node node, Area area) {
        if (boards != source) {
            // Another game, or a reloaded one, draws the same position differently.
            source = boards;
            images.clear();
            pixels = 0;
        }
        AffineTransform toDevice = g.getTransform();
        int width = (int) Math.max(1, Math.round(area.width() * toDevice.getScaleX()));
        int height = (int) Math.max(1, Math.round(area.height() * toDevice.getScaleY()));
        Key key = new Key(node.position(), node.edge().event(), width, height, Theme.current());
        BufferedImage image = images.get(key);
        if (image == null) {
            image = render(boards, node, width, height);
            keep(key, image);
        }
        Point2D corner = toDevice.transform(new Point2D.Double(area.x(), area.y()), null);
        g.setTransform(new AffineTransform());
        g.drawImage(image, (int) Math.round(corner.getX()), (int) Math.round(corner.getY()), null);
        g.setTransform(toDevice);
    }

    private static BufferedImage render(Boards boards, Node node, int width, int height) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(Palette.of(Role.SURFACE));
        g.fillRect(0, 0, width, height);
        boards.of(node).ifPresent(scene -> ScenePainter.paint(g, scene, new Rectangle(width, height), 1));
        g.dispose();
        return image;
    }

    private void keep(Key key, BufferedImage image) {
        images.put(key, image);
        pixels += (long) key.width() * key.height();
        for (var oldest = images.keySet().iterator(); pixels > MAX_PIXELS; oldest.remove()) {
            Key dropped = oldest.next();
            pixels -= (long) dropped.width() * dropped.height();
        }
    }
}
