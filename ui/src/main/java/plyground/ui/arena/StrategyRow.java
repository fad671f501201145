package plyground.ui.arena;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import plyground.api.Game;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.Spec;
import plyground.ui.theme.Palette;
import plyground.ui.widgets.Command;
import plyground.ui.widgets.Labels;
import plyground.ui.widgets.StrategyPicker;
import plyground.ui.widgets.WrapRow;

/** One strategy of the set-up, with its settings, in a soft box. */
final class StrategyRow {
    private final JPanel box = new JPanel(new MigLayout("insets 8 8 8 2, gap 0", "[0:0,grow,fill][]", "[top]")) {
        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = (Graphics2D) graphics.create();
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setColor(Palette.inset());
            g.fillRoundRect(0, 0, getWidth(), getHeight(), UIScale.scale(10), UIScale.scale(10));
            g.dispose();
        }
    };
    private final JLabel weights = Labels.muted("");
    private final StrategyPicker picker;
    private Spec spec;

    StrategyRow(String namePrefix, Spec first, Command remove, Runnable onChange) {
        spec = first;
        var row = new WrapRow(6);
        picker = new StrategyPicker(row, namePrefix, chosen -> {
            spec = chosen;
            showWeights();
            onChange.run();
        });
        row.add(weights);
        showWeights();
        JComponent button = remove.iconButton("close");
        button.setName(namePrefix + "remove");
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        box.setOpaque(false);
        box.add(row);
        box.add(button);
    }

    void show(Catalog catalog, Game<?> game) {
        picker.show(catalog, game, spec);
    }

    Spec spec() {
        return spec;
    }

    JComponent component() {
        return box;
    }

    private void showWeights() {
        weights.setVisible(!spec.weights().isEmpty());
        weights.setText(ArenaFeature.TEXT.get("weights", spec.weights().size()));
        weights.setToolTipText(spec.toString());
    }
}
