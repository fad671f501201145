package plyground.ui;

import plyground.engine.files.Preferences;
import plyground.engine.host.PluginHost;
import plyground.ui.arena.ArenaFeature;
import plyground.ui.board.BoardFeature;
import plyground.ui.code.CodeFeature;
import plyground.ui.files.FilesFeature;
import plyground.ui.grade.GradeFeature;
import plyground.ui.help.HelpMenu;
import plyground.ui.lessons.LessonMenu;
import plyground.ui.play.PlayFeature;
import plyground.ui.plugins.PluginsFeature;
import plyground.ui.position.PositionMenu;
import plyground.ui.replay.ReplayFeature;
import plyground.ui.shell.Appearance;
import plyground.ui.shell.Workbench;
import plyground.ui.train.TrainFeature;
import plyground.ui.tree.TreeFeature;
import plyground.ui.weights.WeightsCard;
import plyground.ui.why.WhyFeature;

/** The one list of what the window holds. To add a view, add a line. */
public final class Features {
    private Features() {}

    /** Builds a workbench that is ready to be shown. Call it on the event thread, with a theme applied. */
    public static Workbench assemble(PluginHost host, Preferences preferences) {
        Workbench workbench = new Workbench(host, preferences);
        PlayFeature.install(workbench);
        BoardFeature.install(workbench);
        FilesFeature.install(workbench);
        ReplayFeature.install(workbench);
        WhyFeature.install(workbench);
        WeightsCard.install(workbench);
        PositionMenu.install(workbench);
        TreeFeature.install(workbench);
        CodeFeature code = CodeFeature.install(workbench);
        PluginsFeature.install(workbench);
        ArenaFeature.install(workbench);
        GradeFeature.install(workbench, code);
        TrainFeature.install(workbench);
        Appearance.install(workbench);
        LessonMenu.install(workbench);
        HelpMenu.install(workbench);
        return workbench;
    }
}
