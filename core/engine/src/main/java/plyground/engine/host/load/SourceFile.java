package plyground.engine.host.load;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.lookup.LookupEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.ModuleBinding;
import org.jspecify.annotations.Nullable;

/** A source file for the compiler. Its name and folder need not match its class and package. */
record SourceFile(String path, String text) implements ICompilationUnit {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([^\\s;]+)\\s*;");

    /** The internal name of the class that a file of this name would hold. */
    String likelyClass() {
        Matcher line = PACKAGE.matcher(text);
        return (line.find() ? line.group(1).replace('.', '/') + "/" : "") + Unit.stem(path);
    }

    @Override
    public char[] getFileName() {
        return path.toCharArray();
    }

    @Override
    public ModuleBinding module(LookupEnvironment environment) {
        return environment.UnNamedModule;
    }

    @Override
    public char[] getContents() {
        return text.toCharArray();
    }

    @Override
    public char @Nullable [] getMainTypeName() {
        return null;
    }

    @Override
    public char @Nullable [][] getPackageName() {
        return null;
    }
}
