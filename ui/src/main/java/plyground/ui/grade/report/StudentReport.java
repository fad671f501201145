package plyground.ui.grade.report;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import plyground.api.Numbers;
import plyground.engine.grade.Gradebook;
import plyground.engine.grade.Mark;
import plyground.engine.grade.Replay;
import plyground.engine.grade.Ruling;
import plyground.engine.plugins.Variant;
import plyground.ui.widgets.Text;

/** One student's report, as they get it and as the teacher does. */
final class StudentReport {
    static final Text TEXT = Text.of(StudentReport.class);

    private static final Html SCRIPT = Html.of("<script>\n%s</script>", Html.resource("replay.js"));

    private final Gradebook book;
    private final Mark full;
    private final Exhibits exhibits;

    /** Both pages show the visible tests' games, which are slow to draw. */
    private final Map<Replay, Html> replays = new HashMap<>();

    StudentReport(Gradebook book, Mark full, Variant variant) {
        this.book = book;
        this.full = full;
        this.exhibits = new Exhibits(variant);
    }

    String forStudent() {
        return page(book.forStudent(full), Html.NONE, true);
    }

    String forTeacher() {
        String sources = TEXT.get("teacherCopy", String.join(", ", full.sources()));
        return page(full, Html.of("<p class=\"banner\">%s</p>", sources), false);
    }

    private String page(Mark mark, Html banner, boolean veiled) {
        Html body = Html.of(
                """
                %s
                <header class="card">
                <div><p class="muted">%s</p><h1>%s</h1>%s</div>
                <div class="total"><b>%s</b> / %s%s</div>
                </header>
                %s%s%s%s""",
                banner,
                book.title(),
                mark.student(),
                Html.join(mark.notes().stream().map(note -> Html.of("<p class=\"muted\">%s</p>", note))),
                Numbers.value(mark.score()),
                Numbers.value(book.maxScore()),
                Html.bar(mark.score(), book.maxScore()),
                box("problem", mark.problem()),
                Html.join(IntStream.range(0, book.tests().size())
                        .mapToObj(test ->
                                section(book.tests().get(test), mark.rulings().get(test), veiled))),
                box("printed", mark.printed()),
                mark.rulings().stream().anyMatch(ruling -> ruling.replay() != null) ? SCRIPT : Html.NONE);
        return Html.page(mark.student() + " – " + book.title(), body);
    }

    private static Html box(String key, String text) {
        return text.isEmpty()
                ? Html.NONE
                : Html.of("<section class=\"card %s\"><h2>%s</h2><pre>%s</pre></section>", key, TEXT.get(key), text);
    }

    private Html section(Gradebook.Column test, Ruling ruling, boolean veiled) {
        String state = ruling.passed() ? "passed" : ruling.score() > 0 ? "partly" : "failed";
        Replay replay = ruling.replay();
        return Html.of(
                """
                <section class="card test %s">
                <h2><span class="sign" role="img" aria-label="%s">%s</span>%s%s<span class="points">%s / %s</span></h2>
                <p class="muted">%s</p>
                %s%s%s%s%s
                </section>""",
                state,
                TEXT.get(state),
                TEXT.get(state + ".sign"),
                test.name(),
                Html.unlessEmpty("<span class=\"tag\">%s</span>", test.hidden() ? TEXT.get("hidden") : ""),
                Numbers.value(ruling.score()),
                Numbers.value(test.points()),
                test.about(),
                Html.unlessEmpty("<p class=\"mistake\">%s</p>", ruling.mistake()),
                Html.unlessEmpty("<p class=\"said\">%s</p>", ruling.detail()),
                Html.unlessEmpty(
                        "<p class=\"muted\">%s</p>",
                        veiled
                                        && test.hidden()
                                        && !ruling.passed()
                                        && full.problem().isEmpty()
                                ? TEXT.get("veiled")
                                : ""),
                Html.join(ruling.misplays().stream().map(exhibits::of)),
                replay == null ? Html.NONE : replays.computeIfAbsent(replay, exhibits::of));
    }
}
