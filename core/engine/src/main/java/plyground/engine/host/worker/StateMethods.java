package plyground.engine.host.worker;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DOUBLE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.F2D;
import static org.objectweb.asm.Opcodes.I2D;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.L2D;
import static org.objectweb.asm.Opcodes.LONG;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.TOP;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import plyground.api.Move;
import plyground.api.State;
import plyground.engine.host.guard.Classes;

/**
 * The pass that reports the start and the result of each method that takes a state and may return its value. What the
 * probe answers at the start is kept in a new local variable, and is null when nobody is recording.
 */
final class StateMethods {
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String STRING = "Ljava/lang/String;";
    private static final Map<Integer, Integer> TO_DOUBLE =
            Map.of(Type.INT, I2D, Type.LONG, L2D, Type.FLOAT, F2D, Type.DOUBLE, NOP);

    private record Parameter(Type type, int slot, String name) {}

    private final ClassNode type;
    private final Classes classes;

    StateMethods(ClassNode type, Classes classes) {
        this.type = type;
        this.classes = classes;
    }

    void observe() {
        for (MethodNode method : type.methods) {
            if ((method.access & ACC_SYNTHETIC) == 0 && method.instructions.size() > 0 && mayReturnValue(method)) {
                List<Parameter> parameters = parameters(method);
                parameters.stream()
                        .filter(parameter -> isA(parameter.type, State.class))
                        .findFirst()
                        .ifPresent(state -> wrap(method, state, parameters));
            }
        }
    }

    private boolean mayReturnValue(MethodNode method) {
        Type result = Type.getReturnType(method.desc);
        if (result.getSort() == Type.ARRAY) {
            // Such as {value, move}. Which is which is unknown, so the value is worked out from the branches.
            return Set.of("[D", "[I", "[" + OBJECT).contains(result.getDescriptor());
        }
        if (result.getSort() != Type.OBJECT) {
            return TO_DOUBLE.containsKey(result.getSort());
        }
        return classes.own(result.getInternalName()).isPresent()
                ? !isA(result, State.class)
                : Stream.of(Move.class, Number.class, Map.Entry.class).anyMatch(kind -> isA(result, kind));
    }

    private boolean isA(Type given, Class<?> kind) {
        return given.getSort() == Type.OBJECT && classes.isA(given.getInternalName(), kind);
    }

    private static List<Parameter> parameters(MethodNode method) {
        List<Parameter> parameters = new ArrayList<>();
        int slot = (method.access & ACC_STATIC) == 0 ? 1 : 0;
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            int at = slot;
            String name = Stream.ofNullable(method.localVariables)
                    .flatMap(List::stream)
                    .filter(variable -> variable.index == at)
                    .map(variable -> variable.name)
                    .findFirst()
                    .orElse("argument " + (parameters.size() + 1));
            parameters.add(new Parameter(parameter, slot, name));
            slot += parameter.getSize();
        }
        return parameters;
    }

    private void wrap(MethodNode method, Parameter state, List<Parameter> parameters) {
        int call = method.maxLocals++;
        LabelNode start = new LabelNode();
        int firstLine = 0;
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
                if (firstLine == 0) {
                    // The first line takes in the new code, so that a stack trace from there has a line too.
                    firstLine = line;
                    number.start = start;
                }
            } else if (instruction instanceof FrameNode frame) {
                declare(frame, call);
            } else if (instruction.getOpcode() >= IRETURN && instruction.getOpcode() <= ARETURN) {
                method.instructions.insertBefore(instruction, returning(method, call, line));
            }
        }
        InsnList entry = Instrumenter.code(List.of(
                start,
                new VarInsnNode(ALOAD, state.slot),
                StateCalls.site(type, method, firstLine),
                Instrumenter.probe("entered", "(" + OBJECT + STRING + ")" + OBJECT),
                new VarInsnNode(ASTORE, call)));
        entry.add(arguments(parameters, call));
        // The parameters take in the new code too, or a debugger that stops on the first line would show none.
        Stream.ofNullable(method.localVariables)
                .flatMap(List::stream)
                .filter(variable -> variable.start.equals(method.instructions.getFirst()))
                .forEach(variable -> variable.start = start);
        method.instructions.insert(entry);
    }

    private InsnList arguments(List<Parameter> parameters, int call) {
        List<Parameter> numbers = parameters.stream()
                .filter(parameter -> TO_DOUBLE.containsKey(parameter.type.getSort()))
                .toList();
        String names = numbers.stream().map(Parameter::name).collect(Collectors.joining(","));
        InsnList code = new InsnList();
        for (Parameter number : numbers) {
            code.add(Instrumenter.code(List.of(
                    new VarInsnNode(ALOAD, call),
                    new LdcInsnNode(names),
                    new LdcInsnNode(numbers.size()),
                    new LdcInsnNode(numbers.indexOf(number)),
                    new VarInsnNode(number.type.getOpcode(ILOAD), number.slot),
                    toDouble(number.type),
                    Instrumenter.probe("argument", "(" + OBJECT + STRING + "IID)V"))));
        }
        if (parameters.stream().anyMatch(parameter -> isA(parameter.type, Move.class))) {
            code.add(new VarInsnNode(ALOAD, call));
            code.add(Instrumenter.probe("takesMove", "(" + OBJECT + ")V"));
        }
        return code;
    }

    private InsnList returning(MethodNode method, int call, int line) {
        Type result = Type.getReturnType(method.desc);
        String passed = TO_DOUBLE.containsKey(result.getSort()) ? "D" : OBJECT;
        return Instrumenter.code(List.of(
                new InsnNode(result.getSize() == 2 ? DUP2 : DUP),
                toDouble(result),
                new VarInsnNode(ALOAD, call),
                StateCalls.site(type, method, line),
                Instrumenter.probe("returned", "(" + passed + OBJECT + STRING + ")V")));
    }

    private static InsnNode toDouble(Type value) {
        return new InsnNode(TO_DOUBLE.getOrDefault(value.getSort(), NOP));
    }

    /** Tells the verifier that the new variable is still there. A long or a double is one entry and two slots. */
    private static void declare(FrameNode frame, int slot) {
        List<Object> locals = new ArrayList<>(frame.local);
        int used = locals.stream()
                .mapToInt(local -> LONG.equals(local) || DOUBLE.equals(local) ? 2 : 1)
                .sum();
        for (; used < slot; used++) {
            locals.add(TOP);
        }
        locals.add(Type.getInternalName(Object.class));
        frame.local = locals;
    }
}
