package plyground.engine.record;

import java.util.function.Consumer;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Takes the value that a parser stands on as the kind that is expected, or refuses the file as edited. */
record JsonCursor(JsonParser json) {
    /** Calls {@code field} with each name, standing on its value. */
    void object(Consumer<String> field) {
        expect(json.hasToken(JsonToken.START_OBJECT), "an object");
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            json.nextToken();
            field.accept(name);
        }
    }

    /** Calls {@code item} standing on each value. */
    void array(Runnable item) {
        expect(json.hasToken(JsonToken.START_ARRAY), "a list");
        while (json.nextToken() != JsonToken.END_ARRAY) {
            item.run();
        }
    }

    String text() {
        expect(json.hasToken(JsonToken.VALUE_STRING), "text in quotes");
        return json.getString();
    }

    boolean flag() {
        expect(json.hasToken(JsonToken.VALUE_TRUE) || json.hasToken(JsonToken.VALUE_FALSE), "true or false");
        return json.getBooleanValue();
    }

    int count() {
        expect(
                json.hasToken(JsonToken.VALUE_NUMBER_INT)
                        && json.getNumberType() == JsonParser.NumberType.INT
                        && json.getIntValue() >= 0,
                "a count");
        return json.getIntValue();
    }

    double number() {
        expect(json.hasToken(JsonToken.VALUE_NUMBER_FLOAT) || json.hasToken(JsonToken.VALUE_NUMBER_INT), "a number");
        return json.getDoubleValue();
    }

    int textLine() {
        return json.currentTokenLocation().getLineNr();
    }

    Refusal unknown(String name) {
        return Refusal.edited(textLine(), "\"" + name + "\" does not belong there");
    }

    void expect(boolean found, String what) {
        if (!found) {
            throw Refusal.edited(textLine(), "there should be " + what);
        }
    }
}
