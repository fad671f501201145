package plyground.engine.host.load;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;

/**
 * Compiles in memory with the Eclipse compiler, which needs no JDK and is the same on every machine. It runs no
 * annotation processor, so compiling runs none of a plugin's code. Any number of threads may call it at once.
 */
final class SourceCompiler {
    private static final int MAX_ERRORS = 100;

    private final Map<String, byte[]> classes = new HashMap<>();
    private final Map<String, byte[]> borrowed = new HashMap<>();
    private final List<Problem> errors = new ArrayList<>();
    private final List<SourceFile> sources = new ArrayList<>();

    private SourceCompiler(Unit unit) {
        unit.sources().forEach((path, text) -> sources.add(new SourceFile(path, text)));
    }

    static Build compile(Unit unit, List<Unit> others) {
        return new SourceCompiler(unit).run(unit, others);
    }

    private Build run(Unit unit, List<Unit> others) {
        Surroundings surroundings = new Surroundings(sources, others);
        try {
            new Compiler(
                            surroundings,
                            DefaultErrorHandlingPolicies.exitAfterAllProblems(),
                            options(),
                            this::accept,
                            new DefaultProblemFactory(Locale.ENGLISH),
                            new PrintWriter(Writer.nullWriter()),
                            null)
                    .compile(sources.toArray(SourceFile[]::new));
        } catch (RuntimeException | StackOverflowError failure) {
            errors.add(new Problem(unit.name(), 1, 1, 0, "The compiler gave up on this code (" + failure + ")"));
        }
        if (errors.isEmpty()) {
            return new Build(classes, borrowed, List.of(), surroundings.used());
        }
        return new Build(Map.of(), Map.of(), errors.stream().limit(MAX_ERRORS).toList(), Builds.digestsOf(others));
    }

    private static CompilerOptions options() {
        String java = Integer.toString(
                Math.min(Runtime.version().feature(), Integer.parseInt(CompilerOptions.getLatestVersion())));
        return new CompilerOptions(Map.of(
                CompilerOptions.OPTION_Source, java,
                CompilerOptions.OPTION_Compliance, java,
                CompilerOptions.OPTION_TargetPlatform, java,
                CompilerOptions.OPTION_SourceFileAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_LineNumberAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_MethodParametersAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_PreserveUnusedLocal, CompilerOptions.PRESERVE));
    }

    private void accept(CompilationResult result) {
        SourceFile source = (SourceFile) result.getCompilationUnit();
        if (result.hasErrors()) {
            Arrays.stream(result.getErrors())
                    .sorted(Comparator.comparingInt(CategorizedProblem::getSourceStart))
                    .forEach(error -> errors.add(problem(source, error)));
            return;
        }
        for (ClassFile type : result.getClassFiles()) {
            String path = new String(CharOperation.concatWith(type.getCompoundName(), '/')) + ".class";
            (sources.contains(source) ? classes : borrowed).put(path, type.getBytes());
        }
    }

    private static Problem problem(SourceFile source, CategorizedProblem error) {
        int start = Math.max(0, error.getSourceStart());
        int lineStart = Math.max(
                        source.text().lastIndexOf('\n', start - 1),
                        source.text().lastIndexOf('\r', start - 1))
                + 1;
        return new Problem(
                source.path(),
                Math.max(1, error.getSourceLineNumber()),
                start - lineStart + 1,
                Math.max(0, error.getSourceEnd() - start + 1),
                error.getMessage());
    }
}
