package plyground.ui.grade.report;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import plyground.engine.files.TextFiles;
import plyground.ui.export.Markup;

/** Markup. Whatever is put into it is escaped unless it is markup itself, so a user's text stays text. */
record Html(String markup) {
    static final Html NONE = new Html("");

    private static final Html STYLE = resource("report.css");

    /** Fills each {@code %s} of a pattern of our own. */
    @SuppressWarnings("AnnotateFormatMethod") // The arguments are converted first.
    static Html of(String pattern, Object... parts) {
        return new Html(String.format(
                Locale.ROOT,
                pattern,
                Arrays.stream(parts)
                        .map(part -> part instanceof Html html ? html.markup : Markup.escape(String.valueOf(part)))
                        .toArray()));
    }

    /** Like {@link #of}, but nothing at all for an empty text. */
    static Html unlessEmpty(String pattern, String text) {
        return text.isEmpty() ? NONE : of(pattern, text);
    }

    static Html join(Stream<Html> parts) {
        return new Html(parts.map(Html::markup).collect(Collectors.joining("\n")));
    }

    /** A bar that is filled as far as a part goes toward the whole. */
    static Html bar(double part, double whole) {
        return of(
                "<span class=\"bar\"><span style=\"width:%s%%\"></span></span>",
                whole == 0 ? 0 : Math.round(100 * part / whole));
    }

    /** A whole file, which loads nothing from elsewhere. */
    static String page(String title, Html body) {
        return of("""
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" \
                content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
                <title>%s</title>
                <style>
                %s</style>
                </head>
                <body>
                <main>
                %s
                </main>
                </body>
                </html>
                """, title, STYLE, body).markup;
    }

    static Html resource(String name) {
        return new Html(TextFiles.resource(Html.class, name));
    }
}
