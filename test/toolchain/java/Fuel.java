import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import org.objectweb.asm.*;

/** Loads classes that count their jumps, so that an endless call stops at the same point on any machine. */
public final class Fuel extends URLClassLoader {
  static long left = Long.MAX_VALUE;

  Fuel(URL[] jars) {
    super(jars, getPlatformClassLoader());
  }

  public static void burn() {
    if (--left < 0) throw new Error("out of fuel");
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.equals("Fuel")) return Fuel.class;
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) throw new ClassNotFoundException(name);
      byte[] bytes = metered(new ClassReader(in));
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  private static byte[] metered(ClassReader reader) {
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(new ClassVisitor(Opcodes.ASM9, writer) {
      @Override
      public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, thrown)) {
          @Override
          public void visitJumpInsn(int opcode, Label target) {
            visitMethodInsn(Opcodes.INVOKESTATIC, "Fuel", "burn", "()V", false);
            super.visitJumpInsn(opcode, target);
          }
        };
      }
    }, 0);
    return writer.toByteArray();
  }
}
