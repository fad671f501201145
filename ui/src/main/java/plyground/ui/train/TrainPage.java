package plyground.ui.train;

import static plyground.ui.train.TrainFeature.TEXT;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import plyground.engine.play.Referee;
import plyground.engine.plugins.Catalog;
import plyground.engine.plugins.PluginInfo;
import plyground.engine.plugins.Spec;
import plyground.engine.record.GameRecord;
import plyground.engine.session.Session;
import plyground.engine.train.Course;
import plyground.engine.train.Curve;
import plyground.engine.train.Report;
import plyground.engine.train.Training;
import plyground.ui.play.PlayFeature;
import plyground.ui.shell.Views;
import plyground.ui.shell.Workbench;
import plyground.ui.train.Coach.Phase;
import plyground.ui.widgets.Card;
import plyground.ui.widgets.Dialogs;

/** The Train page: it keeps what the user has chosen, and shows it on three cards. */
final class TrainPage {
    private static final int MILLIS_BETWEEN_UPDATES = 200;

    private final Workbench workbench;
    private final TrainFeature.Commands commands;
    private final Coach coach;
    private final ModelCard model;
    private final CurveCard curve = new CurveCard();
    private final WatchCard watch = new WatchCard();
    private final Timer updates = new Timer(MILLIS_BETWEEN_UPDATES, _ -> showProgress());
    private final JPanel page = Card.clear(
            new MigLayout("insets 10 14 2 14, fill, gap 10", "[0:0,grow,fill][30%!,fill]", "[][0:0,grow,fill]"));
    private Course newCourse;
    private String chosenName = ModelCard.NEW;
    private String suggestedName = "";

    TrainPage(Workbench workbench, TrainFeature.Commands commands) {
        this.workbench = workbench;
        this.commands = commands;
        List<Course> courses = Course.all();
        newCourse = courses.getFirst();
        coach = new Coach(workbench.host(), this::refresh, why -> Dialogs.refuse(page, TEXT.get("cannot"), why));
        model = new ModelCard(courses, commands, this::chooseTraining, this::chooseCourse);
        page.add(model.component(), "span, growx, wmin 0, wrap");
        page.add(curve.component(), "wmin 0, hmin 0");
        page.add(watch.component(), "wmin 0, hmin 0");
        Views.needsRoom(page, 620, 440);
        workbench.views().shown().listen(view -> {
            if (view.equals(TrainFeature.VIEW)) {
                coach.lookAtShelf();
            }
            refresh();
        });
        workbench.onClosed(() -> {
            coach.close();
            updates.stop();
            watch.setPlaying(false);
        });
        refresh();
    }

    JComponent component() {
        return page;
    }

    void start() {
        if (chosenName.equals(ModelCard.NEW)) {
            coach.begin(model.typedName(), newCourse);
        } else {
            coach.resume(chosenName);
        }
    }

    void pause() {
        coach.pause();
    }

    /** Puts the heuristic to work in a game of the kind that it was trained on. */
    void use() {
        Session session = workbench.session();
        Catalog catalog = session.catalog();
        String game = chosenCourse().learner().game();
        var variant = catalog.variant(Spec.of(game));
        if (!session.game().record().variant().fullSpec().equals(variant.fullSpec())) {
            if (!workbench.mayLeaveGame()) {
                return;
            }
            session.open(GameRecord.start(variant, Referee.unpredictable()));
        }
        PlayFeature.useHeuristic(session, 0, chosenName);
        workbench.views().show(Views.EXPLORE);
    }

    void delete() {
        if (Dialogs.warn(page, TEXT.get("delete.title"), TEXT.get("delete.question", chosenName))) {
            coach.delete(chosenName);
        }
    }

    private void chooseTraining(String name) {
        coach.putAway();
        chosenName = name;
        refresh();
    }

    private void chooseCourse(Course course) {
        newCourse = course;
        refresh();
    }

    private Optional<Report> chosen() {
        return coach.open()
                .map(Training::report)
                .or(() -> coach.saved().stream()
                        .filter(report -> report.name().equals(chosenName))
                        .findFirst());
    }

    private Course chosenCourse() {
        return chosen().map(Report::course).orElse(newCourse);
    }

    private void refresh() {
        chosenName = chosen().map(Report::name).orElse(ModelCard.NEW);
        boolean idle = coach.phase() == Phase.IDLE;
        boolean inView = workbench.views().shown().get().equals(TrainFeature.VIEW);
        List<String> names = coach.saved().stream().map(Report::name).toList();
        Course course = chosenCourse();
        model.show(names, chosenName, course, idle);
        showName(course, names);
        commands.start().setEnabled(idle && course.fits());
        commands.pause().setEnabled(coach.phase() == Phase.RUNNING);
        commands.use().setEnabled(idle && names.contains(chosenName));
        commands.delete().setEnabled(idle && names.contains(chosenName));
        watch.show(
                coach.open().orElse(null),
                workbench.session().catalog().variant(Spec.of(course.learner().game())));
        watch.setPlaying(inView);
        if (inView && !idle) {
            updates.start();
        } else {
            updates.stop();
        }
        showProgress();
    }

    /** Suggests a name that is free, unless the user has typed one. */
    private void showName(Course course, List<String> saved) {
        if (chosenName.equals(ModelCard.NEW) && !model.typedName().equals(suggestedName)) {
            return;
        }
        Set<String> taken = Stream.concat(
                        saved.stream(),
                        workbench.session().catalog().plugins().stream().map(PluginInfo::id))
                .collect(Collectors.toSet());
        String base = course.preset().id();
        suggestedName = !chosenName.equals(ModelCard.NEW)
                ? chosenName
                : Stream.iterate(1, number -> number + 1)
                        .map(number -> number == 1 ? base : base + "-" + number)
                        .filter(name -> !taken.contains(name))
                        .findFirst()
                        .orElseThrow();
        model.setName(suggestedName);
    }

    private void showProgress() {
        String status = coach.phase() != Phase.IDLE
                ? TEXT.get("phase." + coach.phase())
                : commands.use().isEnabled() ? TEXT.get("phase.saved", chosenName) : "";
        curve.show(chosen().map(Report::curve).orElse(Curve.EMPTY), status);
    }
}
