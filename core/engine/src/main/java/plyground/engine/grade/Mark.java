package plyground.engine.grade;

import java.util.List;

/**
 * One student's result.
 *
 * @param file a name for their files that is theirs alone, on any system
 * @param sources the files and folders that their work came as
 * @param problem why none of it could be run; empty if some could
 * @param notes which plugin was graded and what was left out, where there was a choice
 * @param printed the start of what their code printed in the visible tests
 * @param rulings one for each test
 */
public record Mark(
        String student,
        String file,
        List<String> sources,
        String problem,
        List<String> notes,
        String printed,
        List<Ruling> rulings) {

    public double score() {
        return Points.sum(rulings.stream().mapToDouble(Ruling::score));
    }

    /** Each different reason for which points were lost. */
    public List<String> mistakes() {
        return rulings.stream()
                .filter(ruling -> !ruling.passed())
                .map(Ruling::mistake)
                .distinct()
                .toList();
    }
}
