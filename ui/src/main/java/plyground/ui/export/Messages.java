package plyground.ui.export;

import java.text.MessageFormat;
import java.util.ResourceBundle;

final class Messages {
    private Messages() {}

    static String text(String key, Object... arguments) {
        return MessageFormat.format(
                ResourceBundle.getBundle("plyground.ui.export.messages").getString(key), arguments);
    }
}
