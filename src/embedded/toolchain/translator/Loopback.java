package parcours.translator;

import static org.objectweb.asm.Opcodes.*;

import org.objectweb.asm.MethodVisitor;

/** The UiAutomator2 server takes orders from anyone, on every interface. Here that would be the user's own network. */
final class Loopback extends MethodVisitor {
  private Loopback(MethodVisitor next) {
    super(ASM9, next);
  }

  static MethodVisitor confine(String className, MethodVisitor next) {
    return className.startsWith("io/appium/uiautomator2/") ? new Loopback(next) : next;
  }

  @Override
  public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
    String confined = descriptor;
    switch (owner + "." + name + descriptor) {
      case "io/netty/bootstrap/ServerBootstrap.bind(I)Lio/netty/channel/ChannelFuture;" -> {
        loadAddress();
        visitInsn(SWAP);
        confined = descriptor.replace("(I)", "(Ljava/net/InetAddress;I)");
      }
      case "java/net/ServerSocket.<init>(I)V" -> {
        visitInsn(ICONST_0); // The default backlog.
        loadAddress();
        confined = "(IILjava/net/InetAddress;)V";
      }
      default -> {}
    }
    super.visitMethodInsn(opcode, owner, name, confined, isInterface);
  }

  private void loadAddress() {
    String address = "java/net/InetAddress";
    super.visitMethodInsn(INVOKESTATIC, address, "getLoopbackAddress", "()L" + address + ";", false);
  }
}
