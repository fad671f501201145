package plyground.engine.grade;

import java.nio.file.Path;

/** Builds the zip that Gradescope runs. It holds the hidden tests. */
public final class Autograder {
    private static final String SETUP = """
            #!/usr/bin/env bash
            # Gradescope runs this once, to build its image.
            set -euo pipefail
            export DEBIAN_FRONTEND=noninteractive
            apt-get update
            apt-get install -y openjdk-25-jre-headless
            """;

    private static final String RUN = """
            #!/usr/bin/env bash
            # Gradescope runs this in /autograder for each submission.
            set -euo pipefail
            export LC_ALL=C.UTF-8
            java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx400m -Dplyground.home=home -jar source/plyground.jar \\
              grade source/assignment.toml submission --single --plugins source/plugins --threads 1 --out marks
            mkdir -p results
            cp marks/gradescope/submission/results.json results/results.json
            """;

    private Autograder() {}

    /** Writes the zip, with a copy of the product's {@code jar}. */
    public static void write(Grader grader, Path jar, Path zip) {
        NamedPlugins.checkPortable(grader.assignment());
        Parcel parcel = new Parcel();
        parcel.addScript("setup.sh", SETUP);
        parcel.addScript("run_autograder", RUN);
        parcel.addFile("plyground.jar", jar);
        parcel.addText(Assignment.FILE_NAME, grader.assignment().toml());
        parcel.addText("plugins/README.txt", "The teacher's plugins that the assignment names, if any.\n");
        grader.plugins().forEach(plugin -> parcel.addPlugin("plugins/", plugin));
        parcel.write(zip);
    }
}
