package plyground.ui.export;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import plyground.api.BadInputException;
import plyground.api.scene.Ink;
import plyground.api.scene.Role;
import plyground.ui.scene.GraphicsPen;
import plyground.ui.theme.Theme;
import plyground.ui.widgets.Text;

/** Turns a drawing into pixels: two for each of its own, so that it is sharp in print and on a projector. */
final class Png {
    private static final double MAX_PIXELS = 32e6;

    private Png() {}

    static BufferedImage image(Drawing drawing) {
        double scale = Math.min(2, Math.sqrt(MAX_PIXELS / (drawing.width() * drawing.height())));
        if (scale < 1) {
            throw new BadInputException(Text.of(Png.class).get("tooLarge", "PNG"));
        }
        var image = new BufferedImage(
                (int) Math.ceil(scale * drawing.width()),
                (int) Math.ceil(scale * drawing.height()),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(Theme.CLASSIC.colour(Ink.of(Role.SURFACE)));
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        g.scale(scale, scale);
        drawing.strokes().accept(new GraphicsPen(g, Theme.CLASSIC));
        g.dispose();
        return image;
    }

    static byte[] of(Drawing drawing) {
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image(drawing), "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
