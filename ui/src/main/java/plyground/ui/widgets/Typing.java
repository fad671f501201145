package plyground.ui.widgets;

import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;

/** Hears of every change to a document's text. */
public record Typing(Runnable onChange) implements DocumentListener {
    @Override
    public void insertUpdate(DocumentEvent event) {
        onChange.run();
    }

    @Override
    public void removeUpdate(DocumentEvent event) {
        onChange.run();
    }

    @Override
    public void changedUpdate(DocumentEvent event) {
        // Only the text's attributes have changed.
    }
}
