package plyground.engine.host.worker;

import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import plyground.engine.observe.Site;

/** The pass that reports each {@code play}, {@code outcomes} and {@code evaluate}, be it a call or a method reference. */
final class StateCalls {
    private static final String OBJECT = "Ljava/lang/Object;";

    /** A method of the probe. It takes some of the call's operands (0 is the receiver), the call's result and its site. */
    private record Report(String method, String descriptor, List<Integer> operands) {}

    private StateCalls() {}

    static void observe(ClassNode type) {
        for (MethodNode method : List.copyOf(type.methods)) {
            // A state that builds on its own methods, or a bridge to them, generates nothing more by doing so.
            boolean partOfRules = (method.access & ACC_BRIDGE) != 0
                    || ((method.access & ACC_STATIC) == 0
                            && reportFor(type.name, method.name, method.desc).isPresent()
                            && type.interfaces.contains("plyground/api/State"));
            if (!partOfRules) {
                observe(type, method);
            }
        }
    }

    private static void observe(ClassNode type, MethodNode method) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call
                    && (call.getOpcode() == INVOKEVIRTUAL || call.getOpcode() == INVOKEINTERFACE)) {
                LdcInsnNode site = site(type, method, line);
                reportFor(call.owner, call.name, call.desc).ifPresent(report -> surround(method, call, report, site));
            } else if (instruction instanceof InvokeDynamicInsnNode lambda
                    && lambda.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                    && lambda.bsmArgs[1] instanceof Handle target
                    && (target.getTag() == H_INVOKEVIRTUAL || target.getTag() == H_INVOKEINTERFACE)
                    && reportFor(target.getOwner(), target.getName(), target.getDesc())
                            .isPresent()) {
                lambda.bsmArgs[1] = spellOut(type, lambda, target, line);
            }
        }
    }

    static LdcInsnNode site(ClassNode type, MethodNode method, int line) {
        return new LdcInsnNode(Site.of(method.name, Objects.requireNonNullElse(type.sourceFile, ""), line));
    }

    /** Whether the receiver is a state is left to the probe, since telling it here would mean loading classes. */
    private static Optional<Report> reportFor(String owner, String name, String descriptor) {
        String signature = name + descriptor;
        if (signature.startsWith("play(Lplyground/api/Move;)L")) {
            return Optional.of(new Report("played", "(" + OBJECT + OBJECT + OBJECT + ")V", List.of(0, 1)));
        } else if (signature.equals("outcomes()Ljava/util/List;")) {
            return Optional.of(new Report("listed", "(" + OBJECT + "Ljava/util/List;)V", List.of(0)));
        } else if (signature.equals("outcomeAt(D)Lplyground/api/Outcome;")) {
            return Optional.of(new Report("drew", "(" + OBJECT + "Lplyground/api/Outcome;)V", List.of(0)));
        } else if (name.equals("evaluate")
                && (owner.equals("plyground/api/Context") || owner.equals("plyground/api/Evaluator"))) {
            return Optional.of(new Report("evaluated", "(Lplyground/api/State;D)V", List.of(1)));
        }
        return Optional.empty();
    }

    /** The call stays where it is, with its operands and result copied to spare local variables. */
    private static void surround(MethodNode method, MethodInsnNode call, Report report, LdcInsnNode site) {
        List<Type> values = new ArrayList<>(List.of(Type.getObjectType(call.owner)));
        values.addAll(List.of(Type.getArgumentTypes(call.desc)));
        int spare = method.maxLocals;
        // The receiver stays on the stack, so that a NullPointerException still names the plugin's own variable.
        InsnList before = new InsnList();
        for (int i = values.size() - 1; i > 0; i--) {
            before.add(new VarInsnNode(values.get(i).getOpcode(ISTORE), spare + 2 * i));
        }
        before.add(new InsnNode(DUP));
        before.add(new VarInsnNode(ASTORE, spare));
        for (int i = 1; i < values.size(); i++) {
            before.add(new VarInsnNode(values.get(i).getOpcode(ILOAD), spare + 2 * i));
        }
        Type result = Type.getReturnType(call.desc);
        int resultSlot = spare + 2 * values.size();
        InsnList after = new InsnList();
        after.add(new InsnNode(result.getSize() == 2 ? DUP2 : DUP));
        after.add(new VarInsnNode(result.getOpcode(ISTORE), resultSlot));
        report.operands.forEach(operand -> after.add(new VarInsnNode(ALOAD, spare + 2 * operand)));
        after.add(new VarInsnNode(result.getOpcode(ILOAD), resultSlot));
        after.add(site);
        after.add(Instrumenter.probe(report.method, report.descriptor.replace(")", "Ljava/lang/String;)")));
        method.instructions.insertBefore(call, before);
        method.instructions.insert(call, after);
    }

    /** Turns {@code state::play} into {@code move -> state.play(move)}, whose call can be surrounded. */
    private static Handle spellOut(ClassNode type, InvokeDynamicInsnNode lambda, Handle target, int line) {
        Type[] captured = Type.getArgumentTypes(lambda.desc);
        Type receiver = captured.length > 0 ? captured[0] : Type.getObjectType(target.getOwner());
        String descriptor = "(" + receiver.getDescriptor() + target.getDesc().substring(1);
        String name = "lambda$" + target.getName() + "$reference$" + type.methods.size();
        MethodNode body = new MethodNode(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, name, descriptor, null, null);
        Label start = new Label();
        body.visitLabel(start);
        body.visitLineNumber(line, start);
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            body.visitVarInsn(parameter.getOpcode(ILOAD), body.maxLocals);
            body.maxLocals += parameter.getSize();
        }
        int invoke = target.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        body.visitMethodInsn(invoke, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        body.visitInsn(Type.getReturnType(descriptor).getOpcode(IRETURN));
        type.methods.add(body);
        observe(type, body);
        return new Handle(H_INVOKESTATIC, type.name, name, descriptor, (type.access & ACC_INTERFACE) != 0);
    }
}
