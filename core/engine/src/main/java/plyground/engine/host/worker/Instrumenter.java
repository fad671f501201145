package plyground.engine.host.worker;

import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import plyground.engine.host.guard.Classes;

/**
 * Rewrites a plugin's class, as it is loaded, to tell the {@link Probe} what it does. No pass adds a branch, so the
 * class's stack map frames stay right.
 */
final class Instrumenter {
    private static final Set<String> ANSWERING_METHODS = Set.of("choose", "analyze");

    private Instrumenter() {}

    static byte[] instrument(byte[] classFile, BundleLoader loader) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.EXPAND_FRAMES);
        new StateMethods(type, new Classes(loader.bundle().files())).observe();
        StateCalls.observe(type);
        reportAnswers(type, loader.getName());
        reportInitialisation(type);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    static MethodInsnNode probe(String method, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(Probe.class), method, descriptor);
    }

    static InsnList code(List<AbstractInsnNode> instructions) {
        InsnList code = new InsnList();
        instructions.forEach(code::add);
        return code;
    }

    /** A null or illegal move has no stack trace, so the line that returned it is noted. */
    private static void reportAnswers(ClassNode type, String loaderName) {
        for (MethodNode method : type.methods) {
            if (type.sourceFile == null
                    || (method.access & ACC_BRIDGE) != 0
                    || !ANSWERING_METHODS.contains(method.name)) {
                continue;
            }
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction.getOpcode() == ARETURN) {
                    method.instructions.insertBefore(
                            instruction,
                            code(List.of(
                                    new LdcInsnNode(loaderName),
                                    new LdcInsnNode(type.name.replace('/', '.')),
                                    new LdcInsnNode(method.name),
                                    new LdcInsnNode(type.sourceFile),
                                    new LdcInsnNode(line),
                                    probe("answering", "(" + "Ljava/lang/String;".repeat(4) + "I)V"))));
                }
            }
        }
    }

    private static void reportInitialisation(ClassNode type) {
        if (type.fields.stream().anyMatch(field -> (field.access & ACC_STATIC) != 0)
                && type.methods.stream().noneMatch(method -> method.name.equals("<clinit>"))) {
            MethodNode empty = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
            empty.instructions.add(new InsnNode(RETURN));
            type.methods.add(empty);
        }
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (method.name.equals("<clinit>") && instruction.getOpcode() == RETURN) {
                    method.instructions.insertBefore(instruction, probe("initialised", "()V"));
                }
            }
        }
    }
}
