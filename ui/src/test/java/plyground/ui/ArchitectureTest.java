package plyground.ui;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds the arrows between the modules to one direction: {@code ui -> engine -> api <- plugins}. */
class ArchitectureTest {
    private static final String API = "plyground.api..";
    private static final String ENGINE = "plyground.engine..";
    private static final String UI = "plyground.ui..";
    private static final String[] PLUGINS = {
        "plyground.search..",
        "plyground.game2048..",
        "plyground.merge..",
        "plyground.golem..",
        "plyground.tictactoe..",
        "plyground.tree.."
    };

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("plyground");

    @Test
    void everyClassBelongsToAKnownModule() {
        check(classes().should().resideInAnyPackage(API, ENGINE, UI).orShould().resideInAnyPackage(PLUGINS));
    }

    @Test
    void theApiDependsOnlyOnTheJdkAndJSpecify() {
        check(classes()
                .that()
                .resideInAPackage(API)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(API, "java..", "org.jspecify.."));
    }

    @Test
    void onlyTheUiUsesSwingOrAwt() {
        check(noClasses()
                .that()
                .resideOutsideOfPackage(UI)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "java.awt.."));
    }

    @Test
    void nothingDependsOnTheUi() {
        check(noClasses().that().resideOutsideOfPackage(UI).should().dependOnClassesThat(resideInAPackage(UI)));
    }

    @Test
    void theEngineAndTheUiNameNoPlugin() {
        check(noClasses()
                .that()
                .resideInAnyPackage(ENGINE, UI)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(PLUGINS));
    }

    @ParameterizedTest
    @FieldSource("PLUGINS")
    void aPluginKnowsOnlyItselfAndTheApi(String plugin) {
        check(noClasses()
                .that()
                .resideInAPackage(plugin)
                .should()
                .dependOnClassesThat(resideInAPackage("plyground..").and(not(resideInAnyPackage(plugin, API)))));
    }

    private static void check(ArchRule rule) {
        rule.allowEmptyShould(true).check(PRODUCT);
    }
}
