package plyground.ui.shell;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Collections;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.ButtonGroup;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JToggleButton;
import plyground.ui.widgets.MenuFiller;
import plyground.ui.widgets.Value;

/** The views' tabs, at the right of the menu bar. Where they do not fit, one menu stands for them. */
final class Tabs {
    private final JMenuBar bar;
    private final Value<String> shown;
    private final ButtonGroup tabs = new ButtonGroup();
    private final JMenu folded = new JMenu();

    Tabs(JMenuBar bar, Value<String> shown) {
        this.bar = bar;
        this.shown = shown;
        folded.setName("foldedTabs");
        folded.setVisible(false);
        folded.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        bar.add(Box.createHorizontalGlue());
        bar.add(folded);
        bar.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                fit();
            }
        });
    }

    int count() {
        return tabs.getButtonCount();
    }

    /** Adds a tab whose component name is {@code view.} and the id. */
    void add(String id, String title, Runnable open) {
        JToggleButton tab = new JToggleButton(title) {
            @Override
            public void paint(Graphics graphics) {
                // While the window opens, a lone tab would be seen to jump as the others push it aside.
                if (count() > 1) {
                    super.paint(graphics);
                }
            }
        };
        tab.setName("view." + id);
        tab.setFocusable(false);
        tab.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
        tab.putClientProperty(FlatClientProperties.STYLE, "font: bold; margin: 6,12,6,12");
        tab.addActionListener(_ -> open.run());
        shown.listen(now -> {
            tab.setSelected(now.equals(id));
            if (now.equals(id)) {
                folded.setText(title + " ▾");
            }
        });
        tabs.add(tab);
        folded.add(MenuFiller.entry(title, open));
        bar.add(tab);
        fit();
        bar.revalidate();
        bar.repaint();
    }

    private void fit() {
        if (bar.getWidth() > 0) {
            int needed = Stream.of(bar.getComponents())
                    .filter(part -> !part.equals(folded))
                    .map(Component::getPreferredSize)
                    .mapToInt(size -> size.width)
                    .sum();
            folded.setVisible(needed > bar.getWidth());
            Collections.list(tabs.getElements()).forEach(tab -> tab.setVisible(!folded.isVisible()));
        }
    }
}
